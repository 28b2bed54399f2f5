"""The part of each phase of Pocket Life that works on whole words, in one band of rows."""

from typing import NamedTuple

from engine.bits.grid import ZERO, Grid, seal, spread
from engine.bits.jit import inline, routine
from engine.bits.machine import Word, as_int
from engine.bits.neighbors import any_neighbor, apply_rule, count_neighbors, neighbor_towards
from engine.bits.squares import find_in_rows, has, meet, neighbor, put, words_in_use
from engine.pocket.state import Planes, Squarewise, draw_headings, is_bonded, timers_ending


class Switches(NamedTuple):
    """The rules as kernels take them."""

    life: int
    neutral_for_all: int
    neutral_for_parent: int
    immunity: int
    neutral_turns: int


@inline
def leave_out_neutrals(p: Planes, grid: Grid, top: int, bottom: int, rules: Switches) -> None:
    seal(p.field, grid, top, bottom)
    for i in range(top * grid.stride, bottom * grid.stride):
        p.counted[i] = p.field[i] & ~(p.neutral[i] & spread(rules.neutral_for_all))
    seal(p.counted, grid, top, bottom)


@routine
def decide_life(p: Planes, grid: Grid, top: int, bottom: int, rules: Switches) -> None:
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
def commit_life(
    p: Planes, grid: Grid, top: int, bottom: int, numbers: Squarewise, key: int, generation: int
) -> None:
    """Phase 2, and the count that phase 3 begins with."""
    start, stop = top * grid.stride, bottom * grid.stride
    for i in words_in_use(p.undrawn, p.lived, start, stop):
        draw_headings(p, grid, as_int(i), key)
    if meet(p.neutral, p.neutral, start, stop):
        for i in words_in_use(p.neutral, p.neutral, start, stop):
            p.neutral[i] &= p.field[i] & p.lived[i] & ~timers_ending(grid, numbers, as_int(i), generation)
    for i in range(start, stop):
        lived, count = p.lived[i], count_neighbors(p.lived, i, grid.stride)
        p.undrawn[i] = lived & ~p.field[i]
        p.carrying[i] &= lived & p.field[i]
        p.lone[i] = lived & count.ones & ~(count.twos | count.fours)
    seal(p.lone, grid, top, bottom)


@inline
def propose(p: Planes, grid: Grid, top: int, bottom: int) -> None:
    """Phase 3. A lone cell that touches another lone cell is half of a mutual pair."""
    for i in range(top * grid.stride, bottom * grid.stride):
        p.proposing[i] = p.lone[i] & ~any_neighbor(p.lone, i, grid.stride)
    seal(p.proposing, grid, top, bottom)


@inline
def swallow(p: Planes, grid: Grid, top: int, bottom: int) -> None:
    """The start of phase 4: every proposer leaves the field. `fill_pockets` returns those with no room."""
    for i in range(top * grid.stride, bottom * grid.stride):
        p.unfiled[i] = p.lived[i] & any_neighbor(p.proposing, i, grid.stride)
        p.field[i] = p.lived[i] & ~p.proposing[i]
    for row in (top, bottom - 1):  # the margins at the sides have come with the words
        seal(p.field, grid, row, row + 1)
    for plane in (p.immune, p.deployed, p.claimant, p.tied):
        for i in range(top * grid.stride, bottom * grid.stride):
            plane[i] = ZERO


@routine
def look_ahead(p: Planes, grid: Grid, top: int, bottom: int) -> None:
    """The start of phase 5. Facing an empty square ends a parent's bond, and lets a claimant hope."""
    start, stop = top * grid.stride, bottom * grid.stride
    if meet(p.parent, p.parent, start, stop):
        for i in words_in_use(p.parent, p.parent, start, stop):
            p.parent[i] &= p.field[i] & _faces_a_cell(p, grid, as_int(i))
    if meet(p.carrying, p.carrying, start, stop):
        for i in words_in_use(p.carrying, p.carrying, start, stop):
            p.claimant[i] = p.carrying[i] & p.field[i]
            p.immune[i] = p.claimant[i] & ~_faces_a_cell(p, grid, as_int(i))


@inline
def _faces_a_cell(p: Planes, grid: Grid, i: int) -> Word:
    return neighbor_towards(p.field, i, grid.stride, p.heading_ones[i], p.heading_twos[i], p.heading_fours[i])
