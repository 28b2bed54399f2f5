"""Telling when a soup has nothing left to show."""

from collections import deque
from typing import Any

from engine import World

_LONGEST_PERIOD = 30
_EVIDENCE = 72  # generations
_SQUARES_A_FRAME = 2**19  # that the scout may step through


class Scout:
    """A copy of a soup that runs a little ahead, to find the generation from which only ash is left.

    Ships keep the field from repeating, but oscillators and ships alike repeat their populations.
    """

    def __init__(self, world: World[Any]) -> None:
        self._world = world.copy()
        self._populations: deque[int] = deque(maxlen=_EVIDENCE)
        self._ash_from: int | None = None

    def sees_only_ash(self, generation: int) -> bool:
        world = self._world
        for _ in range(max(1, _SQUARES_A_FRAME // world.squares_stored)):
            if self._ash_from is not None or world.generation > generation + _EVIDENCE:
                break
            world.step_as_far_as_possible(1)
            self._populations.append(world.population)
            counts = list(self._populations)
            if len(counts) == _EVIDENCE and any(
                counts[n:] == counts[:-n] for n in range(1, _LONGEST_PERIOD + 1)
            ):
                self._ash_from = world.generation - _EVIDENCE
        return self._ash_from is not None and generation >= self._ash_from
