"""A quick first test of many small clusters at once, to tell the few that come back from the many that don't.

A tray is one world, divided into slots. After each step every slot's cells are slid back to its corner, so
nothing reaches a neighbor however far it travels. The tray goes by fingerprints, and so proves nothing.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.bits.draws import draw
from engine.bits.grid import LEFT, ONE, RIGHT, TOP, ZERO
from engine.bits.jit import inline, kernel
from engine.bits.machine import as_int, lowest_one
from engine.objects.clusters import COUNT, FIRST, HEIGHT, Offsets, Table
from engine.rules import Rules
from engine.world import World

Rows = NDArray[np.uint64]  # a plane: [row, word]

SLOT_SIDE = 42  # the largest cluster
SPREADS, CHANGES, TRAVELS = -1, 0, 2**31  # what becomes of a cluster, if it has no period in one place

_MARGIN = 3  # no automaton spreads farther in a step
_ROWS = SLOT_SIDE + 2 * _MARGIN  # of a slot, which is one word wide
_ACROSS, _MOST_DOWN = 14, 5  # slots; a larger world would guard each step against Ctrl+C, at a cost
_CLUSTER, _AGE, _HEIGHT, _AT_FIRST, _EARLIER, _SLID = range(6)  # what is known of each slot
_FREE, _UNDECIDED = -1, -2


def try_in_tray(
    kind: type[World[Any]], rules: Rules, table: Table, cells: Offsets, generations: int
) -> NDArray[np.int64]:
    """What becomes of each cluster of this table when it is alone: its period, or one of the above."""
    down = min(_MOST_DOWN, 1 + len(table) // (4 * _ACROSS))
    tray = kind(64 * (_ACROSS + 2) - LEFT - RIGHT, _ROWS * down, "toroidal", rules)
    slots, outcomes = np.full((_ACROSS * down, 6), _FREE), np.zeros(len(table), np.int64)
    served, busy = 0, True
    while busy:
        served, busy = _tend(tray.field.words, slots, table, cells, outcomes, served, generations)
        tray.step()
    return outcomes


@kernel
def _tend(
    plane: Rows, slots: Table, table: Table, cells: Offsets, outcomes: Table, served: int, generations: int
) -> tuple[int, bool]:
    """Judge each slot, and refill those that are done. Returns the clusters served, and if any remain."""
    busy = False
    for slot in range(len(slots)):
        top, word = TOP + slot // _ACROSS * _ROWS, 1 + slot % _ACROSS
        if slots[slot, _CLUSTER] != _FREE:
            outcome = _judge(plane, top, word, slots, slot, generations)
            if outcome != _UNDECIDED:
                outcomes[slots[slot, _CLUSTER]], slots[slot, _CLUSTER] = outcome, _FREE
                for row in range(top, top + _ROWS):
                    plane[row, word] = ZERO
        if slots[slot, _CLUSTER] == _FREE and served < len(table):
            for n in range(table[served, FIRST], table[served, FIRST] + table[served, COUNT]):
                plane[top + _MARGIN + cells[n, 1], word] |= ONE << np.uint64(_MARGIN + cells[n, 0])
            fingerprint, height, slid = _slide_to_corner(plane, top, word, table[served, HEIGHT])
            slots[slot, _SLID] = slid
            slots[slot, _CLUSTER], slots[slot, _AGE], slots[slot, _HEIGHT] = served, 0, height
            slots[slot, _AT_FIRST] = slots[slot, _EARLIER] = fingerprint
            served += 1
        busy |= slots[slot, _CLUSTER] != _FREE
    return served, busy


@inline
def _judge(plane: Rows, top: int, word: int, slots: Table, slot: int, generations: int) -> int:
    fingerprint, height, slid = _slide_to_corner(plane, top, word, slots[slot, _HEIGHT])
    slots[slot, _SLID] += slid
    age: int = slots[slot, _AGE] + 1
    if height > SLOT_SIDE:
        return SPREADS
    if fingerprint == slots[slot, _AT_FIRST]:
        return TRAVELS if slots[slot, _SLID] else age
    if not height or fingerprint == slots[slot, _EARLIER] or age >= generations:
        return CHANGES
    slots[slot, _AGE], slots[slot, _HEIGHT] = age, height
    if age & (age - 1) == 0:
        slots[slot, _EARLIER] = fingerprint
    return _UNDECIDED


@inline
def _slide_to_corner(plane: Rows, top: int, word: int, last_height: int) -> tuple[int, int, int]:
    """Returns the cells' fingerprint, their height (too great if they don't fit) and how far they slid."""
    columns = rows = ZERO
    for row in range(last_height + 2 * _MARGIN):
        columns |= plane[top + row, word]
        rows |= np.uint64(plane[top + row, word] != ZERO) << np.uint64(row)
    if rows == ZERO:
        return 0, 0, 0
    left, first = np.uint64(lowest_one(columns)), lowest_one(rows)
    if (columns >> left | rows >> np.uint64(first)) >> np.uint64(SLOT_SIDE) != ZERO:
        return 0, SLOT_SIDE + 1, 0
    fingerprint, height = ZERO, 0
    while rows >> np.uint64(first + height) != ZERO:
        height += 1
    for n in range(height):
        row = height - 1 - n if first < _MARGIN else n  # so that no row is written before it is read
        squares, plane[top + first + row, word] = plane[top + first + row, word] >> left, ZERO
        plane[top + _MARGIN + row, word] = squares << np.uint64(_MARGIN)
        fingerprint += draw(as_int(squares), row)
    return as_int(fingerprint), height, (first - _MARGIN << 32) + as_int(left) - _MARGIN
