"""The confetti of a win."""

import numpy as np

from game.ui.canvas import Canvas
from game.ui.widgets import Widget

CONFETTI_SECONDS = 2.8

_COLORS = ("gold", "cyan", "violet", "life", "coral")
_PIECES = 150  # so few and so small that they cover 4% of their box at most, and cannot make a flash
_ANGLES, _SPEEDS, _SPINS = np.random.default_rng(0).random((3, _PIECES))


class Confetti(Widget, frozen=True, kw_only=True):
    """Pieces that burst from some points, and fall."""

    points: tuple[tuple[int, int], ...]
    seconds: float

    def draw(self, canvas: Canvas) -> None:
        time, reach = self.seconds, min(self.box[2:])
        flown = reach * (0.12 + 0.55 * _SPEEDS) * (1 - np.exp(-3.5 * time))
        xs, ys = np.array(self.points)[np.arange(_PIECES) % len(self.points)].T
        xs = xs + flown * np.cos(2 * np.pi * _ANGLES)
        ys = ys + flown * np.sin(2 * np.pi * _ANGLES) + 0.07 * reach * time**2
        side = reach / 60 * min(1, 1.2 * (CONFETTI_SECONDS - time))
        heights = side * (0.3 + 0.7 * np.abs(np.cos((3 + 5 * _SPINS) * time)))
        for n, (x, y, height) in enumerate(zip(xs, ys, heights, strict=True)):
            piece = self.reach.clip(round(x), round(y), round(side), round(height))
            if piece:
                canvas.fill(piece, _COLORS[n // len(self.points) % len(_COLORS)])
