"""One Pocket cell with all that it holds, for loading pockets by hand."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.errors import BadInput
from engine.pocket.contents import Stored
from engine.pocket.details import HEADING, TIMER, PocketDetails
from engine.pocket.rules import HEADINGS, MAX_TIMER, POCKETS

Path = Sequence[int]  # the pockets that lead from the visible cell to one inside it; empty for itself


@dataclass(frozen=True)
class Tree:
    """A visible cell and the cells inside it. It never changes: an edit gives a new one.

    It is a flat table, so that no depth is too deep.
    """

    details: PocketDetails

    def heading(self, path: Path = ()) -> int:
        number = self._number(path)
        return int(self.details.stored.heading[number - 1] if number else self.details.columns[HEADING, 0])

    def timer(self, path: Path = ()) -> int:
        number = self._number(path)
        return int(self.details.stored.timer[number - 1] if number else self.details.columns[TIMER, 0])

    def full_pockets(self, path: Path = ()) -> list[int]:
        number = self._number(path)
        return [pocket for pocket in range(POCKETS) if (number, pocket) in self._numbers]

    def with_heading(self, path: Path, heading: int) -> "Tree":
        """The cell faces another way; those inside it do not."""
        return self._with(path, HEADING, "heading", _checked("heading", heading, len(HEADINGS) - 1))

    def with_timer(self, path: Path, timer: int) -> "Tree":
        return self._with(path, TIMER, "timer", _checked("timer", timer, MAX_TIMER))

    def with_child(self, path: Path, pocket: int, heading: int = 0) -> "Tree":
        """The cell has a new, empty one in this pocket."""
        if _checked("pocket", pocket, POCKETS - 1) in self.full_pockets(path):
            raise BadInput(f"pocket {pocket} is already full")
        row = self._number(path), pocket, _checked("heading", heading, len(HEADINGS) - 1), 0
        stored = Stored(*map(np.append, self.details.stored, row))
        return Tree(PocketDetails(self.details.columns, stored).taken(np.array([0])))

    def without(self, path: Path) -> "Tree":
        """The stored cell is gone, with all that it holds."""
        if not (number := self._number(path)):
            raise BadInput("the visible cell is in no pocket; erase it instead")
        # It is handed to a second visible cell, which is then left out.
        holder = self.details.stored.holder + (self.details.stored.holder > 0)
        holder[number - 1] = 1
        pair = PocketDetails(self.details.columns[:, [0, 0]], self.details.stored._replace(holder=holder))
        return Tree(pair.taken(np.array([0])))

    def _with(self, path: Path, column: int, name: str, value: int) -> "Tree":
        columns, stored = self.details.columns.copy(), self.details.stored
        if number := self._number(path):
            values = getattr(stored, name).copy()
            values[number - 1] = value
            stored = stored._replace(**{name: values})
        else:
            columns[column] = value
        return Tree(PocketDetails(columns, stored))

    @cached_property
    def _numbers(self) -> dict[tuple[int, int], int]:
        """Each stored cell's number, by its holder's and its pocket."""
        places = zip(self.details.stored.holder.tolist(), self.details.stored.pocket.tolist(), strict=True)
        return {place: number for number, place in enumerate(places, 1)}

    def _number(self, path: Path) -> int:
        number = 0
        for level, pocket in enumerate(path):
            if not (number := self._numbers.get((number, pocket), 0)):
                raise BadInput(f"pocket {pocket} at level {level} holds no cell")
        return number


def _checked(name: str, value: int, most: int) -> int:
    if value not in range(most + 1):
        raise BadInput(f"a {name} is from 0 to {most}, not {value!r}")
    return value
