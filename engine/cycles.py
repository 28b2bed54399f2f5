"""Proving that a run has become periodic."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from engine.arguments import whole
from engine.errors import CannotGoOn
from engine.world import World

_LONGEST_WAIT = 2**14  # looks


@dataclass(frozen=True)
class Cycle:
    """A stretch that a run is proven to repeat for ever."""

    start: int  # a generation that lies on the cycle
    period: int


class CycleWatch:
    """A watch for the cycle of an unedited run, however many generations pass between two looks.

    It keeps one earlier world and replaces it after ever longer waits (Brent's method), so memory is flat.
    A return to that world proves a multiple of the period; a copy then walks round to find the period itself.
    """

    def __init__(self, world: World[Any]) -> None:
        self.cycle: Cycle | None = None
        self._anchor = world.copy()
        self._looks, self._patience = 0, 1
        self._walker: World[Any] | None = None

    def look(self, world: World[Any], steps: int = 1) -> Cycle | None:
        """Take note of the world as it is now, spending at most `steps` generations on the search."""
        if not self.cycle and not self._walker and world.generation > self._anchor.generation:
            self._looks += 1
            if world.repeats(self._anchor):
                self._walker = self._anchor.copy()
            elif self._looks >= self._patience:
                self._anchor, self._looks = world.copy(), 0
                self._patience = min(2 * self._patience, _LONGEST_WAIT)
        while self._walker and steps:
            steps -= 1
            self._walker.step()
            if self._walker.repeats(self._anchor):
                self.cycle = Cycle(self._anchor.generation, self._walker.generation - self._anchor.generation)
                self._walker = None
        return self.cycle


def find_cycle(world: World[Any], limit: int) -> Cycle | None:
    """The first cycle of this run, if it starts within `limit` generations and is no longer than that."""
    limit, world = whole("limit", limit), world.copy()  # which no other thread can step
    if not (period := _period_after(world, limit)):
        return None
    behind, ahead = world.copy(), world.copy()
    for _ in range(period):
        ahead.step()  # one long step would date all its births at its end
    while not ahead.repeats(behind):
        behind.step()
        ahead.step()
    return Cycle(behind.generation, period)


def _period_after(world: World[Any], limit: int) -> int | None:
    with suppress(CannotGoOn):
        anchor = world.copy()
        anchor.step(limit)
        runner = anchor.copy()
        for period in range(1, limit + 1):
            runner.step()
            if runner.repeats(anchor):
                return period
    return None
