"""Keeping within WCAG 2.3.1: no more than three flashes in any second."""

from collections import deque
from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray

from game.render.camera import Box
from game.render.kernels.pixels import Pixels, creep
from game.render.kernels.swings import BRIGHTER, DARKER, Levels, find_swings, measure
from game.render.pen import pixels_of

MOST_FLASHES = 3

_SRGB = np.arange(256) / 255
_LINEAR = np.where(_SRGB <= 0.04045, _SRGB / 12.92, ((_SRGB + 0.055) / 1.055) ** 2.4).astype(np.float32)
_CALM_SECONDS = 1.0
_FEWEST_SAMPLES, _SCREEN_SAMPLES = 96, 216
_SAMPLING_ERROR = 0.006


@lru_cache(8)
def _places(start: int, length: int, most: int) -> NDArray[np.uint32]:
    """Every pixel if there are few enough; else a jittered choice, which no stripes can slip between."""
    if length <= most:
        return np.arange(start, start + length, dtype=np.uint32).repeat(-(-_FEWEST_SAMPLES // length))
    return np.asarray(
        start + (np.arange(most) + np.random.default_rng(0).random(most)) * length / most, np.uint32
    )


class FlashMeter:
    def __init__(self, samples: int) -> None:
        """It looks at no more than `samples` rows and columns of a picture."""
        self._samples = samples
        self._levels: Levels | None = None
        self._swings: deque[tuple[float, int]] = deque()

    @property
    def is_near_limit(self) -> bool:
        """Whether the next picture could make too many."""
        return len(self._swings) + 2 > 2 * MOST_FLASHES

    def swings(self, picture: Pixels, box: Box, shifts: tuple[int, ...]) -> int:
        """How this picture, in which only `box` moves, swings from the one before it."""
        xs, ys = (_places(box[axis], box[2 + axis], self._samples) for axis in (0, 1))
        before = self._levels
        self._levels = measure(picture, xs, ys, (shifts[0], shifts[1], shifts[2]), _LINEAR)
        if before is None or before.shape != self._levels.shape:
            return 0
        # A swing takes a quarter of a region that is a third of the picture wide and high.
        rows = round(len(picture) / 3 * len(ys) / box[3])
        columns = round(picture.shape[1] / 3 * len(xs) / box[2])
        share = 0.25 - _SAMPLING_ERROR * (max(box[2:]) > self._samples)
        return find_swings(before, self._levels, rows, columns, share * rows * columns)

    def begin_with_a_cut(self, now: float) -> None:
        """What came before was not shown, and the jump from what was may have swung both ways."""
        self._swings = deque([(now, BRIGHTER), (now, DARKER)])

    def count(self, swings: int, now: float) -> float | None:
        """If these swings make too many flashes, the seconds within which they all fell."""
        while self._swings and self._swings[0][0] <= now - 1 + 1e-6:
            self._swings.popleft()
        self._swings.extend((now, way) for way in (BRIGHTER, DARKER) if swings & way)
        brighter = sum(way == BRIGHTER for _, way in self._swings)
        if (
            swings
            and len(self._swings) > 2 * MOST_FLASHES
            and min(brighter, len(self._swings) - brighter) >= MOST_FLASHES
        ):
            return now - self._swings[0][0]
        return None


class FlashGuard:
    """Watches a board, and for as long as it flashes shows a picture that only creeps towards it."""

    def __init__(self) -> None:
        self.now = 0.0
        self._meter = FlashMeter(_SCREEN_SAMPLES)
        self._calm_from, self._was_smoothing = -1.0, False
        self._shown: Pixels = np.zeros((0, 0), np.uint32)

    @property
    def is_smoothing(self) -> bool:
        return self.now < self._calm_from

    def filter(self, surface: pygame.Surface, box: Box) -> None:
        """Call with the board freshly drawn in `box`."""
        whole = pixels_of(surface)
        picture = whole[box[1] : box[1] + box[3], box[0] : box[0] + box[2]]
        if self._meter.count(self._meter.swings(whole, box, surface.get_shifts()), self.now) is not None:
            self._calm_from = self.now + _CALM_SECONDS
        if self._was_smoothing and not self.is_smoothing:
            self._meter.begin_with_a_cut(self.now)
        self._was_smoothing = self.is_smoothing
        if not self.is_smoothing:
            self._shown = picture.copy() if self._meter.is_near_limit else self._shown[:0]
            return
        if self._shown.shape != picture.shape:
            self._shown = _stretched(self._shown, picture.shape) if self._shown.size else picture.copy()
        creep(
            self._shown.reshape(-1).view(np.uint8), np.ascontiguousarray(picture).reshape(-1).view(np.uint8)
        )
        picture[:] = self._shown


def _stretched(picture: Pixels, shape: tuple[int, ...]) -> Pixels:
    """A board changes size in every frame of a zoom, and must not strobe meanwhile."""
    ys, xs = (np.arange(new) * old // new for old, new in zip(picture.shape, shape, strict=True))
    return np.ascontiguousarray(picture[np.ix_(ys, xs)])
