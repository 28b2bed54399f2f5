"""Pocket cells as tables and as trees, for saving, comparing and looking at."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.bits.jit import kernel
from engine.bits.plane import Coordinates
from engine.errors import BadInput
from engine.pocket.pool import RECORD, Pool, timer_now
from engine.pocket.rules import HEADINGS, POCKETS

MAX_JSON_DEPTH = 200
Numbers = NDArray[Any]


class Visible(NamedTuple):
    """Visible cells, one entry in each column for each."""

    xs: Coordinates
    ys: Coordinates
    heading: Numbers
    timer: Numbers
    immune: Numbers
    deployed: Numbers
    bonded: Numbers
    first: Numbers  # its list in the pool


class Stored(NamedTuple):
    """Stored cells. Visible cells are numbered from 0 in row order, and these go on from there."""

    holder: Numbers  # always lower than the cell's own number
    pocket: Numbers
    heading: Numbers
    timer: Numbers


@dataclass(frozen=True, eq=False)
class StoredCell:
    """One cell in a pocket, read from the pool as far down as someone cares to look."""

    pool: Pool
    record: int
    generation: int

    @property
    def heading(self) -> int:
        return int(self.pool["heading"][self.record])

    @property
    def timer(self) -> int:
        return max(0, int(self.pool["timer"][self.record]) - self.age)

    @property
    def age(self) -> int:
        """Steps since it was swallowed."""
        return self.generation - int(self.pool["since"][self.record])

    @property
    def origin(self) -> int:
        return int(self.pool["origin"][self.record])

    @property
    def pockets(self) -> "Pockets":
        return read_pockets(self.pool, int(self.pool["first"][self.record]), self.generation)


Pockets = tuple[StoredCell | None, ...]


def read_pockets(pool: Pool, cell: int, generation: int) -> Pockets:
    pockets: list[StoredCell | None] = [None] * POCKETS
    while cell:
        pockets[pool["pocket"][cell]] = StoredCell(pool, cell, generation)
        cell = int(pool["next"][cell])
    return tuple(pockets)


def full_pockets(pool: Pool, first: Numbers) -> Numbers:
    """For each list, a number whose bit `k` says that pocket `k` is full."""
    full = np.zeros(len(first), np.int32)
    while first.any():
        full |= (first > 0) << pool["pocket"][first].astype(np.int32)
        first = pool["next"][first] * (first > 0)
    return full


def list_stored(pool: Pool, first: Numbers, generation: int) -> Stored:
    """All that the visible cells with these lists hold, level by level."""
    records, holder, timer = np.empty((3, len(pool) - 1 - pool["first"][0]), np.int32)
    _walk(pool, first, generation, records, holder, timer)
    return Stored(holder, pool["pocket"][records], pool["heading"][records], timer)


@kernel
def _walk(
    pool: Pool, first: Numbers, generation: int, records: Numbers, holder: Numbers, timer: Numbers
) -> None:
    n = 0
    for number in range(len(first) + len(records)):
        cell = first[number] if number < len(first) else pool[records[number - len(first)]].first
        while cell:
            records[n], holder[n], timer[n] = cell, number, timer_now(pool, cell, generation)
            cell = pool[cell].next
            n += 1


def build_pool(stored: Stored, visible: int, generation: int) -> tuple[Pool, Numbers]:
    """The inverse of `list_stored`: a pool, and the list of each visible cell."""
    pool = np.zeros(len(stored.holder) + 1, RECORD)
    cells = pool[1:]
    cells["pocket"], cells["heading"], cells["timer"] = stored.pocket, stored.heading, stored.timer
    cells["since"] = generation
    order = np.lexsort((stored.pocket, stored.holder))
    follows = np.diff(stored.holder[order], prepend=-1) == 0
    cells["next"][order[:-1][follows[1:]]] = order[follows] + 1
    first = np.zeros(visible + len(cells), np.int32)
    first[stored.holder[order[~follows]]] = order[~follows] + 1
    cells["first"] = first[visible:]
    return pool, first[:visible]


def nested_records(visible: Visible, stored: Stored) -> Iterator[dict[str, Any]]:
    """The visible cells as plain data, each with what it holds inside it."""

    def record(heading: int, timer: int, pockets: list[Any]) -> dict[str, Any]:
        return {"heading": HEADINGS[heading], "neutral": timer, "pockets": pockets}

    empty = [None] * POCKETS
    held: dict[int, list[Any]] = {}
    depths: dict[int, int] = {}
    rows = zip(*(column[::-1].tolist() for column in stored), strict=True)
    for back, (holder, pocket, heading, timer) in enumerate(rows, 1):
        number = len(visible.xs) + len(stored.holder) - back
        held.setdefault(holder, empty.copy())[pocket] = record(heading, timer, held.pop(number, empty))
        depths[holder] = max(depths.get(holder, 0), depths.pop(number, 0) + 1)
    if max(depths.values(), default=0) > MAX_JSON_DEPTH:
        raise BadInput(
            f"pockets nest {max(depths.values())} deep, and JSON stops at {MAX_JSON_DEPTH};"
            " use -o OUT.toml, which lists cells flat"
        )
    cells = enumerate(zip(*(column.tolist() for column in visible[:4]), strict=True))
    return (
        {"x": x, "y": y, **record(heading, timer, held.get(n, empty))} for n, (x, y, heading, timer) in cells
    )
