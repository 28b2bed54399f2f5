"""One picture of a round: its world, and what is drawn over the cells. Window and GIF show the same."""

import math
from typing import NamedTuple

import pygame

from engine.bits.plane import Plane
from engine.evidence import Layer
from game.modes.invasion.arena import BASE, MIDDLE, Place
from game.modes.invasion.brush import BRACKETS, CROSSHAIR, FINGER, HEART, Brush, chevrons
from game.modes.invasion.effects import draw_effect
from game.modes.invasion.round import LIVES, NEAR, RoundEvent
from game.render.lens import Lens
from game.render.shapes import turned
from game.render.snapshot import Snapshot
from game.render.theme import Look

_DOTS = 2  # squares apart, along a course


class Course(NamedTuple):
    """A ship as it is marked out."""

    middle: Place
    nose: Place
    way: tuple[int, int]
    side: int  # of its brackets
    to_view: float  # squares
    to_go: float


class RoundSnapshot(Snapshot, frozen=True, kw_only=True, eq=False):
    """A snapshot in which what threatens the base is coral, and wet ink cyan."""

    hostile: Plane
    wet: Plane
    courses: tuple[Course, ...]
    events: tuple[RoundEvent, ...]  # the recent ones
    second: float
    lives: int
    ink: float  # from 0 to 1
    hint: Place | None = None  # where a beginner should touch
    sight: Place | None = None
    is_locked: bool = False

    @property
    def field(self) -> Plane:
        return self.moment.world.field | self.wet

    @property
    def layers(self) -> tuple[Layer, ...]:
        pivots = self.moment.marks["accepted"] & self.moment.world.field
        return (
            Layer("Ink", "cyan", self.wet),
            Layer("Accepted pivot", "gold", pivots),  # amber would dim all the rest
            Layer("Invader", "coral", self.hostile),
        )

    def decorate(self, surface: pygame.Surface, lens: Lens, look: Look) -> None:
        brush, clip = Brush(surface, lens, look.theme), surface.get_clip()
        surface.set_clip(clip.clip(lens.area))
        self._draw_range(brush)
        for course in self.courses:
            self._draw_course(brush, course)
        self._draw_base(brush)
        for event in self.events:
            draw_effect(brush, event, self.second - event.second)
        if self.hint:
            self._draw_hint(brush, self.hint)
        if self.sight:
            brush.icon(CROSSHAIR, self.sight, 7, "gold" if self.is_locked else "text")
        surface.set_clip(clip)

    def _draw_range(self, brush: Brush) -> None:
        brush.canvas.ring(brush.box(NEAR), "blue 22", brush.length(2), brush.length(0.12))
        brush.text("×2", (NEAR.x + 9, NEAR.y - 1.8), 1.5, "blue 55")

    def _draw_course(self, brush: Brush, course: Course) -> None:
        (x, y), (dx, dy) = course.nose, course.way
        for left in range(1, int(course.to_go) - 1, _DOTS):  # counted from the base, so that they hold still
            far = course.to_go - left
            brush.dot((x + dx * far, y + dy * far), 0.42, "coral", max(0.5, 1 - far / 30))
        if course.to_view > 0:
            far = course.to_view + 3 + 0.6 * math.sin(9 * self.second)
            brush.icon(chevrons(course.way), (x + dx * far, y + dy * far), 4.5, "coral")
        else:
            brush.icon(BRACKETS, course.middle, course.side, "coral 70")

    def _draw_base(self, brush: Brush) -> None:
        """It is the ink well too, so that no eye has to leave the ships."""
        box, radius = brush.box(BASE), brush.length(1.6)
        color = "cyan" if self.lives else "outline"
        x, y, width, height = pygame.Rect(box).inflate((-2 * brush.length(0.7),) * 2)
        depth = round(height * self.ink * bool(self.lives))
        brush.canvas.rounded((x, y + height - depth, width, depth), "cyan 26", radius * 0.6)
        brush.canvas.ring(box, color, radius, brush.length(0.35))
        for life in range(LIVES):  # the last to go is in the middle
            dx, dy = ((0, 0), (-1, -1), (1, 1), (1, -1), (-1, 1))[life]
            place = MIDDLE + 3.1 * dx, MIDDLE + 3.1 * dy
            brush.icon(HEART, place, 2.6 if life else 3.8, "life" if life < self.lives else "outline")

    def _draw_hint(self, brush: Brush, place: Place) -> None:
        beat = self.second % 1
        brush.circle(place, 2.2, 0.25, "cyan")
        brush.circle(place, 2.2 + 3 * beat, 0.2, "cyan", 1 - beat)
        if not self.sight:
            lift, side = 1.6 * math.sin(math.pi * beat), -1 if place[1] > BASE.y + BASE.height else 1
            tip = place[0] + side * (0.5 + lift), place[1] + side * (3.2 + lift)
            brush.icon(turned(FINGER, 90 - 90 * side), tip, 7, "text")  # from the side that hides no ship
