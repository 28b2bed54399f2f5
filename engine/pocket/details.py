"""Pocket cells apart from their world."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from engine.details import Details
from engine.pocket.contents import Numbers, Stored, list_stored, store
from engine.pocket.pool import empty_pool
from engine.pocket.saving import write_state
from engine.symmetry import Symmetry

HEADING, TIMER, IMMUNE, DEPLOYED, BONDED = range(5)


@dataclass(frozen=True, eq=False)
class PocketDetails(Details):
    """The headings, timers, flags and pockets of a list of cells."""

    columns: Numbers  # bytes, [HEADING to BONDED, cell]
    stored: Stored  # as `list_stored` orders them, so that equal pockets make equal tables

    def __post_init__(self) -> None:
        for array in self._arrays():
            array.flags.writeable = False

    def __eq__(self, other: object) -> bool:
        return isinstance(other, PocketDetails) and all(map(np.array_equal, self._arrays(), other._arrays()))

    def _arrays(self) -> tuple[Numbers, ...]:
        return self.columns, *self.stored

    def __reduce__(self) -> tuple[Any, ...]:
        return PocketDetails, (self.columns, self.stored)  # or its arrays would come back writable

    @property
    def count(self) -> int:
        return int(self.columns.shape[1])

    def state(self, with_headings: bool = True) -> dict[str, str]:
        return write_state(self.columns, self.stored, with_headings)

    def taken(self, cells: Numbers) -> Self:
        pool = empty_pool(len(self.stored.holder))
        first = store(pool, self.stored, self.count, 0)
        return type(self)(self.columns.take(cells, axis=1), list_stored(pool, first[cells], 0))

    def image(self, symmetry: Symmetry) -> Self:
        """Pockets keep their numbers, which give the order of release and are no directions."""
        columns = self.columns.copy()
        columns[HEADING] = symmetry.directions[columns[HEADING]]
        return type(self)(columns, self.stored._replace(heading=symmetry.directions[self.stored.heading]))
