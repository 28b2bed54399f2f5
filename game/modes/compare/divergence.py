"""How the difference between two sides has grown."""

from bisect import bisect_left, bisect_right
from typing import NamedTuple

import numpy as np

from engine.bits.plane import Plane
from engine.evidence import Square
from game.render.difference import Difference

_MOST_SAMPLES = 400  # then they are thinned, so that the graph always has the whole run
_MOST_COUNTED = 2**18  # squares of a difference whose columns are counted; a larger one is taken as solid


class Flip(NamedTuple):
    """One cell that was flipped: when, and where on side A."""

    age: int
    square: Square


class Measurement(NamedTuple):
    """The difference at one age."""

    age: int
    squares: int
    left: int = 0  # after a flip: the first column of side A that differs,
    columns: bytes = b""  # and the squares that do in each from there on, up to 255


class Record(NamedTuple):
    """All that the graph and the light cone show. It never changes, so undo can keep one."""

    samples: tuple[Measurement, ...] = ()
    flip: Flip | None = None

    def until(self, age: int) -> "Record":
        samples = self.samples[: bisect_right(self.samples, age, key=lambda sample: sample.age)]
        return Record(samples, self.flip if self.flip and self.flip.age <= age else None)


class Divergence:
    """The record of the difference. Going back in time forgets nothing; an edit forgets the future."""

    def __init__(self) -> None:
        self.record = Record()
        self._edits = 0
        self._noted: Difference | None = None

    def flipped(self, flip: Flip) -> None:
        self.record = self.record._replace(flip=flip)

    def note(self, age: int, edits: int, difference: Difference) -> None:
        if difference is self._noted:
            return
        samples, flip = self.record if edits == self._edits else self.record.until(age)
        self._edits, self._noted = edits, difference
        sample = Measurement(age, sum(difference.counts), *(_columns(difference.over_a) if flip else ()))
        before = bisect_left(samples, age, key=lambda each: each.age)
        after = bisect_right(samples, age, key=lambda each: each.age)
        samples = *samples[:before], sample, *samples[after:]
        self.record = Record(_thinned(samples) if len(samples) > _MOST_SAMPLES else samples, flip)


def _columns(squares: Plane) -> tuple[int, bytes]:
    extent = squares.extent()
    if extent.area > _MOST_COUNTED:
        return extent.x, b"\xff" * extent.width
    counts = squares.to_array(extent).sum(axis=0) if extent.area else np.zeros(0)
    return extent.x, counts.clip(0, 255).astype(np.uint8).tobytes()


def _thinned(samples: tuple[Measurement, ...]) -> tuple[Measurement, ...]:
    """The first in each of half as many equal stretches of time, and the last of all."""
    first, span = samples[0].age, samples[-1].age - samples[0].age
    kept = {(sample.age - first) * (_MOST_SAMPLES // 2) // span: sample for sample in reversed(samples)}
    return tuple(reversed(kept.values()))
