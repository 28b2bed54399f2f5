"""Storage for the cells inside pockets.

A host's pockets are a linked list in pocket order, and a stored cell points to its own list, so
swallowing or releasing a tree of any depth moves one link. Records are handed out in order, which keeps
neighbors together, and are never handed back: a death costs nothing, and a full pool is compacted.
Record 0 stands for "no cell", and its `since` counts the records that have been asked for.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.bits.jit import inline, routine
from engine.bits.machine import add_atomically, as_int, prefetch
from engine.bits.squares import Squares, coordinates

RECORD = np.dtype(
    [
        ("since", np.int64),  # the generation that swallowed it
        ("first", np.int32),  # the cell in its lowest pocket
        ("next", np.int32),  # the cell in its host's next full pocket
        ("pocket", np.uint8),
        ("heading", np.uint8),
        ("timer", np.uint8),  # as it read at `since`, so that stored timers run at no cost
        ("origin", np.uint8),  # the direction from its host in which it stood
    ]
)
Pool: TypeAlias = Any  # an array of RECORD
AHEAD = 12  # a large world outgrows the processor's cache, so loops ask for memory so many turns early


def empty_pool(room: int = 0) -> Pool:
    pool = np.empty(1 + room, RECORD)
    pool[0] = 1, 0, 0, 0, 0, 0, 0
    return pool


def bytes_in_use(pool: Pool) -> NDArray[np.uint8]:
    """As bytes, records copy many times faster."""
    return np.asarray(pool[: pool["since"][0]].view(np.uint8))


def pool_from(in_use: NDArray[np.uint8], length: int) -> Pool:
    pool = np.empty(length, RECORD)
    pool.view(np.uint8)[: len(in_use)] = in_use
    return pool


@inline
def allocate(pool: Pool, cells: int) -> int:
    """The first of so many records in a row, or 0 if there is no room. Threads may ask at once."""
    start: int = add_atomically(pool, cells)
    return start if start + cells <= len(pool) else 0


@inline
def is_overdrawn(pool: Pool) -> bool:
    return bool(pool[0].since > len(pool))


@routine
def compact(pool: Pool, hosts: Squares, first: NDArray[np.int32], room: int) -> Pool:
    """The pool, or a larger one, with only what these hosts hold, and `room` to spare at least."""
    kept, count = np.empty(len(pool) + 1, RECORD), as_int(1)
    heads = np.empty(len(hosts), np.int32)
    for n in range(len(hosts)):
        x, y = coordinates(as_int(hosts[n]))
        heads[n] = first[y, x]
    for n in range(len(hosts)):
        prefetch(pool, as_int(heads[min(n + AHEAD, len(hosts) - 1)]))
        kept[count] = pool[heads[n]]
        x, y = coordinates(as_int(hosts[n]))
        first[y, x], count = count, count + 1
    done = 1
    while done < count:
        soon = kept[min(done + 2 * AHEAD, count - 1)]
        prefetch(pool, as_int(soon.first))
        prefetch(pool, as_int(soon.next))
        record = kept[done]
        record.first, count = _keep(pool, record.first, kept, count)
        record.next, count = _keep(pool, record.next, kept, count)
        done += 1
    kept[0] = pool[0]
    kept[0].since = count
    if len(pool) < 2 * count + room:
        pool = np.empty(9 * count // 4 + room, RECORD)
    for cell in range(count):
        pool[cell] = kept[cell]
    return pool


@inline
def _keep(pool: Pool, cell: int, kept: Pool, count: int) -> tuple[int, int]:
    """Returns the cell's new number and the new count. Copying "no cell" in vain is faster than a branch."""
    kept[count] = pool[cell]
    return count * (cell != 0), count + (cell != 0)


@inline
def lowest_empty(pool: Pool, first: int) -> tuple[int, int]:
    """The lowest empty pocket of a list (8 if it is full), and the cell in the pocket before that."""
    pocket, before, cell = 0, 0, first
    while cell and pool[cell].pocket == pocket:
        pocket, before, cell = pocket + 1, cell, pool[cell].next
    return pocket, before


@inline
def timer_now(pool: Pool, cell: int, generation: int) -> int:
    left: int = pool[cell].timer - (generation - pool[cell].since)
    return max(0, left)
