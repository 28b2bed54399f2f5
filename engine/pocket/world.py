from collections.abc import Iterator
from typing import Any, Self

import numpy as np

from engine.bits.bands import run_in_bands
from engine.bits.plane import Coordinates, Plane
from engine.evidence import Phase
from engine.pocket import explain, saving, trace
from engine.pocket.cells import (
    Numbers,
    Pockets,
    Stored,
    Visible,
    build_pool,
    full_pockets,
    list_stored,
    nested_records,
    read_pockets,
)
from engine.pocket.life import Switches
from engine.pocket.pool import RECORD, empty_pool
from engine.pocket.rules import PRESETS, PocketRules, step_towards
from engine.pocket.state import Planes, Squarewise
from engine.pocket.step import advance, settle
from engine.world import Mark, World

_HEADING_PLANES = ("heading_ones", "heading_twos", "heading_fours")
_NO_SQUARES = np.empty(0, np.int32)


class PocketWorld(World[PocketRules]):
    automaton = "pocket"
    title = "Pocket Life"
    tagline = "Cells swallow lone neighbors and release them straight ahead."
    default_rules = PocketRules()
    presets = PRESETS
    legend = (
        Mark("carrying", "Carrying", "gold"),
        Mark("neutral", "Neutral", "violet"),
        Mark("deployed", "Deployed", "cyan"),
    )
    phase_names = ("Decide Life", "Commit Life", "Propose", "Ingest", "Release")
    plane_names = Planes._fields
    state_planes = (*Planes._fields[: Planes._fields.index("counted")], "proposing")  # unfiled hosts need it
    state_keys = saving.STATE_KEYS

    def _allocate(self) -> None:
        shape = self.height, self.width
        self._numbers = Squarewise(np.zeros(shape, np.uint8), np.zeros(shape, np.int32))
        self._pool = empty_pool()
        self._last_birth = self._last_proposal = self.generation

    def _encode(self, rules: PocketRules) -> Switches:
        for_all = rules.neutral and rules.neutral_for_everyone
        for_parent = rules.neutral and not rules.neutral_for_everyone
        return Switches(
            rules.life.bits, int(for_all), int(for_parent), int(rules.immunity), rules.neutral_turns
        )

    def _advance(self, steps: int) -> None:
        arguments = (
            self._stack,
            self._numbers,
            self._pool,
            self._kernel_rules,
            self.seed,
            self.generation,
            steps,
        )
        self._pool, born, proposed = run_in_bands(advance, self._grid, *arguments)
        if born:
            self._last_birth = self.generation + steps
        if proposed:
            self._last_proposal = self.generation + steps

    def _settle(self, erased: Numbers = _NO_SQUARES) -> None:
        self._pool = settle(
            self._grid, self._stack, self._numbers, self._pool, self.seed, self.generation, erased
        )

    # Reading

    @property
    def nbytes(self) -> int:
        return super().nbytes + sum(numbers.nbytes for numbers in self._numbers) + int(self._pool.nbytes)

    @property
    def stored(self) -> int:
        """How many cells are in pockets, at any depth."""
        self._settle()
        return len(self._pool) - 1 - int(self._pool["first"][0])

    def marks(self) -> dict[str, Plane]:
        timed = self.plane("neutral") & self.field
        return {
            "carrying": (self.plane("carrying") | self.plane("unfiled")) & self.field,
            "neutral": timed if self.rules.neutral else timed.blank(),
            "deployed": self.plane("deployed"),
        }

    def headings(self, xs: Coordinates, ys: Coordinates) -> Numbers:
        self._settle()
        ones, twos, fours = (self.plane(name).at(xs, ys).view(np.uint8) for name in _HEADING_PLANES)
        return ones | twos << 1 | fours << 2

    def visible(self, xs: Coordinates, ys: Coordinates) -> Visible:
        """All about the cells on these squares."""

        def bit(name: str) -> Numbers:
            return self.plane(name).at(xs, ys)

        heading = self.headings(xs, ys)
        bonded = bit("parent") & self.plane("neutral").at(*step_towards(xs, ys, heading))
        timer = self._numbers.timer[ys, xs] * bit("neutral")
        first = self._numbers.first[ys, xs] * bit("carrying")
        return Visible(xs, ys, heading, timer, bit("immune"), bit("deployed"), bonded, first)

    def full_pockets(self, cells: Visible) -> Numbers:
        return full_pockets(self._pool, cells.first)

    def pockets(self, x: int, y: int) -> Pockets:
        self._settle()
        first = int(self._numbers.first[y, x]) if self.plane("carrying")[x, y] else 0
        return read_pockets(self._pool, first, self.generation)

    def _tables(self) -> tuple[Visible, Stored]:
        visible = self.visible(*self.field.squares())
        return visible, list_stored(self._pool, visible.first, self.generation)

    def cell_records(self) -> Iterator[dict[str, Any]]:
        return nested_records(*self._tables())

    def state(self) -> dict[str, str]:
        visible, stored = self._tables()
        repainted = PocketWorld(self.width, self.height, seed=self.seed, generation=self.generation)
        repainted.paint(self.alive)
        as_drawn = np.array_equal(visible.heading, repainted.visible(visible.xs, visible.ys).heading)
        return saving.write_state(visible, stored, with_headings=not as_drawn)

    def repeats(self, earlier: Self) -> bool:
        if not super().repeats(earlier):
            return False
        busy = ("carrying", "unfiled", "neutral", "immune")
        was_quiet = not any(earlier.plane(name).count() for name in busy)
        if was_quiet and self._last_proposal <= earlier.generation:
            return True  # nothing but Life is going on, and Life reads no heading
        if self._last_birth > earlier.generation:
            return False  # headings drawn later will be different ones
        now, then = ((*visible[:-1], *stored) for visible, stored in (self._tables(), earlier._tables()))
        return all(map(np.array_equal, now, then))

    # Explaining

    def explain(self, after: Self, x: int, y: int) -> explain.PocketEvidence:
        return explain.explain(self, after, x, y)

    def phases(self, after: Self) -> list[Phase]:
        return trace.phases(self, after)

    def events(self, after: Self) -> dict[str, Plane]:
        return {
            "Tie": after.plane("tied"),
            "Release": after.plane("deployed"),
            "Ingestion": trace.swallowed(after),
        }

    # Editing

    def _add(self, new: Plane, heading: int | None) -> None:
        self._settle()
        super()._add(new, heading)
        undrawn = self.plane("undrawn").words
        if heading is None:
            undrawn |= new.words
            return
        undrawn &= ~new.words
        for k, name in enumerate(_HEADING_PLANES):
            plane = self.plane(name)
            plane.words[:] = (plane | new if heading >> k & 1 else plane - new).words

    def _remove(self, gone: Plane) -> None:
        self._settle()
        xs, ys = (gone & self.plane("carrying")).squares()
        self._settle(erased=ys << 16 | xs)
        for name in ("field", "neutral", "immune", "deployed", "parent"):
            self.plane(name).words &= ~gone.words

    def restore(self, state: dict[str, str]) -> None:
        if state:
            visible, stored = saving.read_state(state, self.visible(*self.field.squares()))
            self._pool, first = build_pool(stored, len(visible.xs), self.generation)
            self._write(visible._replace(first=first))

    def _write(self, cells: Visible) -> None:
        self._settle()
        columns = {name: cells.heading >> k & 1 for k, name in enumerate(_HEADING_PLANES)}
        columns |= {"neutral": cells.timer, "carrying": cells.first, "parent": cells.bonded}
        for name, values in (columns | {"immune": cells.immune, "deployed": cells.deployed}).items():
            self.plane(name).put(cells.xs, cells.ys, values)
        self._numbers.timer[cells.ys, cells.xs] = cells.timer
        self._numbers.first[cells.ys, cells.xs] = cells.first

    # Copying

    def copy(self) -> Self:
        twin = super().copy()
        twin._allocate()
        twin._unpack(self._pack())
        return twin

    def __getstate__(self) -> dict[str, Any]:
        return super().__getstate__() | self._pack()

    def __setstate__(self, state: dict[str, Any]) -> None:
        super().__setstate__(state)
        self._unpack(state)

    def _pack(self) -> dict[str, Any]:
        """What lies outside the planes. Few squarewise entries mean anything, so only those are taken."""
        return {
            "numbers": [numbers[squares] for numbers, squares in self._numbers_in_use()],
            "pool": self._pool.view(np.uint8),  # bytes copy many times faster than records
            "activity": (self._last_birth, self._last_proposal),
        }

    def _unpack(self, packed: dict[str, Any]) -> None:
        for (numbers, squares), values in zip(self._numbers_in_use(), packed["numbers"], strict=True):
            numbers[squares] = values
        self._pool = packed["pool"].copy().view(RECORD)
        self._last_birth, self._last_proposal = packed["activity"]

    def _numbers_in_use(self) -> list[tuple[Numbers, tuple[Coordinates, ...]]]:
        return [
            (self._numbers.timer, self.plane("neutral").squares()[::-1]),
            (self._numbers.first, self.plane("carrying").squares()[::-1]),
        ]

    def _carry_details(self, world: Self, dx: int, dy: int) -> None:
        def kept(xs: Coordinates, ys: Coordinates) -> Numbers:
            return (
                (xs >= max(0, -dx))
                & (xs < min(self.width, world.width - dx))
                & ((ys >= max(0, -dy)) & (ys < min(self.height, world.height - dy)))
            )

        source = self.copy()
        xs, ys = source.field.squares()
        lost = source.field.blank()
        lost.put(xs, ys, ~kept(xs, ys))
        source._remove(lost)
        cells = source.visible(*source.field.squares())
        child_xs, child_ys = step_towards(cells.xs, cells.ys, cells.heading)
        across_x, across_y = child_xs % self.width != child_xs, child_ys % self.height != child_ys
        parted = across_x & (world.width != self.width) | across_y & (world.height != self.height)
        world._pool = source._pool
        world._write(cells._replace(xs=cells.xs + dx, ys=cells.ys + dy, bonded=cells.bonded & ~parted))
