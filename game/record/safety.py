"""Checking a film for flashing, as it will be seen: over and over."""

from collections.abc import Iterator
from itertools import chain

import numpy as np

from game.record.film import Film, Picture
from game.render.flashing import FlashMeter

_SAMPLES = 1024
_BYTE_ORDER = 0, 8, 16


class Flashing(Exception):
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds  # within which too many flashes fell


def watched(film: Film, pictures: Iterator[Picture]) -> Iterator[Picture]:
    """The same pictures, or `Flashing` as soon as there is any."""
    meter, time = FlashMeter(_SAMPLES), 0.0
    palette = np.array([red | green << 8 | blue << 16 for red, green, blue in film.palette], np.uint32)

    def swings_to(picture: Picture) -> int:
        rows, columns = picture.colors.shape
        return meter.swings(palette.take(picture.colors), (0, 0, columns, rows), _BYTE_ORDER)

    first = next(pictures)
    opening: list[tuple[float, int]] = []  # the swings of the first second
    for picture in chain([first], pictures):
        _check(meter.count(swings := swings_to(picture), time))
        if time < 1:
            opening.append((time, swings))
        time += picture.seconds
        yield picture
    opening[0] = 0, swings_to(first)
    for lap in range(1, int(1 / time) + 3 if time < 1 else 2):
        for offset, swings in opening:
            _check(meter.count(swings, lap * time + offset))


def _check(seconds: float | None) -> None:
    if seconds is not None:
        raise Flashing(seconds)
