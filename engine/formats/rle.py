"""Run-length encoded patterns, with Golly's extensions."""

import re

import numpy as np

from engine.bits.jit import inline, kernel
from engine.bits.machine import as_int
from engine.errors import BadInput, blaming
from engine.formats.pattern import (
    Bytes,
    Line,
    Pattern,
    check_extent,
    first_line,
    lines_starting,
    one_line,
    read_rule,
)
from engine.formats.run_comments import read_run, write_run
from engine.opening import Opening
from engine.world import MAX_GENERATION, MAX_SIDE, Cells

HEADER = re.compile(rb"(?i)x\s*=")
_SIZES = re.compile(r"(?ai)x\s*=\s*(\d{1,18})[\s,]*y\s*=\s*(\d{1,18})[\s,]*(?:rule\s*=(.*))?")
_LINE = 70
_NO_PATTERN = "not an opening or a pattern: it has no RLE header"

_WRONG, _DEAD, _ALIVE, _DIGIT, _SPACE, _NEW_ROW, _COMMENT, _END = range(8)
_FINE, _TOO_LARGE, _WRONG_CHARACTER = range(3)
_NEWLINE, _ZERO, _B, _O, _DOLLAR = b"\n0bo$"


def _alphabet(dead: bytes, alive: bytes) -> Bytes:
    meanings = np.zeros(256, np.uint8)
    groups = {_ALIVE: alive, _DEAD: dead, _DIGIT: b"0123456789", _SPACE: b" \t\n\r\x1a"}
    for meaning, letters in (groups | {_NEW_ROW: b"$", _COMMENT: b"#", _END: b"!"}).items():
        meanings[list(letters)] = meaning
    return meanings


_LETTERS = bytes(range(ord("a"), ord("z") + 1))
_BARE = _alphabet(b"b", b"o")
_TYPED = _alphabet(b"bB.", b"oO")
_TWO_STATES = _alphabet(b"bB.", _LETTERS + _LETTERS.upper())
_HISTORY = _alphabet(b"b.BDF", b"oACE")


def read_rle(data: bytes, typed: bool = False, start: int = 0) -> Pattern:
    """`typed` says that the text is known to be RLE, so it needs no header to use capitals."""
    first = first_line(data, start)
    alphabet, size, body = _TYPED if typed else _BARE, (0, 0), first.start
    named_rule: tuple[Line, str] | None = None
    if HEADER.match(first.head):
        with blaming(first):
            if not (header := _SIZES.fullmatch(first.text)):
                raise BadInput("the header should read like 'x = 3, y = 1, rule = B3/S23'")
            alphabet, size, body = _TWO_STATES, (int(header[1]), int(header[2])), body + len(first.head)
            check_extent(*size)
        named_rule = (first, header[3]) if header[3] else None

    rule, bounds, position, generation, title = None, None, None, 0, ""
    for line in lines_starting(rb"#(?i:cxrle)|#[rN][ \t]", data, first.start):
        if line.text.startswith("#N"):
            title = title or one_line(line.text[2:])
        elif line.text.startswith("#r"):
            named_rule = named_rule or (line, line.text[2:])
        else:
            with blaming(line):
                position, generation = _read_extension(line.text, position, generation)
    if named_rule:
        line, name = named_rule
        with blaming(line):
            rule, bounds = read_rule(name)
        alphabet = _HISTORY if "lifehistory" in name.lower() else alphabet
    cells, run = _read_body(data, body, alphabet, size), read_run(data, start, first.start)
    return Pattern(cells, rule, bounds, position, generation, title, run)


def _read_extension(
    text: str, position: tuple[int, int] | None, generation: int
) -> tuple[tuple[int, int] | None, int]:
    if place := re.search(r"(?ai)pos\s*=\s*(-?\d+)\s*,\s*(-?\d+)", text):
        position = int(place[1]), int(place[2])
    if count := re.search(r"(?ai)gen\s*=\s*(\d[\d,]*)", text):
        generation = int(count[1].replace(",", ""))
    if generation > MAX_GENERATION:
        raise BadInput(f"the generation is over the limit of {MAX_GENERATION}")
    return position, generation


def _read_body(data: bytes, start: int, alphabet: Bytes, size: tuple[int, int]) -> Cells:
    canvas = np.zeros((MAX_SIDE, MAX_SIDE), np.bool_)  # rows that are never written take no memory
    outcome, place, width, height = _decode(np.frombuffer(data, np.uint8), start, alphabet, canvas)
    if outcome != _FINE:
        with blaming(line := Line(data, place)):
            check_extent(width, height)
            if alphabet is _BARE:
                raise BadInput(f"{_NO_PATTERN}, and {line.letter!r} is not RLE")
            raise BadInput(f"{line.letter!r} has no meaning in RLE")
    if alphabet is _BARE and not width and place >= len(data):  # such as a column of numbers
        raise BadInput(f"{_NO_PATTERN}, no live cell and no '!'")
    return canvas[: max(height, size[1]), : max(width, size[0])].copy()


@kernel
def _decode(text: Bytes, place: int, alphabet: Bytes, canvas: Cells) -> tuple[int, int, int, int]:
    """Returns the outcome, where it stopped, and the extent of the live cells."""
    x = y = count = width = height = 0
    while place < len(text):
        meaning = alphabet[text[np.uint64(place)]]
        if meaning == _DIGIT:
            count = min(10 * count + text[place] - _ZERO, MAX_SIDE + 1)
        elif meaning == _DEAD:
            x, count = x + max(count, 1), 0
        elif meaning == _ALIVE:
            end = x + max(count, 1)
            width, height = max(width, end), y + 1
            if max(width, height) > MAX_SIDE:
                return _TOO_LARGE, place, width, height
            for column in range(x, end):
                canvas[y, column] = True
            x, count = end, 0
        elif meaning == _NEW_ROW:
            x, y, count = 0, y + max(count, 1), 0
        elif meaning == _COMMENT:
            while place < len(text) and text[place] != _NEWLINE:
                place += 1
        elif meaning == _END:
            break
        elif meaning == _WRONG:
            return _WRONG_CHARACTER, place, width, height
        place += 1
    return _FINE, place, width, height


def write_body(cells: Cells) -> str:
    text = np.empty(cells.size + cells.size // 32 + 8 * len(cells) + 1, np.uint8)
    return text[: _encode(np.ascontiguousarray(cells), text)].tobytes().decode() + "!"


def write_cells(cells: Cells, rule: object) -> str:
    return f"x = {cells.shape[1]}, y = {cells.shape[0]}, rule = {rule}\n{write_body(cells)}\n"


def write_rle(opening: Opening) -> str:
    """The visible cells under the Life rule, placed as Golly would place them; the rest is in comments."""
    world = opening.world()
    field = world.field
    x, y, _, _ = extent = field.extent()
    comments = [f"#CXRLE Pos={x - opening.width // 2},{y - opening.height // 2} Gen={opening.generation}"]
    if opening.title:
        comments.append(f"#N {one_line(opening.title)[:200]}")
    if opening.automaton != "life":
        comments += write_run(Opening.of(world), with_world=opening.edges == "open")
    size = f"{opening.width},{opening.height}"
    suffix = {"toroidal": f":T{size}", "bounded": f":P{size}", "open": ""}[opening.edges]
    return "\n".join([*comments, write_cells(field.to_array(extent), f"{opening.rules.life}{suffix}")])


def write_loose_rle(opening: Opening, with_world: bool) -> str:
    """An opening's box of cells with no world in its header, so that other programs paste it anywhere."""
    assert opening.cells is not None
    return "\n".join([*write_run(opening, with_world), write_cells(opening.cells, opening.rules.life)])


@kernel
def _encode(cells: Cells, text: Bytes) -> int:
    size = line_start = written_row = 0
    for y in range(cells.shape[0]):
        start = 0
        for x in range(1, cells.shape[1] + 1):
            more = x < cells.shape[1]
            if (more and cells[y, x] == cells[y, start]) or not (more or cells[y, start]):
                continue
            if y > written_row:
                size, line_start = _put_run(text, size, line_start, y - written_row, as_int(_DOLLAR))
                written_row = y
            size, line_start = _put_run(text, size, line_start, x - start, _O if cells[y, start] else _B)
            start = x
    return size


@inline
def _put_run(text: Bytes, size: int, line_start: int, run: int, letter: int) -> tuple[int, int]:
    digits = (run > 1) + (run > 9) + (run > 99) + (run > 999)
    if size + digits + 1 - line_start >= _LINE:
        text[size] = _NEWLINE
        size = line_start = size + 1
    for place in range(digits):
        text[size + digits - 1 - place] = _ZERO + run % 10
        run //= 10
    text[size + digits] = letter
    return size + digits + 1, line_start
