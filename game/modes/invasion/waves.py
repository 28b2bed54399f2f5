"""What comes, and when."""

from collections.abc import Iterator
from itertools import cycle
from typing import NamedTuple

WAVE_SECONDS = 16
_LULL = 3.5  # seconds at the end of each wave in which nothing sets out


class Wave(NamedTuple):
    """A stretch of a round, with a speed of its own."""

    speed: float  # generations a second
    volleys: int
    ships: int  # in a volley
    kinds: str  # that the volleys take in turn


WAVES = (
    Wave(9, 6, 1, "cruiser cruiser freighter cruiser freighter dart"),
    Wave(9, 7, 1, "dart cruiser needle freighter"),
    Wave(10, 5, 2, "glider cruiser dart freighter needle"),
    Wave(10, 10, 1, "scorpion dart cruiser comet needle"),
    Wave(11, 6, 2, "freighter dart glider scorpion cruiser dragon"),
    Wave(12, 14, 1, "comet needle cruiser dart dragon freighter scorpion"),
    Wave(13, 8, 2, "glider dart scorpion cruiser needle dragon freighter comet"),
    Wave(14, 6, 3, "cruiser dart freighter comet needle dragon"),
    Wave(16, 11, 2, "glider scorpion dart cruiser dragon needle comet"),
    Wave(18, 9, 3, "freighter dart dragon cruiser comet needle scorpion dart dragon"),
)


def timetable() -> Iterator[tuple[float, str]]:
    """Each ship's kind, with the second at which it is announced."""
    for number, wave in enumerate(WAVES):
        gap = (WAVE_SECONDS - _LULL) / wave.volleys
        for volley, kind in zip(range(wave.volleys), cycle(wave.kinds.split())):
            yield from [(number * WAVE_SECONDS + 0.5 + volley * gap, kind)] * wave.ships
