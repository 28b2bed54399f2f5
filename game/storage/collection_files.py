"""Collections on disk: a folder for each rule, and in it a file for each hunt and one for each name.

No two hunts write one file, so copies of the game need no lock, and a damaged file costs only itself.
"""

import hashlib
import secrets
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Literal, NamedTuple, TypeVar

import msgspec

from engine import BadInput, Piece
from engine.bits.region import Region
from engine.errors import blaming
from engine.formats.files import read_limited, replacing
from engine.objects import Growth, Object
from engine.objects.object import GrowthKind, Kind
from engine.rule_line import read_rule_line, write_rule_line
from engine.rules import Rules
from engine.tables import check_format
from game.board.finds import Find, envelope_of, needs_of
from game.storage.collection import Collection
from game.storage.home import home

FORMAT = 1

_Count = Annotated[int, msgspec.Meta(ge=0, le=2**62)]
_Offset = Annotated[int, msgspec.Meta(ge=-(2**13), le=2**13)]
_Side = Annotated[int, msgspec.Meta(ge=1, le=1024)]


class _Find(msgspec.Struct, omit_defaults=True):
    """A find, as a hunt's file holds it."""

    kind: Literal[Kind, GrowthKind]
    period: Annotated[int, msgspec.Meta(ge=1, le=2**13)]
    move: tuple[_Offset, _Offset]
    envelope: tuple[_Offset, _Offset, _Side, _Side]
    cells: str  # RLE
    name: str = ""
    needs: str = ""
    gain: _Count = 0


class _File(msgspec.Struct):
    """What every file of a collection begins with."""

    format: int


class _Hunt(_File):
    """The file of one hunt."""

    rule: str
    soups: _Count
    counts: dict[str, _Count]  # by code
    finds: dict[str, _Find]


class _Name(_File):
    """The file of a name that the player gave."""

    code: str
    name: str


F = TypeVar("F", bound=_File)


class Summary(NamedTuple):
    """What there is in one rule's collection."""

    rules: Rules
    finds: int
    ships: int


class HuntFile:
    """The file of one hunt."""

    def __init__(self, rules: Rules) -> None:
        self._rules, self._path = rules, _folder(rules) / f"hunt-{secrets.token_hex(8)}.json"
        self._stored: dict[str, _Find] = {}

    def write(self, finds: list[Find], counts: dict[str, int], soups: int) -> None:
        """All that this hunt has seen so far."""
        self._stored = {find.code: self._stored.get(find.code) or _stored(find) for find in finds}
        _write(self._path, _Hunt(FORMAT, write_rule_line(self._rules), soups, counts, self._stored))


def write_name(rules: Rules, code: str, name: str) -> None:
    _write(_folder(rules) / f"name-{_digest(code)}.json", _Name(FORMAT, code, name))


def read_collection(rules: Rules) -> tuple[Collection, list[str]]:
    """With what is wrong in any file. Such a file is left as it is."""
    collection, folder = Collection(rules), _folder(rules)
    problems: list[str] = []
    collection.names = {each.code: each.name for _, each in _read_all(folder, "name", _Name, problems)}
    for path, hunt in _read_all(folder, "hunt", _Hunt, problems):
        try:
            new = [(code, each) for code, each in hunt.finds.items() if code not in collection.finds]
            collection.add([_revived(rules, *each) for each in new], hunt.counts, hunt.soups)
        except BadInput as error:
            problems.append(f"{path.name}: {error}")
    return collection, problems


def list_collections() -> list[Summary]:
    """Those with the most ships first."""
    kinds: dict[Rules, dict[str, str]] = {}
    for _, hunt in _read_all(home() / "collection", "*/hunt", _Hunt, []):
        try:
            known = kinds.setdefault(read_rule_line(hunt.rule), {})
        except BadInput:
            continue
        known |= {code: each.kind for code, each in hunt.finds.items()}
    summaries = (Summary(rules, len(each), [*each.values()].count("ship")) for rules, each in kinds.items())
    return sorted(summaries, key=lambda each: (-each.ships, -each.finds))


def _folder(rules: Rules) -> Path:
    return home() / "collection" / _digest(write_rule_line(rules))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _write(path: Path, content: _File) -> None:
    with blaming(path.parent):
        path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as file:
        file.write(msgspec.json.encode(content))


def _read_all(folder: Path, stem: str, kind: type[F], problems: list[str]) -> Iterator[tuple[Path, F]]:
    for path in sorted(folder.glob(f"{stem}-*.json")):
        try:
            data = read_limited(path)
            check_format(msgspec.json.decode(data, type=_File).format, FORMAT)
            yield path, msgspec.json.decode(data, type=kind)
        except (BadInput, OSError, msgspec.DecodeError, UnicodeError, RecursionError) as error:
            problems.append(f"{path.name}: {error}")


def _stored(find: Find) -> _Find:
    cells = find.piece.text(find.rules) if find.piece.details else find.rle
    name, gain = (find.name, 0) if isinstance(find, Object) else ("", find.gain)
    move = find.dx, find.dy
    return _Find(find.kind, find.period, move, envelope_of(find), cells, name, needs_of(find), gain)


def _revived(rules: Rules, code: str, stored: _Find) -> Find:
    piece, period, move = Piece.from_text(stored.cells), stored.period, stored.move
    match stored.kind:
        case "still" | "oscillator" | "ship":
            envelope = Region(*stored.envelope)
            return Object(rules, code, period, *move, piece, envelope, stored.name, stored.needs)
        case kind:
            return Growth(rules, kind, period, *move, stored.gain, piece)
