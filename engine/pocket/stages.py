"""One step of Pocket Life as a row of stages. All cores finish one before any begins the next."""

from functools import cache
from typing import NamedTuple

from engine.bits.grid import Grid, Stack, make_grid, make_stack, origin
from engine.bits.jit import address_of
from engine.bits.machine import pointers
from engine.bits.squares import find_in_rows, meet
from engine.pocket.hosts import claim_squares, fill_pockets, release
from engine.pocket.pool import Pool, empty_pool
from engine.pocket.state import Planes, Squarewise, heading_key, make_squarewise
from engine.pocket.words import (
    Switches,
    commit_life,
    decide_life,
    leave_out_neutrals,
    look_ahead,
    propose,
    swallow,
)

COUNT, DECIDE, COMMIT, PROPOSE, SWALLOW, CLAIM, RELEASE = range(7)
WITH_HOSTS = DECIDE, SWALLOW, CLAIM, RELEASE


class Share(NamedTuple):
    """Part of a stage: the rows whose words it does, and those whose hosts it does."""

    stage: int
    top: int
    bottom: int
    hosts_top: int
    hosts_bottom: int


@cache
def stage_address() -> int:
    """That of `_run_stage`, for `call_at`."""
    grid = make_grid(8, 8, wraps=True)
    world = grid, make_stack(1, grid), make_squarewise(8, 8), empty_pool(), Switches(0, 0, 0, 0, 0), 0, 0
    return address_of(_run_stage, Share(0, 0, 0, 0, 0), *world)


def _run_stage(
    share: Share,
    grid: Grid,
    stack: Stack,
    numbers: Squarewise,
    pool: Pool,
    rules: Switches,
    seed: int,
    now: int,
) -> bool:
    p = pointers(Planes, stack, origin(grid))
    stage, top, bottom, hosts_top, hosts_bottom = share
    if top == bottom:
        pass
    elif stage == COUNT:
        leave_out_neutrals(p, grid, top, bottom, rules)
    elif stage == DECIDE:
        decide_life(p, grid, top, bottom, rules)
    elif stage == COMMIT:
        commit_life(p, grid, top, bottom, numbers, heading_key(seed, now), now + 1)
    elif stage == PROPOSE:
        propose(p, grid, top, bottom)
    elif stage == SWALLOW:
        swallow(p, grid, top, bottom)
    elif stage == CLAIM:
        look_ahead(p, grid, top, bottom)

    if stage == DECIDE:  # the last step's new hosts are filed now that they have survived
        plane, also = p.unfiled, p.lived
    elif stage == SWALLOW:  # carriers cannot wait, as they may be full
        plane, also = p.unfiled, p.carrying
    else:
        plane = also = p.immune
    if stage in WITH_HOSTS and meet(plane, also, hosts_top * grid.stride, hosts_bottom * grid.stride):
        hosts = find_in_rows(plane, also, grid, hosts_top, hosts_bottom)
        if stage == CLAIM:
            claim_squares(hosts, p, grid)
        elif stage == RELEASE:
            release(hosts, p, grid, numbers, pool, rules.neutral_turns, now + 1)
        else:
            fill_pockets(hosts, p, grid, numbers, pool, seed, now if stage == DECIDE else now + 1)
    return True
