"""One step of Pivot Life: a function for each phase."""

from typing import NamedTuple

import numpy as np
from numba import prange
from numpy.typing import NDArray

from engine.bits.bands import band_rows
from engine.bits.grid import Grid, Measures, Stack, origin, seal
from engine.bits.jit import inline, kernel, routine
from engine.bits.machine import Word, Words, as_int, count_ones, load_two_bytes, pointers, store_two_bytes
from engine.bits.neighbors import apply_rule, count_neighbors
from engine.bits.squares import OFF, has, put, read_block, set_bits, square_at

Turns = NDArray[np.uint16]  # see `turn_table`

_STAGES = 3
_AROUND_THE_PIVOT = 0b111_101_111


class Planes(NamedTuple):
    """The planes of a Pivot world: its field, then the trace of its last step."""

    field: Words
    frozen: Words  # the field before the last step; the two trade places in odd generations
    provisional: Words
    candidates: Words
    accepted: Words
    blocked: Words  # candidates on the outermost ring; only a bounded world has this plane


@kernel
def advance(
    bands: int,
    measures: Measures,
    stack: Stack,
    life: int,
    triggers: int,
    turns: Turns,
    generation: int,
    steps: int,
) -> None:
    grid = Grid(*measures)
    for now in range(generation, generation + steps):
        for stage in range(_STAGES):
            if bands == 1:
                _run_stage(stage, as_int(0), bands, grid, stack, life, triggers, turns, now)
            else:
                for band in prange(bands):
                    _run_stage(stage, as_int(band), bands, grid, stack, life, triggers, turns, now)


@routine
def _run_stage(
    stage: int,
    band: int,
    bands: int,
    grid: Grid,
    stack: Stack,
    life: int,
    triggers: int,
    turns: Turns,
    now: int,
) -> None:
    p = pointers(Planes, stack, origin(grid))
    if not now & 1:
        p = Planes(p.frozen, p.field, p.provisional, p.candidates, p.accepted, p.blocked)
    top, bottom = band_rows(grid, band, bands)
    if stage == 0:
        _live_and_nominate(p, grid, top, bottom, life, triggers)
    elif stage == 1:
        _settle_claims(p, grid, top, bottom, len(stack) == len(p))  # see `Planes.blocked`
    else:
        _transform(p, grid, top, bottom, turns)


@inline
def _live_and_nominate(p: Planes, grid: Grid, top: int, bottom: int, life: int, triggers: int) -> None:
    """Phases 1 and 2, which read the same counts."""
    for i in range(top * grid.stride, bottom * grid.stride):
        alive, count = p.frozen[i], count_neighbors(p.frozen, i, grid.stride)
        p.provisional[i] = p.field[i] = apply_rule(life, alive, count)
        p.candidates[i] = apply_rule(triggers, alive, count)
    seal(p.provisional, grid, top, bottom)
    seal(p.candidates, grid, top, bottom)


@inline
def _settle_claims(p: Planes, grid: Grid, top: int, bottom: int, is_bounded: bool) -> None:
    """Phase 3: accept each candidate that has no other within two squares."""
    for i in range(top * grid.stride, bottom * grid.stride):
        same_column = _above_or_below(p.candidates, i, grid.stride)
        here = same_column | p.candidates[i]
        west = _above_or_below(p.candidates, i - 1, grid.stride) | p.candidates[i - 1]
        east = _above_or_below(p.candidates, i + 1, grid.stride) | p.candidates[i + 1]
        other_columns = (here << 1 | west >> 63) | (here << 2 | west >> 62)
        other_columns |= (here >> 1 | east << 63) | (here >> 2 | east << 62)
        p.accepted[i] = p.candidates[i] & ~(same_column | other_columns)
    if is_bounded:
        _block_outer_ring(p, grid, top, bottom)
    seal(p.accepted, grid, top, bottom)


@inline
def _above_or_below(plane: Words, i: int, stride: int) -> Word:
    return plane[i - 2 * stride] | plane[i - stride] | plane[i + stride] | plane[i + 2 * stride]


@inline
def _block_outer_ring(p: Planes, grid: Grid, top: int, bottom: int) -> None:
    for y in range(top, bottom):
        for x in range(0, grid.width, 1 if y == 0 or y == grid.height - 1 else grid.width - 1):
            put(p.blocked, grid, square_at(x, y), has(p.candidates, grid, square_at(x, y)))
            put(p.accepted, grid, square_at(x, y), OFF)


@routine
def _transform(p: Planes, grid: Grid, top: int, bottom: int, turns: Turns) -> None:
    """Phase 4. A band writes only its own rows, so a pivot on a border or a seam acts from both sides."""
    pitch = 8 * grid.stride
    for pivot in set_bits(p.accepted, p.accepted, (top - 1) * grid.stride, (bottom + 1) * grid.stride):
        byte, shift = ((pivot - 1) >> 3) - pitch, (pivot - 1) & 7
        count = count_ones(np.uint64(read_block(p.frozen, byte, shift, pitch) & _AROUND_THE_PIVOT))
        block = read_block(p.provisional, byte, shift, pitch)
        changes = block ^ turns[np.uint64(count), np.uint64(block)]
        for row in range(3):
            at = byte + row * pitch
            if top * pitch <= at < bottom * pitch:
                store_two_bytes(p.field, at, load_two_bytes(p.field, at) ^ (changes >> 3 * row & 7) << shift)
    seal(p.field, grid, top, bottom)
