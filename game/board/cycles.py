"""Whether a run has died, frozen or begun to repeat."""

from typing import Any

from engine import World
from engine.cycles import Cycle, CycleWatch

_FRESH_WATCH_EVERY = 64  # looks
_SQUARES_A_LOOK = 2**21  # that the search for a period may step through


class CycleDetector:
    """A watcher that proves, as a run is played, that it has died, frozen or begun to repeat.

    A watch that has waited long is slow to see a short cycle, so a second one keeps starting afresh.
    """

    def __init__(self) -> None:
        self.cycle: Cycle | None = None
        self._watches: list[CycleWatch] = []
        self._looks = 0
        self._is_empty = False

    def look(self, world: World[Any]) -> None:
        if self.cycle:
            return
        steps = min(16, max(1, _SQUARES_A_LOOK // world.squares_stored))
        self.cycle = next(filter(None, [watch.look(world, steps) for watch in self._watches]), None)
        if self.cycle:
            self._watches.clear()
            self._is_empty = self.cycle.period == 1 and not world.population
        elif self._looks % _FRESH_WATCH_EVERY == 0:
            self._watches[1:] = [CycleWatch(world)]
        self._looks += 1

    @property
    def badge(self) -> str:
        if not self.cycle:
            return ""
        if self._is_empty:
            return "Died"
        return "Frozen" if self.cycle.period == 1 else f"Period {self.cycle.period}"
