"""The players' ink. It is wet, and no part of the world, until a ship meets it or it dries."""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field

import numpy as np

from engine.bits.region import Region
from engine.evidence import Square
from game.board.brushes import Toolkit
from game.modes.invasion.arena import VIEW, Squares, around_base, holds

FULL = 120  # squares
WET_SECONDS = 1.5

_REFILL = 15  # squares a second
_DAB = 12  # squares; with less ink than this, nothing is drawn
_BRUSH = Toolkit("round", 4)  # of the small dabs, it stops most ships and leaves the least wreckage
_KEPT_CLEAR = around_base(8)


@dataclass(eq=False)
class InkStroke:
    """What one hand has drawn since it came down."""

    end: Square
    wet: dict[Square, float] = field(default_factory=dict)  # the second at which each square dries
    aimed: float = -math.inf  # the last second at which it lay in the way of a ship


class Ink:
    """One well that all hands share, and their strokes."""

    def __init__(self) -> None:
        self.left: float = FULL
        self._held: dict[Hashable, InkStroke] = {}
        self._strokes: list[InkStroke] = []

    @property
    def is_out(self) -> bool:
        return self.left < _DAB

    @property
    def wet(self) -> Squares:
        return _rows([square for stroke in self._strokes for square in stroke.wet])

    def draw(self, hand: Hashable, square: Square, now: float) -> None:
        if hand not in self._held:
            self._held[hand] = InkStroke(square)
            self._strokes.append(self._held[hand])
        elif self._held[hand].end == square:
            return
        stroke = self._held[hand]
        patch = _BRUSH.patch([stroke.end, square])
        covered = np.argwhere(patch.cells)[:, ::-1] + (patch.x, patch.y)
        covered = covered[holds(VIEW, covered) & ~holds(_KEPT_CLEAR, covered)]
        new = [(x, y) for x, y in covered.tolist() if (x, y) not in stroke.wet]
        if not self.is_out:
            for each in sorted(new, key=lambda each: math.dist(each, stroke.end))[: int(self.left)]:
                stroke.wet[each], self.left = now + WET_SECONDS, self.left - 1
        stroke.end = square

    def lift(self, hand: Hashable) -> None:
        self._held.pop(hand, None)

    def refill(self, seconds: float) -> None:
        self.left = min(FULL, self.left + _REFILL * seconds)

    def take_near(self, region: Region, now: float) -> Squares:
        """All the wet squares of the strokes that reach into a region."""
        taken: list[Square] = []
        for stroke in self._strokes:
            if stroke.wet and holds(region, _rows(list(stroke.wet))).any():
                taken += stroke.wet
                stroke.wet, stroke.aimed = {}, now
        return _rows(taken)

    def take_dry(self, now: float, is_in_the_way: Callable[[Squares], bool]) -> tuple[Squares, bool]:
        """The squares whose time is up, and whether a stroke has missed. One in a ship's way waits for it."""
        taken: list[Square] = []
        has_missed = False
        for stroke in self._strokes:
            if stroke.wet and is_in_the_way(_rows(list(stroke.wet))):
                stroke.aimed = now
                continue
            dry = [square for square, due in stroke.wet.items() if due <= now]
            has_missed |= bool(dry) and now - stroke.aimed > WET_SECONDS + 0.5
            for square in dry:
                del stroke.wet[square]
            taken += dry
        self._strokes = [stroke for stroke in self._strokes if stroke.wet or stroke in self._held.values()]
        return _rows(taken), has_missed


def _rows(squares: list[Square]) -> Squares:
    return np.array(squares, np.int64).reshape(-1, 2)
