"""A find kept alive for show."""

import zlib

import pygame
from msgspec.structs import replace

from engine.automata import kind_of
from engine.bits.plane import Plane
from engine.objects import Growth
from game.board.finds import Find, envelope_of
from game.render.board import draw_board, new_surface
from game.render.lens import Lens
from game.render.snapshot import Moment, Snapshot, with_field
from game.render.theme import Look

_VIEWS_ACROSS = 3  # its torus, so that no picture shows it twice
_LEAST_SPAN = 9  # squares across a picture
_GROWTH_LIFETIME = 160  # generations, after which it begins again


class Specimen:
    """A find alone in a small world, under a camera that moves evenly along with it."""

    def __init__(self, find: Find, is_close_up: bool = False) -> None:
        """A close-up is slower, has more room, and shows the movements between generations."""
        self.find, self._is_close_up, self._envelope = find, is_close_up, envelope_of(find)
        self.description = find.description
        room = 1 if isinstance(find, Growth) else 1.8 if is_close_up else 1.25
        self._span = max(_LEAST_SPAN + 4 * is_close_up, round(self._envelope.longer_side * room) + 3)
        self._speed = (min(max(find.period / 6, 3), 12) if find.period > 2 else 2.5) * (1.5 - is_close_up / 2)
        if isinstance(find, Growth):
            self._speed = 14
        self._due = zlib.crc32(find.code.encode()) / 2**32  # so that cards do not all step in one frame
        self._drawn: tuple[object, pygame.Surface] | None = None
        self._begin()

    def _begin(self) -> None:
        side = _VIEWS_ACROSS * self._span + 2 * _GROWTH_LIFETIME * isinstance(self.find, Growth)
        world = kind_of(self.find.rules)(side, side, "toroidal", self.find.rules)
        self.find.piece.paste(world)
        self._moment = Moment(world)
        self._trails: tuple[Plane, ...] = ()

    def update(self, seconds: float) -> None:
        self._due += seconds * self._speed * (self.find.kind != "still")
        if self._due >= 1:
            self._due, world = self._due % 1, self._moment.world
            self._trails = with_field(self._trails, world)
            world.step_as_far_as_possible(1)
            self._moment = Moment(world)
            if isinstance(self.find, Growth) and world.generation > _GROWTH_LIFETIME:
                self._begin()

    def picture(self, size: tuple[int, int], look: Look) -> pygame.Surface:
        """The same surface for as long as nothing changes."""
        between = self._due if self._is_close_up and self._trails else None
        conditions = self._moment, between, size, look
        if not self._drawn or self._drawn[0] != conditions:
            self._drawn = conditions, self._draw(size, replace(look, scanlines=False), between)
        return self._drawn[1]

    def _draw(self, size: tuple[int, int], look: Look, between: float | None) -> pygame.Surface:
        find, (x, y), size = self.find, self._envelope.middle, (max(1, size[0]), max(1, size[1]))
        periods = (self._moment.world.generation + (0 if between is None else between - 0.5)) / find.period
        zoom = max(1, min(size) // self._span, -(-max(size) // (_VIEWS_ACROSS * self._span)))
        lens = Lens.endless((0, 0, *size), zoom, (x + periods * find.dx, y + periods * find.dy))
        motion = between / 0.8 if between is not None and between < 0.8 else None
        draw_board(
            surface := new_surface(size), lens, Snapshot(self._moment, self._trails, motion=motion), look
        )
        return surface
