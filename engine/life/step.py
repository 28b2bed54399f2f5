"""One step of plain Life."""

from typing import NamedTuple

from numba import prange

from engine.bits.bands import band_rows
from engine.bits.grid import Grid, Measures, Stack, origin, seal
from engine.bits.jit import kernel, routine
from engine.bits.machine import Words, as_int, pointers
from engine.bits.neighbors import apply_rule, count_neighbors


class Planes(NamedTuple):
    """The planes of a Life world."""

    field: Words
    frozen: Words  # the field before the last step; the two trade places in odd generations


@kernel
def advance(bands: int, measures: Measures, stack: Stack, rule: int, generation: int, steps: int) -> None:
    grid = Grid(*measures)
    for now in range(generation, generation + steps):
        if bands == 1:
            _live(as_int(0), bands, grid, stack, rule, now)
        else:
            for band in prange(bands):
                _live(as_int(band), bands, grid, stack, rule, now)


@routine
def _live(band: int, bands: int, grid: Grid, stack: Stack, rule: int, generation: int) -> None:
    p = pointers(Planes, stack, origin(grid))
    field, frozen = (p.field, p.frozen) if generation & 1 else (p.frozen, p.field)
    top, bottom = band_rows(grid, band, bands)
    for i in range(top * grid.stride, bottom * grid.stride):
        field[i] = apply_rule(rule, frozen[i], count_neighbors(frozen, i, grid.stride))
    seal(field, grid, top, bottom)
