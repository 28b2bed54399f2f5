"""One step of Pocket Life: the order of its stages."""

import numpy as np
from numba import prange

from engine.bits.grid import Grid, Stack, origin
from engine.bits.jit import parallel_kernel
from engine.bits.machine import as_int, pointers
from engine.bits.squares import count_both, find
from engine.pocket.hosts import bury_dead, claim_squares, fill_pockets, release
from engine.pocket.life import COMMIT, SWALLOW, Switches, run_stage
from engine.pocket.pool import Pool
from engine.pocket.state import Planes, Squarewise, heading_key


@parallel_kernel
def advance(
    bands: int,
    grid: Grid,
    stack: Stack,
    numbers: Squarewise,
    pool: Pool,
    rules: Switches,
    seed: int,
    generation: int,
    steps: int,
) -> tuple[Pool, bool, bool]:
    """Returns the pool, which may have grown; whether any cell was born; whether any proposed."""
    p = pointers(Planes, stack, origin(grid))
    start, stop = as_int(0), grid.height * grid.stride
    born = proposed = False
    carriers = np.empty(0, np.int32)
    for now in range(generation, generation + steps):
        key = heading_key(seed, now)
        for stage in range(SWALLOW + 1):
            if stage == COMMIT:  # before newborns can take the squares of what was swallowed last time
                pool = fill_pockets(find(p.unfiled, p.lived, grid), p, grid, numbers, pool, seed, now)
                carriers = bury_dead(find(p.carrying, p.carrying, grid), p, grid, numbers, pool)
            if bands == 1:
                run_stage(stage, as_int(0), bands, grid, stack, numbers, rules, key)
            else:
                for band in prange(bands):
                    run_stage(stage, as_int(band), bands, grid, stack, numbers, rules, key)
        born = born or count_both(p.undrawn, p.undrawn, start, stop) > 0  # before hosts draw any heading
        pool = fill_pockets(carriers, p, grid, numbers, pool, seed, now + 1)
        release(claim_squares(carriers, p, grid), p, grid, numbers, pool, rules.neutral_turns, now + 1)
        proposed = proposed or count_both(p.proposing, p.proposing, start, stop) > 0
    return pool, born, proposed
