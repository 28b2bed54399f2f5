"""The half of a Pocket world that changes nothing: its layout, and all that can be read from it."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from engine.bits.plane import Coordinates, Plane
from engine.errors import BadInput
from engine.pocket.contents import Numbers, Pockets, Stored, Visible, as_pockets, list_stored, nested_records
from engine.pocket.details import BONDED, HEADING, PocketDetails
from engine.pocket.peek import peek_cells, peek_pockets
from engine.pocket.pool import empty_pool
from engine.pocket.rules import PocketRules, step_towards
from engine.pocket.state import Planes, Squarewise, make_squarewise
from engine.pocket.tree import Tree
from engine.turns import in_turn
from engine.world import World


class PocketReading(World[PocketRules]):
    """A Pocket world as its readers need it. `PocketWorld` adds stepping, explaining and editing."""

    plane_names = Planes._fields

    def _allocate(self) -> None:
        self._numbers = make_squarewise(self.width, self.height)
        self._pool = empty_pool()
        self._last_birth = self._last_proposal = self.generation

    def _for_kernels(self) -> tuple[Any, Any, Squarewise, Any, int, int]:
        self.plane("field")  # which refuses a torn world
        return self._grid, self._stack, self._numbers, self._pool, self.seed, self.generation

    @property
    def nbytes(self) -> int:
        return super().nbytes + sum(numbers.nbytes for numbers in self._numbers) + int(self._pool.nbytes)

    @property
    @in_turn
    def stored(self) -> int:
        """How many cells are in pockets, at any depth."""
        unfiled = self.plane("unfiled").grown() & self.plane("proposing")
        xs, ys = (self.plane("carrying") & (self.field | unfiled)).squares()
        filed = list_stored(self._pool, self._numbers.first[ys, xs], self.generation)
        return unfiled.count() + len(filed.holder)

    @in_turn
    def marks(self) -> dict[str, Plane]:
        timed = self.plane("neutral") & self.field
        return {
            "carrying": (self.plane("carrying") | self.plane("unfiled")) & self.field,
            "neutral": timed if self.rules.neutral else timed.blank(),
            "deployed": self.plane("deployed"),
        }

    def headings(self, xs: Coordinates, ys: Coordinates) -> Numbers:
        return self.visible(xs, ys).heading

    @in_turn
    def visible(self, xs: Coordinates, ys: Coordinates) -> Visible:
        """All about the cells on these squares."""
        heading, timer, *flags, full = peek_cells(*self._for_kernels(), *_plain(xs, ys))
        immune, deployed, bonded = (flag.view(np.bool_) for flag in flags)
        return Visible(xs, ys, heading, timer, immune, deployed, bonded, full)

    @in_turn
    def pockets(self, x: int, y: int) -> Pockets:
        _, records = peek_pockets(*self._for_kernels(), *_plain([x], [y]))
        return as_pockets(records, self._pool, self.generation)

    @in_turn
    def tree(self, x: int, y: int) -> Tree:
        """The cell on a square with all that it holds. `set_tree` puts an edited one back."""
        if not (square := self.square(x, y)) or not self.field[square]:
            raise BadInput(f"there is no cell at ({x}, {y})")
        return Tree(self.details(*_plain([square[0]], [square[1]])))

    @in_turn
    def details(self, xs: Coordinates, ys: Coordinates) -> PocketDetails:
        xs, ys = _plain(xs, ys)
        cells = peek_cells(*self._for_kernels(), xs, ys)
        columns, hosts = cells[:-1], np.flatnonzero(cells[-1])
        self._part(xs, ys, columns)
        holders, held = peek_pockets(*self._for_kernels(), xs[hosts], ys[hosts])
        timers = np.maximum(held["timer"] - (self.generation - held["since"]), 0).astype(np.uint8)
        top = Stored(hosts[holders].astype(np.int32), held["pocket"], held["heading"], timers)
        below = list_stored(self._pool, held["first"].copy(), self.generation)
        below = below._replace(holder=below.holder + len(xs))
        return PocketDetails(columns, Stored(*map(np.concatenate, zip(top, below, strict=True))))

    def _part(self, xs: Coordinates, ys: Coordinates, columns: Numbers) -> None:
        """Take out of `columns` the bonds to cells that are not on these squares."""
        if len(parents := np.flatnonzero(columns[BONDED])):
            among = np.zeros((self.height, self.width), np.bool_)
            among[ys, xs] = True
            child_xs, child_ys = step_towards(xs[parents], ys[parents], columns[HEADING, parents])
            exists = self.field.at(child_xs, child_ys)
            columns[BONDED, parents] = exists & among[child_ys % self.height, child_xs % self.width]

    @in_turn
    def cell_records(self) -> Iterator[dict[str, Any]]:
        squares = self.field.squares()
        return nested_records(self.visible(*squares), self.details(*squares).stored)


def _plain(xs: Any, ys: Any) -> tuple[Coordinates, Coordinates]:
    return np.ascontiguousarray(xs, np.int32), np.ascontiguousarray(ys, np.int32)
