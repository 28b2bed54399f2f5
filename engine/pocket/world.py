"""Pocket Life as a `World`."""

from mmap import PAGESIZE
from typing import Any, Self

import numpy as np

from engine.bits.bands import run_in_bands
from engine.bits.plane import Coordinates, Plane
from engine.details import Details
from engine.evidence import Phase
from engine.pocket import explain, saving, trace
from engine.pocket.contents import Numbers, store
from engine.pocket.details import BONDED, DEPLOYED, HEADING, IMMUNE, PocketDetails
from engine.pocket.edits import copy_numbers, settle, write_cells
from engine.pocket.pool import bytes_in_use, pool_from
from engine.pocket.reading import PocketReading
from engine.pocket.rules import PRESETS, PocketRules, step_towards
from engine.pocket.stages import stage_address
from engine.pocket.state import Planes
from engine.pocket.step import advance
from engine.pocket.tree import Tree
from engine.pocket.words import Switches
from engine.turns import both, in_turn
from engine.world import Mark

_HEADING_PLANES = ("heading_ones", "heading_twos", "heading_fours")
_SQUARES_TO_A_CELL = 32  # at most, in what counts as a soup
_DOT = np.ones((1, 1), np.bool_)


class PocketWorld(PocketReading):
    """A world of Pocket Life."""

    automaton = "pocket"
    title = "Pocket Life"
    tagline = "Cells swallow lone neighbors and release them straight ahead."
    default_rules = PocketRules()
    presets = PRESETS
    legend = (
        Mark("carrying", "Carrying", "gold"),
        Mark("neutral", "Neutral", "violet"),
        Mark("deployed", "Released", "cyan"),
    )
    phase_names = ("Decide Life", "Birth and death", "Propose", "Swallow", "Release")
    state_planes = (*Planes._fields[: Planes._fields.index("counted")], "proposing")  # unfiled hosts need it
    state_keys = saving.STATE_KEYS

    def _encode(self, rules: PocketRules) -> tuple[int, ...]:
        for_all = rules.neutral and rules.neutral_for_everyone
        for_parent = rules.neutral and not rules.neutral_for_everyone
        return Switches(
            rules.life.bits, int(for_all), int(for_parent), int(rules.immunity), rules.neutral_turns
        )[:]

    def _advance(self, steps: int) -> None:
        arguments = self._stack, self._numbers[:], self._pool, self._kernel_rules, self.seed, self.generation
        pool, born, proposed = run_in_bands(advance, self._grid, *arguments, steps, stage_address())
        attributes = self.__dict__  # past `__setattr__`, which would show in the time of a small step
        if pool is not None:
            attributes["_pool"] = pool
        if born:
            attributes["_last_birth"] = self.generation + steps
        if proposed:
            attributes["_last_proposal"] = self.generation + steps

    # Saving and comparing

    @in_turn
    def state(self) -> dict[str, str]:
        squares = self.field.squares()
        details = self.details(*squares)
        repainted = PocketWorld(self.width, self.height, seed=self.seed, generation=self.generation)
        repainted.plane("undrawn").words[:] = self.field.words
        as_drawn = np.array_equal(details.columns[HEADING], repainted.headings(*squares))
        return details.state(with_headings=not as_drawn)

    def _repeats(self, earlier: Self) -> bool:
        if not super()._repeats(earlier):
            return False
        busy = ("carrying", "unfiled", "neutral", "immune")
        was_quiet = not any(earlier.plane(name).count() for name in busy)
        if was_quiet and self._last_proposal <= earlier.generation:
            return True  # nothing but Life is going on, and Life reads no heading
        if self._last_birth > earlier.generation:
            return False  # headings drawn later will be different ones
        squares = self.field.squares()
        return self.details(*squares) == earlier.details(*squares)

    # Explaining

    def explain(self, after: Self, x: int, y: int) -> explain.PocketEvidence:
        x, y = self._square_to_explain(after, x, y)
        with both(self.turn, after.turn):
            return explain.explain(self, after, x, y)

    def phases(self, after: Self) -> list[Phase]:
        with both(self.turn, after.turn):
            return trace.phases(self, after)

    def events(self, after: Self) -> dict[str, Plane]:
        return {
            "Tie": after.plane("tied"),
            "Release": after.plane("deployed"),
            "Swallow": trace.swallowed(after),
        }

    # Editing

    def _settle(self, room: int = 0) -> None:
        """Write down what the last step put off, and wipe what swallowed cells left on their squares."""
        self._pool = settle(*self._for_kernels(), room)
        self.plane("neutral").words &= self.field.words

    def _add(self, new: Plane, heading: int | None) -> None:
        if self.field.count():
            self._settle()
        elif new.count() * _SQUARES_TO_A_CELL > self.squares_stored:
            self._claim_memory()
        super()._add(new, heading)
        undrawn = self.plane("undrawn").words
        if heading is None:
            undrawn |= new.words
            return
        undrawn &= ~new.words
        for k, name in enumerate(_HEADING_PLANES):
            plane = self.plane(name)
            plane.words[:] = (plane | new if heading >> k & 1 else plane - new).words

    def _claim_memory(self) -> None:
        """The system finds memory at its first touch. A soup touches all of it, and would stall early on."""
        for array in (self._stack, *self._numbers):
            array.reshape(-1).view(np.uint8)[::PAGESIZE] |= 0

    def _remove(self, gone: Plane) -> None:
        self._settle()
        for name in ("field", "neutral", "carrying", "immune", "deployed", "parent"):
            self.plane(name).words &= ~gone.words

    @in_turn
    def restore(self, state: dict[str, str]) -> None:
        if state:
            squares = self.field.squares()
            self.dress(*squares, PocketDetails(*saving.read_state(state, self.headings(*squares))))

    @in_turn
    def dress(self, xs: Coordinates, ys: Coordinates, details: Details) -> None:
        self._check_editable()
        if isinstance(details, PocketDetails):
            columns = details.columns.copy()
            self._part(xs, ys, columns)
            self._settle(room=len(details.stored.holder))
            first = store(self._pool, details.stored, len(xs), self.generation)
            write_cells(self._grid, self._stack, self._numbers, xs, ys, columns, first, self.generation)

    @in_turn
    def set_tree(self, x: int, y: int, tree: Tree) -> None:
        """Give the cell on a square another heading, timer and pockets.

        It keeps its immunity and its bonds, but for the one to its child if it turns away.
        """
        old, columns = self.tree(x, y), tree.details.columns.copy()
        columns[[IMMUNE, DEPLOYED]] = old.details.columns[[IMMUNE, DEPLOYED]]
        xs, ys = np.array([self.square(x, y), *self.neighbors(x, y)], np.int32).T.copy()
        bonded = self.visible(xs, ys).bonded & self.field.at(xs, ys)
        bonded[0] &= tree.heading() == old.heading()
        self.erase(_DOT, x, y)
        self.paint(_DOT, x, y)
        self.dress(xs[:1], ys[:1], PocketDetails(columns, tree.details.stored))
        self.plane("parent").put(xs, ys, bonded)

    # Copying

    @in_turn
    def copy(self) -> Self:
        twin = super().copy()
        twin._allocate()
        copy_numbers(self._grid, self._stack, self._numbers, twin._numbers)
        twin._pool = pool_from(bytes_in_use(self._pool), len(self._pool))
        twin._last_birth, twin._last_proposal = self._last_birth, self._last_proposal
        return twin

    @in_turn
    def __getstate__(self) -> dict[str, Any]:
        return super().__getstate__() | {
            "numbers": [numbers[squares] for numbers, squares in self._numbers_in_use()],
            "pool": (bytes_in_use(self._pool).copy(), len(self._pool)),
            "activity": (self._last_birth, self._last_proposal),
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        super().__setstate__(state)
        for (numbers, squares), values in zip(self._numbers_in_use(), state["numbers"], strict=True):
            numbers[squares] = values
        self._pool = pool_from(*state["pool"])
        self._last_birth, self._last_proposal = state["activity"]

    def _numbers_in_use(self) -> list[tuple[Numbers, tuple[Coordinates, ...]]]:
        return [
            (self._numbers.expiry, self.plane("neutral").squares()[::-1]),
            (self._numbers.first, self.plane("carrying").squares()[::-1]),
        ]

    def _carry_details(self, world: Self, dx: int, dy: int) -> None:
        xs, ys = self.field.squares()
        kept = (xs >= -dx) & (xs < world.width - dx) & (ys >= -dy) & (ys < world.height - dy)
        xs, ys = xs[kept], ys[kept]
        details = self.details(xs, ys)
        columns = details.columns.copy()
        child_xs, child_ys = step_towards(xs, ys, columns[HEADING])
        across_x, across_y = child_xs % self.width != child_xs, child_ys % self.height != child_ys
        columns[BONDED, across_x & (world.width != self.width) | across_y & (world.height != self.height)] = 0
        world.dress(xs + dx, ys + dy, PocketDetails(columns, details.stored))
