"""What Pocket cells are and hold, as tables and as trees, for saving, comparing and looking at."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.bits.jit import kernel
from engine.bits.plane import Coordinates
from engine.errors import BadInput
from engine.pocket.pool import Pool, allocate, timer_now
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
    full: Numbers  # bit `k` says that pocket `k` is full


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
    record: Any  # a `RECORD`
    generation: int

    @property
    def heading(self) -> int:
        return int(self.record["heading"])

    @property
    def timer(self) -> int:
        return max(0, int(self.record["timer"]) - self.age)

    @property
    def age(self) -> int:
        """Steps since it was swallowed."""
        return self.generation - int(self.record["since"])

    @property
    def origin(self) -> int:
        return int(self.record["origin"])

    @property
    def pockets(self) -> "Pockets":
        records, cell = [], self.record["first"]
        while cell:
            records.append(self.pool[cell])
            cell = records[-1]["next"]
        return as_pockets(records, self.pool, self.generation)


Pockets = tuple[StoredCell | None, ...]


def as_pockets(records: Iterable[Any], pool: Pool, generation: int) -> Pockets:
    by_pocket = {int(record["pocket"]): StoredCell(pool, record, generation) for record in records}
    return tuple(map(by_pocket.get, range(POCKETS)))


def list_stored(pool: Pool, first: Numbers, generation: int) -> Stored:
    """All that the visible cells with these lists hold, level by level."""
    room = np.empty((3, len(pool)), np.int32)  # what is never written takes no memory
    records, holder, timer = room[:, : _walk(pool, first, generation, *room)]
    return Stored(holder.copy(), pool["pocket"][records], pool["heading"][records], timer.astype(np.uint8))


@kernel
def _walk(
    pool: Pool, first: Numbers, generation: int, records: Numbers, holder: Numbers, timer: Numbers
) -> int:
    n = number = 0
    while number < len(first) + n:
        cell = first[number] if number < len(first) else pool[records[number - len(first)]].first
        while cell:
            records[n], holder[n], timer[n] = cell, number, timer_now(pool, cell, generation)
            cell = pool[cell].next
            n += 1
        number += 1
    return n


def store(pool: Pool, stored: Stored, visible: int, generation: int) -> Numbers:
    """The inverse of `list_stored`: add these cells to a pool with room. Returns each visible cell's list."""
    first = np.zeros(visible + len(stored.holder), np.int32)
    _store(pool, np.array(stored, np.int32), first, generation)
    return first[:visible]


@kernel
def _store(pool: Pool, stored: Numbers, first: Numbers, generation: int) -> None:
    """Goes from the last row up, so that a cell's own list is whole by the time that it is stored."""
    rows = stored.shape[1]
    start = allocate(pool, rows)
    for row in range(rows - 1, -1, -1):
        holder, pocket, cell = stored[0, row], stored[1, row], start + row
        before, after = 0, first[holder]
        while after and pool[after].pocket < pocket:
            before, after = after, pool[after].next
        record = pool[cell]
        record.since, record.first, record.next = generation, first[len(first) - rows + row], after
        record.pocket, record.heading, record.timer, record.origin = pocket, stored[2, row], stored[3, row], 0
        if before:
            pool[before].next = cell
        else:
            first[holder] = cell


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
