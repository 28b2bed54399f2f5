"""Phases 4 and 5 of Pocket Life, and the death of hosts: the work that goes one host at a time."""

from engine.bits.grid import ONE, Grid
from engine.bits.jit import inline, routine
from engine.bits.machine import as_int, lowest_one
from engine.bits.squares import NOWHERE, OFF, ON, Squares, directions_of, has, neighbor, put
from engine.pocket.pool import Pool, allocate, free, free_all, lowest_empty, reserve
from engine.pocket.rules import POCKETS
from engine.pocket.state import (
    Planes,
    Squarewise,
    ahead_of,
    draw_headings,
    first_of,
    heading_key,
    heading_of,
    set_first,
    set_heading,
    set_timer,
    timer_of,
)

_MOST_PROPOSERS = 4  # they cannot touch each other


@routine
def fill_pockets(
    hosts: Squares, p: Planes, grid: Grid, numbers: Squarewise, pool: Pool, seed: int, generation: int
) -> Pool:
    """Phase 4 for those of `hosts` that are unfiled. It gives the same result early or late."""
    waiting = 0
    for host in hosts:
        waiting += has(p.unfiled, grid, as_int(host))
    pool = reserve(pool, _MOST_PROPOSERS * waiting)
    key = heading_key(seed, generation)
    for host in hosts:
        if has(p.unfiled, grid, as_int(host)):
            _take_proposers(as_int(host), p, grid, numbers, pool, key, generation)
    return pool


@inline
def _take_proposers(
    host: int, p: Planes, grid: Grid, numbers: Squarewise, pool: Pool, key: int, generation: int
) -> None:
    put(p.unfiled, grid, host, OFF)
    draw_headings(p, grid, host, key)
    heading = heading_of(p, grid, host)
    waiting = directions_of(p.proposing, grid, host, heading)
    while waiting:
        direction = heading + lowest_one(waiting)
        waiting &= waiting - ONE
        proposer = neighbor(grid, host, direction)
        first = first_of(p, grid, numbers, host)
        pocket, before = lowest_empty(pool, first)
        if pocket == POCKETS:
            put(p.field, grid, proposer, ON)
            continue
        cell = _lift(proposer, p, grid, numbers, pool, key)
        pool[cell].since, pool[cell].pocket, pool[cell].origin = generation, pocket, direction & 7
        if before:
            pool[cell].next, pool[before].next = pool[before].next, cell
        else:
            pool[cell].next = first
            set_first(p, grid, numbers, host, cell)


@inline
def _lift(square: int, p: Planes, grid: Grid, numbers: Squarewise, pool: Pool, key: int) -> int:
    """Move a cell's details off its square and into a new record."""
    draw_headings(p, grid, square, key)
    cell = as_int(allocate(pool))
    pool[cell].heading = heading_of(p, grid, square)
    pool[cell].timer = timer_of(p, grid, numbers, square)
    pool[cell].first = first_of(p, grid, numbers, square)
    for plane in (p.neutral, p.carrying, p.parent):
        put(plane, grid, square, OFF)
    return cell


@routine
def bury_dead(hosts: Squares, p: Planes, grid: Grid, numbers: Squarewise, pool: Pool) -> Squares:
    """Free what the hosts that did not survive Life held, and return the others."""
    survivors = 0
    for entry in hosts:
        host = as_int(entry)
        if has(p.field, grid, host) & has(p.lived, grid, host):
            hosts[survivors] = host
            survivors += 1
        else:
            empty_pockets(host, p, grid, numbers, pool)
    return hosts[:survivors]


@inline
def empty_pockets(host: int, p: Planes, grid: Grid, numbers: Squarewise, pool: Pool) -> None:
    free_all(pool, first_of(p, grid, numbers, host))
    put(p.carrying, grid, host, OFF)


@routine
def claim_squares(hosts: Squares, p: Planes, grid: Grid) -> Squares:
    """Phase 5 begins, for the hosts that held something before. Returns those whose square is empty.

    A square vacated in this step touches no cell but its host, so no unfiled host's intake is ever claimed.
    """
    claims = 0
    for entry in hosts:
        host = as_int(entry)
        if not has(p.field, grid, host):
            continue
        put(p.claimant, grid, host, ON)
        target = ahead_of(p, grid, host)
        if target == NOWHERE or has(p.field, grid, target):
            continue
        put(p.tied, grid, target, has(p.deployed, grid, target))
        put(p.deployed, grid, target, ON)
        hosts[claims] = host
        claims += 1
    return hosts[:claims]


@routine
def release(
    hosts: Squares, p: Planes, grid: Grid, numbers: Squarewise, pool: Pool, turns: int, generation: int
) -> None:
    """Phase 5 ends: each claim that is not tied puts a child on the field."""
    for entry in hosts:
        host = as_int(entry)
        target = ahead_of(p, grid, host)
        if has(p.tied, grid, target):
            put(p.deployed, grid, target, OFF)
            continue
        child = _unlink_lowest(host, p, grid, numbers, pool, generation)
        put(p.field, grid, target, ON)
        set_heading(p, grid, target, as_int(pool[child].heading))
        set_timer(p, grid, numbers, target, turns)
        set_first(p, grid, numbers, target, as_int(pool[child].first))
        free(pool, child)
        end_old_bonds(target, p, grid)
        put(p.parent, grid, host, ON)
        put(p.immune, grid, host, ON)


@inline
def _unlink_lowest(host: int, p: Planes, grid: Grid, numbers: Squarewise, pool: Pool, generation: int) -> int:
    """Take out the cell in the lowest pocket that was not filled in this step."""
    before, cell = 0, first_of(p, grid, numbers, host)
    while pool[cell].since == generation:
        before, cell = cell, pool[cell].next
    if before:
        pool[before].next = pool[cell].next
    else:
        set_first(p, grid, numbers, host, as_int(pool[cell].next))
    return cell


@inline
def end_old_bonds(square: int, p: Planes, grid: Grid) -> None:
    """A cell that once released into this square is no parent to the cell that is there now."""
    parents = directions_of(p.parent, grid, square, as_int(0))
    while parents:
        direction = lowest_one(parents)
        parents &= parents - ONE
        other = neighbor(grid, square, direction)
        faces_here = heading_of(p, grid, other) == direction ^ 4
        put(p.parent, grid, other, has(p.parent, grid, other) & ~as_int(faces_here))
