"""Phases 4 and 5 of Pocket Life: the work that goes one host at a time.

Each function touches only the squares of its hosts and those next to them, and hosts may come in any order.
"""

from engine.bits.grid import ONE, Grid, seal
from engine.bits.jit import inline
from engine.bits.machine import as_int, count_ones, lowest_one, prefetch
from engine.bits.squares import (
    NOWHERE,
    OFF,
    ON,
    Squares,
    coordinates,
    directions_of,
    has,
    locate,
    neighbor,
    put,
)
from engine.pocket.pool import AHEAD, Pool, allocate, lowest_empty
from engine.pocket.rules import POCKETS
from engine.pocket.state import (
    Planes,
    Squarewise,
    ahead_of,
    first_of,
    heading_key,
    heading_now,
    set_first,
    set_heading,
    set_timer,
    timer_of,
)


@inline
def fill_pockets(
    hosts: Squares, p: Planes, grid: Grid, numbers: Squarewise, pool: Pool, seed: int, generation: int
) -> None:
    """Phase 4 for unfiled hosts. It gives the same result early or late, and does nothing in a full pool."""
    wanted = 0
    for entry in hosts:
        wanted += count_ones(directions_of(p.proposing, grid, as_int(entry), OFF))
    cell, key = allocate(pool, wanted), heading_key(seed, generation)
    if not cell:
        return
    for n in range(len(hosts)):
        host, later = as_int(hosts[n]), _fetch_ahead(hosts, n, p, grid, numbers, pool)
        _fetch(
            neighbor(grid, later, lowest_one(directions_of(p.proposing, grid, later, OFF))), p, grid, numbers
        )
        put(p.unfiled, grid, host, OFF)
        heading, waiting = 0, directions_of(p.proposing, grid, host, OFF)
        if waiting & waiting - ONE:  # only several have an order
            heading = heading_now(p, grid, host, key)
            waiting = directions_of(p.proposing, grid, host, heading)
        while waiting:
            record = pool[cell]
            record.since, record.origin = generation, heading + lowest_one(waiting) & 7
            proposer = neighbor(grid, host, as_int(record.origin))
            record.heading = heading_now(p, grid, proposer, key)
            record.timer = timer_of(p, grid, numbers, proposer, generation)
            _take_in(proposer, cell, host, p, grid, numbers, pool)
            waiting, cell = waiting & waiting - ONE, cell + 1


@inline
def _take_in(
    proposer: int, cell: int, host: int, p: Planes, grid: Grid, numbers: Squarewise, pool: Pool
) -> None:
    """Link a proposer's record into the lowest empty pocket. If there is none, it is back on the field."""
    first, record = first_of(p, grid, numbers, host), pool[cell]
    record.pocket, before = lowest_empty(pool, first)
    if record.pocket == POCKETS:
        put(p.field, grid, proposer, ON)
        row = coordinates(proposer)[1]
        seal(p.field, grid, row, row + 1)
        return
    record.first = first_of(p, grid, numbers, proposer)
    put(p.carrying, grid, proposer, OFF)
    if before:
        record.next, pool[before].next = pool[before].next, cell
    else:
        record.next = first
        set_first(p, grid, numbers, host, cell)


@inline
def claim_squares(hosts: Squares, p: Planes, grid: Grid) -> None:
    """Phase 5, for claimants with no cell ahead. `immune` marks them until their claims fail.

    A square vacated in this step touches no cell but its host, so no unfiled host's intake is ever claimed.
    """
    for entry in hosts:
        target = ahead_of(p, grid, as_int(entry))
        if target == NOWHERE:
            put(p.immune, grid, as_int(entry), OFF)
        else:
            put(p.tied, grid, target, has(p.deployed, grid, target))
            put(p.deployed, grid, target, ON)


@inline
def release(
    hosts: Squares, p: Planes, grid: Grid, numbers: Squarewise, pool: Pool, turns: int, generation: int
) -> None:
    """Phase 5 ends: each claim that is not tied puts a child on the field."""
    for n in range(len(hosts)):
        host, later = as_int(hosts[n]), _fetch_ahead(hosts, n, p, grid, numbers, pool)
        _fetch(ahead_of(p, grid, later), p, grid, numbers)
        target = ahead_of(p, grid, host)
        if has(p.tied, grid, target):
            put(p.deployed, grid, target, OFF)
            put(p.immune, grid, host, OFF)
            continue
        child = pool[_unlink_lowest(host, p, grid, numbers, pool, generation)]
        put(p.parent, grid, host, ON)
        put(p.field, grid, target, ON)
        set_heading(p, grid, target, as_int(child.heading))
        set_timer(p, grid, numbers, target, turns, generation)
        set_first(p, grid, numbers, target, as_int(child.first))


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
def _fetch_ahead(hosts: Squares, n: int, p: Planes, grid: Grid, numbers: Squarewise, pool: Pool) -> int:
    """Ask for the list of a host that comes soon, and for the square of a later one, which is returned."""
    last = len(hosts) - 1
    soon, later = as_int(hosts[min(n + AHEAD, last)]), as_int(hosts[min(n + 2 * AHEAD, last)])
    prefetch(pool, first_of(p, grid, numbers, soon))
    x, y = coordinates(later)
    prefetch(numbers.first, y * grid.width + x)
    return later


@inline
def _fetch(square: int, p: Planes, grid: Grid, numbers: Squarewise) -> None:
    x, y = coordinates(square)
    prefetch(numbers.first, y * grid.width + x)
    prefetch(numbers.expiry, y * grid.width + x)
    i = locate(grid, square)[0]
    for plane in (
        p.field,
        p.heading_ones,
        p.heading_twos,
        p.heading_fours,
        p.neutral,
        p.carrying,
        p.undrawn,
        p.tied,
    ):
        prefetch(plane, i)
