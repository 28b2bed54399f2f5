"""The seeded generator behind soups and headings: SplitMix64, addressed and never advanced."""

import numpy as np
from numpy.typing import NDArray

from engine.bits.jit import inline, kernel
from engine.bits.machine import Word, as_int

_GAMMA = np.uint64(0x9E3779B97F4A7C15)
_FIRST_MIX = np.uint64(0xBF58476D1CE4E5B9)
_SECOND_MIX = np.uint64(0x94D049BB133111EB)


@inline
def draw(state: Word, n: int) -> Word:
    z: Word = np.uint64(state) + _GAMMA * np.uint64(n + 1)
    z = (z ^ z >> 30) * _FIRST_MIX
    z = (z ^ z >> 27) * _SECOND_MIX
    return z ^ z >> 31


def soup(width: int, height: int, density: float, seed: int) -> NDArray[np.bool_]:
    alive = np.empty((height, width), np.bool_)
    _fill_soup(alive, int(density * 2**24), seed)
    return alive


@kernel
def _fill_soup(alive: NDArray[np.bool_], threshold: int, seed: int) -> None:
    for y in range(alive.shape[0]):
        row = draw(draw(seed, 1), y)
        for x in range(alive.shape[1]):
            alive[y, x] = as_int(draw(row, x) >> 40) < threshold
