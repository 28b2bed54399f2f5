"""Keeping within WCAG 2.3.1: no more than three flashes, or six swings, in any second."""

from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray

from game.render.kernels.pixels import Pixels, creep
from game.render.kernels.swings import BLOCKS, REGION, Courses, Tally, follow, measure
from game.render.lens import Box
from game.render.pen import pixels_of
from game.render.theme import LINEAR

MOST_SWINGS = 6

_REGIONS = 2, BLOCKS - REGION + 1, BLOCKS - REGION + 1
_FEWEST_SAMPLES, _SCREEN_SAMPLES = 96, 216
_CREEP_SECONDS = 2.5  # so slow that no strobe of three a second, however lopsided, comes through as a swing
_CUT_SWINGS = 2  # the jump back to the true picture, and a swing that the creeping one made late


@lru_cache(8)
def places(length: int, most: int) -> NDArray[np.uint32]:
    """Every pixel if there are few enough; else a jittered choice, which no stripes can slip between."""
    if length <= most:
        return np.arange(length, dtype=np.uint32).repeat(-(-_FEWEST_SAMPLES // length))
    return np.asarray((np.arange(most) + np.random.default_rng(0).random(most)) * length / most, np.uint32)


class FlashMeter:
    """A count of swings, valley to peak and back, in every region a third of a picture wide and high.

    A region swings when a quarter of it does so at once, or has done so on balance over any time.
    """

    def __init__(self, samples: int) -> None:
        """It looks at no more than `samples` rows and columns of a picture."""
        self._most = samples
        self._levels = np.zeros((2, 0, 0), np.int16)
        self._samples: Courses | None = None
        self._regions = Courses(*np.zeros((3, *_REGIONS), np.int32))
        self._times = np.full((*_REGIONS, MOST_SWINGS + 1), -np.inf)
        self._latest = np.full(MOST_SWINGS + 1, -np.inf)
        self._now = 0.0

    def look(self, picture: Pixels, box: Box, shifts: tuple[int, ...], now: float) -> None:
        """At the next picture, in which only `box` moves."""
        ys, xs = (places(length, self._most) for length in picture.shape)
        if self._levels.shape[1:] != (len(ys), len(xs)):
            self._levels, self._samples = np.zeros((2, len(ys), len(xs)), np.int16), None
        left, right = xs.searchsorted((box[0], box[0] + box[2]))
        top, bottom = ys.searchsorted((box[1], box[1] + box[3]))
        channels = shifts[0], shifts[1], shifts[2]
        spare = np.empty((3, len(xs)), np.float32)
        measure(picture, xs[left:right], ys[top:bottom], (left, top), channels, LINEAR, self._levels, spare)
        self._samples = self._samples or Courses(0 * self._levels, self._levels.copy(), self._levels.copy())
        self._now = float(now)
        follow(
            self._levels,
            self._samples,
            self._regions,
            self._times,
            self._latest,
            self._now,
            Tally.blank(len(xs)),
        )

    def seconds_for(self, swings: int) -> float:
        """How far back one must look to find so many in one region."""
        return float(self._now - self._latest[swings - 1])

    def has(self, swings: int) -> bool:
        """Whether some region has made so many within the last second."""
        return self.seconds_for(swings) < 1 - 1e-6

    def add_swings(self, swings: int) -> None:
        """That every region may have made unseen."""
        for times in (self._times, self._latest):
            times[..., swings:] = times[..., :-swings]
            times[..., :swings] = self._now


class FlashGuard:
    """A filter that, for as long as a board flashes, shows a picture that only creeps towards it."""

    def __init__(self) -> None:
        self.now = 0.0
        self._meter = FlashMeter(_SCREEN_SAMPLES)
        self._calm_from, self._was_smoothing = -1.0, False
        self._crept_until = self._rounding = 0.0
        self._shown: Pixels = np.zeros((0, 0), np.uint32)

    @property
    def is_smoothing(self) -> bool:
        return self.now < self._calm_from

    def filter(self, surface: pygame.Surface, box: Box) -> None:
        """Call with the board freshly drawn in `box`."""
        whole, meter = pixels_of(surface), self._meter
        picture = whole[box[1] : box[1] + box[3], box[0] : box[0] + box[2]]
        meter.look(whole, box, surface.get_shifts(), self.now)
        if meter.has(MOST_SWINGS + 1):
            self._calm_from = self.now + 1
            if not self._was_smoothing:  # this second has had all its swings, so the picture must stand still
                self._crept_until = self.now + 1
        elif self._was_smoothing:
            wait = 1 - meter.seconds_for(MOST_SWINGS + 1 - _CUT_SWINGS)  # until there is room for the cut
            self._calm_from = max(self._calm_from, self.now + wait)
            if not self.is_smoothing:
                meter.add_swings(_CUT_SWINGS)
        self._was_smoothing = self.is_smoothing
        if self.is_smoothing:
            picture[:] = self._crept_towards(picture)
        else:
            self._shown = picture.copy() if meter.has(MOST_SWINGS) else self._shown[:0]

    def _crept_towards(self, picture: Pixels) -> Pixels:
        if self._shown.shape != picture.shape:
            self._shown = _stretched(self._shown, picture.shape) if self._shown.size else picture.copy()
        if (part := int(1024 * (self.now - self._crept_until) / _CREEP_SECONDS)) > 0:
            # Rounding at a new point each time lets steps of less than one level add up.
            self._crept_until, self._rounding = self.now, (self._rounding + 0.618) % 1
            shown, wanted = (np.ravel(pixels).view(np.uint8) for pixels in (self._shown, picture))
            creep(shown, wanted, min(part, 100), int(1024 * self._rounding))
        return self._shown


def _stretched(picture: Pixels, shape: tuple[int, ...]) -> Pixels:
    """A board changes size in every frame of a zoom, and must not strobe meanwhile."""
    ys, xs = (np.arange(new) * old // new for old, new in zip(picture.shape, shape, strict=True))
    return np.ascontiguousarray(picture[np.ix_(ys, xs)])
