"""What there is to draw."""

from functools import cached_property
from typing import Any

import msgspec
import pygame

from engine import World
from engine.bits.plane import Plane
from engine.evidence import Evidence, Layer, Phase
from game.render.lens import Lens
from game.render.theme import Look

TRAIL_LENGTH = 8


class Moment:
    """A world that nobody changes while this is held, with all that has been worked out from it."""

    def __init__(self, world: World[Any]) -> None:
        self.world = world
        self._evidence: Evidence | None = None

    @cached_property
    def after(self) -> World[Any]:
        return self.world.forecast()

    @cached_property
    def marks(self) -> dict[str, Plane]:
        return self.world.marks()

    @cached_property
    def population(self) -> int:
        return self.world.population

    @cached_property
    def counts(self) -> dict[str, int]:
        return {name: plane.count() for name, plane in self.marks.items()}

    @cached_property
    def phases(self) -> list[Phase]:
        return self.world.phases(self.after)

    def evidence(self, square: tuple[int, int]) -> Evidence:
        if not self._evidence or (self._evidence.x, self._evidence.y) != square:
            self._evidence = self.world.explain(self.after, *square)
        return self._evidence


class Snapshot(msgspec.Struct, frozen=True):
    """A board as readers get it: a moment, and how it is being shown. It never changes."""

    moment: Moment
    trails: tuple[Plane, ...] = ()  # earlier fields, the newest last
    phase: int | None = None  # shows the next step as it stands at the end of this phase
    motion: float | None = None  # how far the last step's movements have come, from 0 to 1
    overlays: frozenset[str] = frozenset()
    preview: Plane | None = None  # what a click would paint
    instead: tuple[Layer, ...] | None = None  # what colors the cells in place of the automaton's own marks

    @property
    def field(self) -> Plane:
        return self.moment.world.field if self.phase is None else self.moment.phases[self.phase].field

    @property
    def layers(self) -> tuple[Layer, ...]:
        if self.instead is not None:
            return self.instead
        if self.phase is not None:
            return self.moment.phases[self.phase].layers
        return tuple(
            Layer(mark.label, mark.color, self.moment.marks[mark.name]) for mark in self.moment.world.legend
        )

    def decorate(self, surface: pygame.Surface, lens: Lens, look: Look) -> None:
        """Draw whatever a game adds to the cells, in the window and in films alike."""


def with_field(trails: tuple[Plane, ...], world: World[Any]) -> tuple[Plane, ...]:
    """The trails that a world leaves when it moves on."""
    return (*trails[1 - TRAIL_LENGTH :], world.field.copy())
