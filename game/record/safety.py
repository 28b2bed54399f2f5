"""Checking a film for flashing, as it will be seen: over and over."""

from collections.abc import Iterator

import numpy as np

from game.record.film import Film, Picture
from game.render.flashing import MOST_SWINGS, FlashMeter, places

_SAMPLES = 1024
_BYTE_ORDER = 0, 8, 16


class Flashing(Exception):
    """A film flashes too often."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds  # within which too many flashes fell


def watched(film: Film, pictures: Iterator[Picture]) -> Iterator[Picture]:
    """The same pictures, or `Flashing` as soon as there is any."""
    meter, time = FlashMeter(_SAMPLES), 0.0
    palette = np.array([red | green << 8 | blue << 16 for red, green, blue in film.palette], np.uint32)

    def watch(picture: Picture) -> None:
        nonlocal time
        rows, columns = picture.colors.shape
        meter.look(palette.take(picture.colors), (0, 0, columns, rows), _BYTE_ORDER, time)
        if meter.has(MOST_SWINGS + 1):
            raise Flashing(meter.seconds_for(MOST_SWINGS + 1))
        time += picture.seconds

    opening: list[Picture] = []  # the first second, which also follows the last
    for picture in pictures:
        sampled = _sampled(picture)
        if time < 1:
            opening.append(sampled)
        watch(sampled)
        yield picture
    for picture in opening * (int(1 / time) + 2 if time < 1 else 1):
        watch(picture)


def _sampled(picture: Picture) -> Picture:
    colors = picture.colors
    for axis, length in enumerate(colors.shape):
        if length > _SAMPLES:
            colors = colors.take(places(length, _SAMPLES), axis)
    return Picture(colors, picture.seconds)
