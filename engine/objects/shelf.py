"""The shelf of known objects, from which each automaton has its stamps."""

import tomllib
from functools import cache, lru_cache

import assets
from engine.automata import kind_of
from engine.formats.apgcode import period_of, read_apgcode
from engine.objects.history import Effort, History
from engine.objects.lab import lab_for
from engine.objects.object import Object
from engine.objects.sample import Sample
from engine.piece import Piece
from engine.rules import Rules


@lru_cache(8)
def stamps_for(rules: Rules) -> tuple[Object, ...]:
    """The shelf's objects that are proven to work under these rules. Each has a name.

    An automaton's own come first, then those of plain Life.
    """
    sections = dict.fromkeys([kind_of(rules).automaton, "life"])
    found = (as_object(rules, piece, period) for section in sections for piece, period in _shelf(section))
    return tuple(one for one in found if one and one.name)


def as_object(rules: Rules, piece: Piece, period: int) -> Object | None:
    """The piece as the one object of this period that it is under these rules, if it is."""
    sample = Sample.of_piece(piece)
    later = History(rules, sample, Effort()).at(period)
    parts = lab_for(rules).objects_in(sample, Effort()) if later and later.bits == sample.shape.bits else []
    return parts[0].object if len(parts) == 1 and parts[0].object.period == period else None


@cache
def _shelf(automaton: str) -> list[tuple[Piece, int]]:
    table = tomllib.loads((assets.folder("objects") / "shelf.toml").read_text("utf-8"))
    return [
        (
            Piece.from_text(text) if (text := table["specimens"].get(code)) else Piece(read_apgcode(code)),
            period_of(code),
        )
        for code in table.get(automaton, ())
    ]
