"""Aiming with keys or a pad."""

import math
from collections.abc import Iterable

from engine.evidence import Square
from game.modes.invasion.arena import MIDDLE, VIEW, Place

_SLOWEST, _FASTEST = 35, 80  # squares a second
_RUN_UP = 0.2  # seconds from the one to the other
_CATCH = 13  # squares within which it is drawn to a target
_PULL = 22  # a second


class Sight:
    """A crosshair that flies while it is steered. Let go near a ship's path, it settles there and follows."""

    def __init__(self, is_shown: bool) -> None:
        self.place: Place = MIDDLE, MIDDLE
        self.ways: set[tuple[int, int]] = set()  # that are held
        self.is_shown, self.is_drawing, self.is_locked = is_shown, False, False
        self._flown = 0.0  # seconds

    @property
    def square(self) -> Square:
        return math.floor(self.place[0]), math.floor(self.place[1])

    def steer(self, way: tuple[int, int]) -> None:
        self.ways.add(way)
        self.is_shown = True

    def update(self, seconds: float, targets: Iterable[Place]) -> None:
        x, y = self.place
        self._flown, self.is_locked = (self._flown + seconds) * bool(self.ways), False
        target = min(targets, key=lambda place: math.dist(place, self.place), default=None)
        if self.ways:
            speed = _SLOWEST + (_FASTEST - _SLOWEST) * min(1, self._flown / _RUN_UP) * (not self.is_drawing)
            dx, dy = (sum(parts) for parts in zip(*self.ways, strict=True))
            x, y = x + dx * speed * seconds, y + dy * speed * seconds
        elif target and math.dist(target, self.place) <= _CATCH and not self.is_drawing:
            part, self.is_locked = 1 - math.exp(-_PULL * seconds), True
            x, y = x + (target[0] - x) * part, y + (target[1] - y) * part
        x, y = (min(max(part, VIEW.x + 2), VIEW.x + VIEW.width - 2) for part in (x, y))
        self.place = x, y
