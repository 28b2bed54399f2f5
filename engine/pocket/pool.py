"""Storage for the cells inside pockets.

A host's pockets are a linked list in pocket order, and a stored cell points to its own list, so
swallowing or releasing a tree of any depth moves one link. Record 0 stands for "no cell" and keeps the
books: its `next` starts the list of free records and its `first` counts them.
"""

from typing import Any, TypeAlias

import numpy as np

from engine.bits.jit import inline, routine
from engine.bits.machine import as_int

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


def empty_pool() -> Pool:
    return np.zeros(1, RECORD)


@routine
def reserve(pool: Pool, cells: int) -> Pool:
    """The pool itself if it has room for this many more cells, else a larger one."""
    if pool[0].first >= cells:
        return pool
    larger = np.empty(len(pool) + max(cells, len(pool) // 2), RECORD)
    for cell in range(len(pool)):
        larger[cell] = pool[cell]
    for cell in range(len(larger) - 1, len(pool) - 1, -1):
        free(larger, cell)
    return larger


@inline
def allocate(pool: Pool) -> int:
    cell: int = pool[0].next
    pool[0].next = pool[cell].next
    pool[0].first -= 1
    return cell


@inline
def free(pool: Pool, cell: int) -> None:
    pool[cell].next = pool[0].next
    pool[0].next = cell
    pool[0].first += 1


@inline
def free_all(pool: Pool, cell: int) -> None:
    """Free a list and all within it. Hoisting each child in front of its holder needs no stack."""
    while cell:
        child = pool[cell].first
        if child:
            pool[cell].first = pool[child].next
            pool[child].next = cell
            cell = child
        else:
            following = pool[cell].next
            free(pool, as_int(cell))
            cell = following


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
