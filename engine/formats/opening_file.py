"""Openings as TOML."""

import re
from typing import Annotated, Any

import msgspec
import tomli_w

from engine.errors import BadInput, blaming, unknown
from engine.formats.files import with_plain_lines
from engine.formats.pattern import check_size_in
from engine.formats.rle import read_rle, write_body
from engine.growth import FARTHEST
from engine.opening import Opening, View
from engine.tables import check_format, lowered, parse_toml, read_value
from engine.world import DEFAULT_SIDE, MAX_GENERATION, MAX_SEED, MAX_SIDE, MIN_SIDE, Edges

FORMAT = 1

_QUICK_TO_PARSE = 2**20  # bytes
_RLE_KEY = re.compile(rb"""(?im)^[ \t]*+rle[ \t]*=[ \t]*(?:'{3}|"{3}|'|")""")

_Side = Annotated[int, msgspec.Meta(ge=MIN_SIDE, le=MAX_SIDE)]
_Place = Annotated[int, msgspec.Meta(ge=-FARTHEST, le=FARTHEST)]


class _World(msgspec.Struct, frozen=True):
    """The `[world]` table."""

    width: _Side = DEFAULT_SIDE
    height: _Side = DEFAULT_SIDE
    edges: Edges = "toroidal"


class _Start(msgspec.Struct, frozen=True):
    """The `[start]` table, less an automaton's own keys."""

    rle: str | None = None
    soup: Annotated[float, msgspec.Meta(ge=0, le=1)] | None = None
    at: tuple[_Place, _Place] | None = None
    generation: Annotated[int, msgspec.Meta(ge=0, le=MAX_GENERATION)] = 0


class _File(msgspec.Struct, frozen=True):
    """The top level of an opening file."""

    automaton: str
    format: Annotated[int, msgspec.Meta(ge=1, le=FORMAT)] = FORMAT
    title: str = ""
    caption: str = ""
    seed: Annotated[int, msgspec.Meta(ge=0, le=MAX_SEED)] = 0
    world: _World = _World()
    rules: dict[str, Any] = {}
    view: View = View()
    start: dict[str, Any] = {}
    puzzle: dict[str, Any] | None = None


def read_opening(data: bytes) -> Opening:
    data = with_plain_lines(data)
    if len(data) > _QUICK_TO_PARSE:
        _refuse_oversized(data)
    file = _read_file(parse_toml(data))
    automaton = file.automaton.strip().lower()
    state_keys = Opening(automaton).kind.state_keys
    with blaming("start"):
        start, state = _read_start(lowered(file.start), state_keys)
        with blaming("rle"):
            pattern = None if start.rle is None else read_rle(start.rle.encode(), typed=True)
    with blaming("rules"):
        settings = lowered(file.rules)
    if automaton == "life" and pattern and pattern.rule:
        settings.setdefault("life", str(pattern.rule))
    return Opening(
        automaton,
        settings,
        file.world.width,
        file.world.height,
        file.world.edges,
        file.seed,
        soup=start.soup,
        cells=pattern.cells if pattern else None,
        at=start.at,
        generation=start.generation,
        state=state,
        title=file.title,
        caption=file.caption,
        view=file.view,
        puzzle=file.puzzle,
    )


def _read_file(table: dict[str, Any]) -> _File:
    check_format(lowered(table).get("format"), FORMAT)
    return read_value(table, _File)


def _refuse_oversized(data: bytes) -> None:
    """Check the keys above `rle`, and its extent, before tomllib spends seconds and gigabytes on the rest."""
    if not (key := _RLE_KEY.search(data, 0, _QUICK_TO_PARSE)):
        return
    try:
        above = parse_toml(data[: key.start()])
    except BadInput:
        return  # the match may lie inside a string
    _read_file(lowered(above) | {"automaton": ""})
    with blaming("start: rle"):
        check_size_in(lambda: read_rle(data, typed=True, start=key.end()))


def _read_start(table: dict[str, Any], state_keys: tuple[str, ...]) -> tuple[_Start, dict[str, str]]:
    known = (*_Start.__struct_fields__, *state_keys)
    for key, value in table.items():
        if key not in known:
            raise unknown("key", key, known)
        if key in state_keys and not isinstance(value, str):
            raise BadInput(f"{key}: expected text in quotes")
    state = {key: table.pop(key) for key in state_keys if key in table}
    start = read_value(table, _Start)
    if start.soup is not None and start.rle is not None:
        raise BadInput("give either rle or soup, not both")
    if start.at and start.rle is None:
        raise BadInput("at places an rle, and there is none")
    return start, state


def write_opening(opening: Opening) -> str:
    about = {
        key: _encodable(text)
        for key, text in (("title", opening.title), ("caption", opening.caption))
        if text
    }
    table = {"format": FORMAT, **about, "automaton": opening.automaton, "seed": opening.seed}
    sections = {
        "world": {"width": opening.width, "height": opening.height, "edges": opening.edges},
        "rules": opening.rules.as_table(),
        "view": msgspec.to_builtins(opening.view),
        "start": {"generation": opening.generation or None, "soup": opening.soup, "at": opening.at},
    }
    text = tomli_w.dumps(table)
    for name, section in sections.items():
        entries = "".join(_entry(key, value) for key, value in section.items() if value is not None)
        text += f"\n[{name}]\n{entries}" if entries or name == "start" else ""
    blocks = opening.state
    if opening.cells is not None:
        blocks = {"rle": _with_size(opening) + write_body(opening.cells) + "\n", **blocks}
    # Literal strings, which tomllib reads many times faster than the kind that tomli-w writes.
    return text + "".join(f"{key} = '''\n{block}'''\n" for key, block in blocks.items())


def _entry(key: str, value: Any) -> str:
    """A list stays on one line, as a person would type it."""
    if isinstance(value, list | tuple):
        items = (tomli_w.dumps({"v": item})[4:-1] for item in value)
        return f"{key} = [{', '.join(items)}]\n"
    return tomli_w.dumps({key: value})


def _with_size(opening: Opening) -> str:
    """Dead rows and columns at the far sides count in centering, and only a header keeps them."""
    cells = opening.cells
    if opening.at or cells is None or not cells.size or (cells[-1].any() and cells[:, -1].any()):
        return ""
    return f"x = {cells.shape[1]}, y = {cells.shape[0]}\n"


def _encodable(text: str) -> str:
    return text.encode(errors="replace").decode()  # a title taken from a file's name may not be Unicode
