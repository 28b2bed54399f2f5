"""Phases 1 to 3 of Pocket Life, which work on whole words and so are shared out in bands."""

from typing import NamedTuple

from engine.bits.bands import band_rows
from engine.bits.grid import ZERO, Grid, Stack, origin, seal, spread
from engine.bits.jit import inline, routine
from engine.bits.machine import as_int, pointers
from engine.bits.neighbors import any_neighbor, apply_rule, count_neighbors
from engine.bits.squares import find_in_rows, has, neighbor, put
from engine.pocket.state import Planes, Squarewise, draw_headings, is_bonded, set_timer, timer_of

COUNT, DECIDE, COMMIT, PROPOSE, SWALLOW = range(5)


class Switches(NamedTuple):
    """The rules as kernels take them."""

    life: int
    neutral_for_all: int
    neutral_for_parent: int
    immunity: int
    neutral_turns: int


@routine
def run_stage(
    stage: int,
    band: int,
    bands: int,
    grid: Grid,
    stack: Stack,
    numbers: Squarewise,
    rules: Switches,
    key: int,
) -> None:
    p = pointers(Planes, stack, origin(grid))
    top, bottom = band_rows(grid, band, bands)
    if stage == COUNT:
        _leave_out_neutrals(p, grid, top, bottom, rules)
    elif stage == DECIDE:
        _decide_life(p, grid, top, bottom, rules)
    elif stage == COMMIT:
        _commit_life(p, grid, top, bottom, numbers, key)
    elif stage == PROPOSE:
        _propose(p, grid, top, bottom)
    else:
        _swallow(p, grid, top, bottom)


@inline
def _leave_out_neutrals(p: Planes, grid: Grid, top: int, bottom: int, rules: Switches) -> None:
    seal(p.field, grid, top, bottom)
    for i in range(top * grid.stride, bottom * grid.stride):
        p.counted[i] = p.field[i] & ~(p.neutral[i] & spread(rules.neutral_for_all))
    seal(p.counted, grid, top, bottom)


@routine
def _decide_life(p: Planes, grid: Grid, top: int, bottom: int, rules: Switches) -> None:
    """Phase 1."""
    for i in range(top * grid.stride, bottom * grid.stride):
        verdict = apply_rule(rules.life, p.field[i], count_neighbors(p.counted, i, grid.stride))
        immune = p.immune[i] & spread(rules.immunity)
        p.saved[i] = immune & ~verdict
        p.lived[i] = immune | verdict
    if rules.neutral_for_parent:
        for parent in find_in_rows(p.parent, p.field, grid, top, bottom):
            _judge_without_child(p, grid, as_int(parent), rules)
    seal(p.lived, grid, top, bottom)


@inline
def _judge_without_child(p: Planes, grid: Grid, parent: int, rules: Switches) -> None:
    count = -is_bonded(p, grid, parent)
    for direction in range(8):
        count += has(p.counted, grid, neighbor(grid, parent, direction))
    verdict = rules.life >> (9 + count)
    immune = has(p.immune, grid, parent) & rules.immunity
    put(p.saved, grid, parent, immune & ~verdict)
    put(p.lived, grid, parent, immune | verdict)


@routine
def _commit_life(p: Planes, grid: Grid, top: int, bottom: int, numbers: Squarewise, key: int) -> None:
    """Phase 2, and the count that phase 3 begins with."""
    for survivor in find_in_rows(p.undrawn, p.lived, grid, top, bottom):
        draw_headings(p, grid, as_int(survivor), key)
    for neutral in find_in_rows(p.neutral, p.neutral, grid, top, bottom):
        square = as_int(neutral)
        survives = has(p.field, grid, square) & has(p.lived, grid, square)
        set_timer(p, grid, numbers, square, (timer_of(p, grid, numbers, square) - 1) * survives)
    for i in range(top * grid.stride, bottom * grid.stride):
        lived, count = p.lived[i], count_neighbors(p.lived, i, grid.stride)
        p.undrawn[i] = lived & ~p.field[i]
        p.parent[i] &= lived & p.field[i]
        p.lone[i] = lived & count.ones & ~(count.twos | count.fours)
    seal(p.lone, grid, top, bottom)
    seal(p.parent, grid, top, bottom)


@inline
def _propose(p: Planes, grid: Grid, top: int, bottom: int) -> None:
    """Phase 3. A lone cell that touches another lone cell is half of a mutual pair."""
    for i in range(top * grid.stride, bottom * grid.stride):
        p.proposing[i] = p.lone[i] & ~any_neighbor(p.lone, i, grid.stride)
    seal(p.proposing, grid, top, bottom)


@inline
def _swallow(p: Planes, grid: Grid, top: int, bottom: int) -> None:
    """The start of phase 4: every proposer leaves the field. `fill_pockets` returns those with no room."""
    for i in range(top * grid.stride, bottom * grid.stride):
        p.unfiled[i] = p.lived[i] & any_neighbor(p.proposing, i, grid.stride)
        p.field[i] = p.lived[i] & ~p.proposing[i]
    for plane in (p.immune, p.deployed, p.claimant, p.tied):
        for i in range(top * grid.stride, bottom * grid.stride):
            plane[i] = ZERO
