"""Pictures with the times that a file can hold."""

from collections.abc import Iterable, Iterator
from itertools import chain

import numpy as np

from game.record.film import Picture
from game.record.takes import MOST_FRAMES


def timed(pictures: Iterable[Picture], ticks: int) -> Iterator[Picture]:
    """Runs of one picture as one, each a whole number of `ticks` a second long. Rounding never adds up."""
    shown, time, written = None, 0.0, 0
    for picture in chain(pictures, [None]):
        if shown is not None and (picture is None or not np.array_equal(picture.colors, shown)):
            delay = max(ticks // MOST_FRAMES, round(ticks * time + 1e-6) - written)
            written += delay
            yield Picture(shown, delay / ticks)
        if picture is not None:
            shown, time = picture.colors, time + picture.seconds
