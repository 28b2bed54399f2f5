"""Running the stages of Pocket Life: sharing each between cores, and keeping room in the pool."""

from typing import Any

from numba import prange

from engine.bits.bands import band_rows
from engine.bits.grid import Grid, Measures, Stack, origin
from engine.bits.jit import kernel
from engine.bits.machine import as_int, call_at, pointers
from engine.bits.squares import OFF, find, meet
from engine.pocket.pool import Pool, compact, is_overdrawn
from engine.pocket.stages import PROPOSE, RELEASE, WITH_HOSTS, Share
from engine.pocket.state import Planes, Squarewise
from engine.pocket.words import Switches

_BIRTHS = 2**9 - 1  # of a Life rule's bits
_WORDS_TO_A_SPARE_RECORD = 16  # compacting searches the whole world, so a large one must need it seldom


@kernel
def advance(
    bands: int,
    measures: Measures,
    stack: Stack,
    squarewise: tuple[Any, Any],
    pool: Pool,
    switches: tuple[int, ...],
    seed: int,
    generation: int,
    steps: int,
    run: int,
) -> tuple[Pool | None, bool, bool]:
    """Returns the pool if it was compacted; whether any cell was born; whether any proposed.

    `run` is the `stage_address`. Named tuples come as plain ones, which cost far less to pass.
    """
    grid, numbers, rules = Grid(*measures), Squarewise(*squarewise), Switches(*switches)
    p, height = pointers(Planes, stack, origin(grid)), grid.height
    compacted, born, proposed = None, False, False
    for now in range(generation, generation + steps):
        for stage in range(RELEASE + 1):
            used, faults = pool[0].since, 0
            if bands == 1:
                share = Share(stage, OFF, height, OFF, height)
                faults += call_at(run, (share, grid, stack, numbers, pool, rules, seed, now))
            else:
                # A host reaches into the rows beside it, so those in a band's first and last rows go alone.
                for band in prange(bands):
                    top, bottom = band_rows(grid, as_int(band), bands)
                    inner = Share(stage, top, bottom, top + 1, bottom - 1)
                    faults += call_at(run, (inner, grid, stack, numbers, pool, rules, seed, now))
                for edge in range(2 * bands if stage in WITH_HOSTS else 0):
                    row = band_rows(grid, edge // 2, bands)[edge & 1] - (edge & 1)
                    share = Share(stage, OFF, OFF, row, row + 1)
                    faults += call_at(run, (share, grid, stack, numbers, pool, rules, seed, now))
            if is_overdrawn(pool):  # so some hosts are still unfiled
                room = pool[0].since - used + height * grid.stride // _WORDS_TO_A_SPARE_RECORD
                pool = compacted = compact(pool, find(p.carrying, p.carrying, grid), numbers.first, room)
                share = Share(stage, OFF, OFF, OFF, height)
                faults += call_at(run, (share, grid, stack, numbers, pool, rules, seed, now))
            if faults:
                raise MemoryError  # all that a stage can raise
            if stage == PROPOSE:
                span = height * grid.stride
                born = born or (rules.life & _BIRTHS != 0 and meet(p.undrawn, p.undrawn, OFF, span))
                proposed = proposed or meet(p.proposing, p.proposing, OFF, span)
    return compacted, born, proposed
