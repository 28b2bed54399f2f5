from typing import Any, Self

import numpy as np

from engine.bits.bands import run_in_bands
from engine.bits.plane import Coordinates, Plane
from engine.bits.region import Region
from engine.evidence import Layer, Phase, life_layers
from engine.pivot import explain, trace
from engine.pivot.rules import PRESETS, PivotRules, turn_table
from engine.pivot.step import Planes, advance
from engine.rules import rule_bits
from engine.world import Mark, World

_MARKS = (
    Mark("accepted", "Accepted pivot", "amber"),
    Mark("blocked", "Blocked by the edge", "blue"),
    Mark("resting", "Crowded, so resting", "coral"),
    Mark("block", "Turned by a pivot", "violet"),
)


class PivotWorld(World[PivotRules]):
    """A world of Pivot Life."""

    automaton = "pivot"
    title = "Pivot Life"
    tagline = "Lone pivots turn the Life around them. Crowded ones rest."
    default_rules = PivotRules()
    presets = PRESETS
    phase_names = ("Life", "Candidates", "Claims", "Transform")
    alternates = True
    reach = 2  # a pivot beside the outermost cell can turn it to its far side

    @property
    def legend(self) -> tuple[Mark, ...]:
        return tuple(mark for mark in _MARKS if mark.name != "blocked" or self.edges == "bounded")

    def _make_planes(self, window: Region) -> None:
        self.plane_names = Planes._fields if self.edges == "bounded" else Planes._fields[:-1]
        super()._make_planes(window)

    def _encode(self, rules: PivotRules) -> tuple[Any, ...]:
        return (
            rules.life.bits,
            rule_bits(rules.dead_triggers, rules.living_triggers),
            turn_table(rules.actions),
        )

    def _advance(self, steps: int) -> None:
        run_in_bands(advance, self._grid, self._stack, *self._kernel_rules, self.generation, steps)

    def marks(self) -> dict[str, Plane]:
        return self.forecast().last_marks()

    def last_marks(self) -> dict[str, Plane]:
        """The marks of the step just taken."""
        accepted, blocked = self.plane("accepted"), trace.blocked(self)
        resting = trace.candidates(self) - accepted - blocked
        return {
            "accepted": accepted,
            "blocked": blocked,
            "resting": resting,
            "block": accepted.grown() - accepted,
        }

    def last_counts(self, xs: Coordinates, ys: Coordinates) -> Coordinates:
        """The neighbors that these squares had when the step just taken began."""
        frozen = self.plane("frozen")
        around = [frozen.at(xs + dx, ys + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
        return np.asarray(np.sum(around, axis=0), np.int32)

    def explain(self, after: Self, x: int, y: int) -> explain.PivotEvidence:
        return explain.explain(after, *self._square_to_explain(after, x, y))

    def phases(self, after: Self) -> list[Phase]:
        marks = after.last_marks()
        claims = tuple(Layer(mark.label, mark.color, marks[mark.name]) for mark in self.legend)
        accepted, *_, block = claims
        provisional = after.plane("provisional")
        return [
            Phase(provisional, life_layers(self.field, provisional)),
            Phase(self.field, (Layer("Candidate", "coral", trace.candidates(after)),)),
            Phase(provisional, claims),
            Phase(after.field, (accepted, block)),
        ]

    def events(self, after: Self) -> dict[str, Plane]:
        return {"Accepted pivot": after.plane("accepted")}
