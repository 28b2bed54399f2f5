"""Proving what a sample is under one rule, and remembering it."""

from functools import lru_cache
from typing import NamedTuple

from engine.objects.history import Effort, History
from engine.objects.naming import Names, name_object
from engine.objects.object import Object
from engine.objects.sample import Sample
from engine.objects.separate import Undecided, divide
from engine.objects.shape import Shape
from engine.pivot.rules import PivotRules
from engine.pocket.rules import PocketRules
from engine.rules import Rules

_MOST_REMEMBERED = 30_000  # shapes; memory only ever spares work, so it can be dropped whole


class Part(NamedTuple):
    """An object, and its cells where they lie."""

    object: Object
    shape: Shape


class Outcome(NamedTuple):
    """What a small cluster does alone: it is some objects, or it spreads, or neither."""

    parts: tuple[Part, ...] = ()  # placed from the cluster's corner
    spreads: bool = False


class Lab:
    """The place where the objects of one rule are proven, separated and named. Get one from `lab_for`."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        # How far away a cell can be and still change a square's next state,
        self.influence = {PivotRules: 4, PocketRules: 6}.get(type(rules), 1)
        # and how far apart two groups of cells can be and still change each other's next step.
        self.gap = 4 if isinstance(rules, PivotRules) else 2
        self.outcomes: dict[
            tuple[int, int], dict[int, Outcome]
        ] = {}  # for `sift`, by periods and fingerprint
        self._parts: dict[int, tuple[Part, ...]] = {}  # by bits, for a shape whose corner is at 0, 0
        self._names: dict[int, Names] = {}  # by the bits of any phase of a single object

    def objects_in(self, sample: Sample, effort: Effort) -> list[Part]:
        """The objects that make up a sample; none unless it comes back as a whole."""
        if 0 in self.rules.life.birth:
            return []  # the plane does not stay empty, so nothing is ever alone
        for memory in (self._parts, self._names):
            if len(memory) > _MOST_REMEMBERED:
                memory.clear()
        shape = sample.shape
        parts = None if sample.details else self._parts.get(shape.bits)
        if parts is None:
            parts = self._prove(sample._replace(shape=shape.moved(-shape.x, -shape.y)), effort)
            if not sample.details:
                self._parts[shape.bits] = parts
        return [Part(found, cells.moved(shape.x, shape.y)) for found, cells in parts]

    def _prove(self, sample: Sample, effort: Effort) -> tuple[Part, ...]:
        history = History(self.rules, sample, effort)
        if not (history.comes_back() and history.repeat):
            return ()
        names = None if sample.details else self._names.get(sample.shape.bits)
        if not names:
            try:
                shapes = divide(self.rules, sample, history, self.influence, effort)
            except Undecided:
                return ()
            if len(shapes) > 1:
                return tuple(part for shape in shapes for part in self.objects_in(sample.only(shape), effort))
            names = name_object(self.rules, sample, history, effort)
            if not sample.details:
                self._names |= {phase.bits: names for phase in history.shapes}
        _, period, dx, dy = history.repeat
        found = Object(
            self.rules, names.code, period, dx, dy, sample.piece, history.envelope(), names.name, names.needs
        )
        return (Part(found, sample.shape),)


@lru_cache(2)
def lab_for(rules: Rules) -> Lab:
    return Lab(rules)
