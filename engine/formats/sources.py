"""From whatever a user names to an opening, and from an opening to a file."""

import os
import re
from dataclasses import replace
from pathlib import Path

import assets
from engine.arguments import wrong
from engine.automata import AUTOMATA
from engine.errors import BadInput, blaming, unknown
from engine.formats.apgcode import APGCODE, read_apgcode
from engine.formats.files import check_file_size, read_limited, replacing, with_plain_lines
from engine.formats.finding import SEARCHED, find_pattern
from engine.formats.gif import read_gif
from engine.formats.opening_file import read_opening, write_opening
from engine.formats.pattern import Pattern, first_line
from engine.formats.picture import SIGNATURE, read_picture
from engine.formats.rle import write_rle
from engine.formats.rle_header import HEADER
from engine.opening import Opening

Source = str | os.PathLike[str]

_OPENING_LINE = re.compile(rb"(?i)\w{2,}\s*=|\[(world|rules|view|start)\]")
_AUTOMATON_KEY = re.compile(rb"""(?i)automaton[ \t]*+=[ \t]*+(["'&]|\xe2)""")
_RULE_LINE = re.compile(rb"\s*+(\w++)/.{0,1000}+\s*+")
_DENSITY = 0.35  # of the soup in which a rule is shown that comes with no cells
_REFUSED = {
    (b"\x1f\x8b", b"PK\x03\x04", b"BZh", b"\xfd7zXZ", b"\x28\xb5\x2f\xfd", b"7z\xbc\xaf"): (
        "the file is compressed; unpack it first"
    ),
    (b"[M2]",): "macrocell files are not supported; save the pattern as RLE in Golly",
    (b"#MCell",): "MCell files are not supported; save the pattern as RLE in Golly",
    (b"\xff\xfe", b"\xfe\xff"): "the file is UTF-16; save it as UTF-8",
    (
        b"\x89PNG",
        b"\xff\xd8\xff",
    ): "this is a picture; only a PNG file, or a GIF recorded here, can be opened",
}


def open_source(source: Source) -> Opening:
    """A built-in opening's name, an apgcode, an opening file, a pattern file, a PNG or a recorded GIF."""
    found = read_source(source)
    with blaming(source):
        return found.opening() if isinstance(found, Pattern) else found


def locate(name: str, folder: Path = Path()) -> str | Path:
    """What a typed name means: a built-in opening's name, an apgcode, or else a path from this folder."""
    built_in = assets.toml_files("openings")
    if name.lower() in built_in:
        return name.lower()
    if re.fullmatch(r"[\w-]*", name) and not os.path.isfile(folder / name):
        if APGCODE.fullmatch(name):
            return name.lower()
        raise unknown("opening or file", name, built_in)
    return as_path("source", folder / name)


def read_source(source: Source) -> Opening | Pattern:
    path = locate(source) if isinstance(source, str) else as_path("source", source)
    if isinstance(path, str) and APGCODE.fullmatch(path):
        with blaming(path[:60]):
            return Pattern(read_apgcode(path), title=path[:60])
    if isinstance(path, str):
        return read_opening(assets.toml_files("openings")[path].read_bytes())
    with blaming(source):
        if os.path.isdir(path):  # Windows would only say that permission is denied
            raise BadInput("is a directory")
        if os.path.isfile(path):
            with path.open("rb") as file:
                signature = file.read(4)
            if signature == b"GIF8":
                return read_gif(path)
            if signature == SIGNATURE:
                return replace(read_picture(path), title=path.stem)
        name = Path(path.stem) if path.suffix.lower() == ".gz" else path
        found = read_data(read_limited(path), name.suffix.lower())
    return found if found.title else replace(found, title=name.stem)


def as_path(name: str, source: Source) -> Path:
    try:
        path = Path(source)
    except TypeError:
        raise wrong(name, "a name or a path", source) from None
    if "\0" in str(path):
        raise BadInput(f"{str(path)!r} is not a file's name")
    return path


def read_data(data: bytes, suffix: str = "") -> Opening | Pattern:
    """An opening or a pattern, from a file's content or a pasted text."""
    for signatures, cause in _REFUSED.items():
        if data.startswith(signatures):
            raise BadInput(cause)
    if data[257:262] == b"ustar":
        raise BadInput("the file is an archive; unpack it first")
    data = with_plain_lines(data)
    if not data or data.isspace():
        raise BadInput("the file is empty")
    if (line_alone := _RULE_LINE.fullmatch(data)) and line_alone[1].decode().lower() in AUTOMATA:
        return Opening("life", soup=_DENSITY).overridden(rule=data.decode(errors="replace"))
    if suffix == ".toml" or _is_opening(data):
        return read_opening(data)
    return find_pattern(data, suffix)


def _is_opening(data: bytes) -> bool:
    """Also one amid other text, which is better refused than taken for the bare pattern inside it."""
    line = first_line(data)
    if HEADER.match(line.head):
        return False
    return bool(_OPENING_LINE.match(line.head) or _AUTOMATON_KEY.search(data, line.start, SEARCHED))


def write_source(opening: Opening, path: Path) -> None:
    """Save as an opening or as RLE, by the file's ending."""
    writers = {".toml": write_opening, ".rle": write_rle}
    with blaming(path):
        if path.suffix.lower() not in writers:
            raise BadInput("the name should end in .toml or .rle")
        data = writers[path.suffix.lower()](opening).encode()
        check_file_size(len(data))  # it could not be opened again
    with replacing(path) as file:
        file.write(data)
