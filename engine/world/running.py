"""Stepping a world, and looking one step ahead."""

from abc import abstractmethod
from typing import Self

from engine.arguments import whole, wrong
from engine.bits.plane import Plane
from engine.bits.region import Region
from engine.errors import BadInput, CannotGoOn, Outgrown
from engine.evidence import Evidence, Phase
from engine.growth import SPARE, room_to_spread, why_too_wide, window_for
from engine.interrupts import interrupts_deferred
from engine.turns import in_turn
from engine.world.limits import MAX_GENERATION, MAX_SIDE
from engine.world.reading import TORN, R, WorldReading

_SQUARES_PER_CALL = 2**30  # kernels cannot be interrupted, so a long run is many short ones
_SQUARES_WORTH_GUARDING = 2**18  # below this, deferring Ctrl+C would cost as much as the step


class WorldRunning(WorldReading[R]):
    """The part of a `World` that steps it and explains its next step."""

    def _make_planes(self, window: Region) -> None:
        super()._make_planes(window)
        self._short_run = _SQUARES_WORTH_GUARDING // self.squares_stored

    def step(self, generations: int = 1) -> None:
        # A small world steps in a microsecond or two, so a short run with a clear way goes straight in.
        if type(generations) is int and 0 < generations <= self._short_run and not self.turn.is_wanted:
            with self.turn.lock:
                if generations <= self._clear_steps and not self._is_snapshot:
                    return self._step_once(generations)
        return self._step_with_care(generations)

    def _step_with_care(self, generations: int) -> None:
        self._check_editable()
        if type(generations) is not int:
            generations = whole("generations", generations)
        if generations < 0:
            raise BadInput(f"cannot step {generations} generations from generation {self.generation}")
        if generations > MAX_GENERATION - self.generation:
            raise CannotGoOn(
                f"cannot step {generations} generations from generation {self.generation}:"
                f" {MAX_GENERATION} is the last"
            )
        turn = self.turn
        while generations:
            if turn.is_wanted:
                turn.give_way()
            with turn.lock:
                steps = min(generations, self._clear_the_way(), _SQUARES_PER_CALL // self.squares_stored)
                if steps <= self._short_run:
                    self._step_once(steps)
                else:
                    with interrupts_deferred():
                        self._step_once(steps)
            generations -= steps

    def step_as_far_as_possible(self, generations: int) -> str:
        """Returns why it stopped short, if it did."""
        possible = min(generations, MAX_GENERATION - self.generation)
        try:
            self.step(possible)
        except Outgrown as stop:
            return str(stop)
        return f"stopped at generation {MAX_GENERATION}, the last there is" * (possible < generations)

    def _clear_the_way(self) -> int:
        """How many steps can now be taken in one go, one at least."""
        left = MAX_GENERATION - self.generation
        if self.edges != "open":
            self._clear_steps = left
        elif self._clear_steps <= 0:
            assert self.reach
            cells = self.field.extent()
            self._store_around(cells)
            room = min(self.field.region.margin_around(cells) - SPARE, room_to_spread(cells, MAX_SIDE))
            if room < self.reach and (cause := why_too_wide(self.forecast().field.extent(), MAX_SIDE)):
                raise Outgrown(f"stopped at generation {self.generation}: {cause}")
            self._clear_steps = min(max(1, room // self.reach), left) if cells.area else left
        return max(1, self._clear_steps)

    def _store_around(self, cells: Region) -> None:
        """Give an open world a window with room around these squares. The last step's trace may go."""
        if (window := window_for(cells, self.field.region)) != self.field.region:
            kept = [self.plane(name).over(window).words for name in self.state_planes]
            with interrupts_deferred():
                self._make_planes(window)
                self._fill_planes(kept)

    def _step_once(self, steps: int) -> None:
        if self._is_torn:
            raise RuntimeError(TORN)
        try:
            self._advance(steps)
            attributes = self.__dict__  # past `__setattr__`
            attributes["generation"] += steps
            attributes["_clear_steps"] -= steps
        except BaseException:
            self._is_torn = True
            raise

    @abstractmethod
    def _advance(self, steps: int) -> None: ...

    # Explaining. `after` is this world's forecast, whose trace is the only source of what happened.

    @in_turn
    def forecast(self) -> Self:
        """The world one step on. Even one that cannot go on has a next step to show."""
        after = self.copy()
        if self.edges == "open" and self._clear_steps <= 0:
            after._store_around(self.field.extent())
        after._step_once(1)
        return after

    @abstractmethod
    def explain(self, after: Self, x: int, y: int) -> Evidence:
        """What the next step does to one square, and why."""

    def _square_to_explain(self, after: Self, x: int, y: int) -> tuple[int, int]:
        """Checks the arguments of `explain`."""
        is_next = type(after) is type(self) and after.generation == self.generation + 1
        if not is_next or (after.home, after.edges) != (self.home, self.edges):
            raise wrong("the first argument", "this world's forecast()", after)
        if not (square := self.square(whole("x", x), whole("y", y))):
            raise BadInput(f"({x}, {y}) is outside the world of {self.width} × {self.height}")
        return square

    @abstractmethod
    def phases(self, after: Self) -> list[Phase]:
        """The next step, as it stands at the end of each phase."""

    def events(self, after: Self) -> dict[str, Plane]:
        """Where something remarkable happens in the next step, by what it is called."""
        return {"Change": self.field ^ after.field}
