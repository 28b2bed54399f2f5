"""Rewinding: checkpoints, and replay from the one before. The rules are deterministic, so this is exact."""

import bisect
import pickle
from collections import deque
from dataclasses import dataclass, field
from typing import Any

from engine import World


@dataclass(frozen=True, eq=False)
class Checkpoint:
    """A world, packed small and for keeps."""

    generation: int
    data: bytes

    @classmethod
    def of(cls, world: World[Any]) -> "Checkpoint":
        return cls(world.generation, pickle.dumps(world, pickle.HIGHEST_PROTOCOL))

    def world(self) -> World[Any]:
        world: World[Any] = pickle.loads(self.data)
        return world


@dataclass(eq=False)
class Stretch:
    """The run from one edit to the next."""

    start: int
    is_edit: bool = False  # the first of a run may be a world as it was opened
    checkpoints: list[Checkpoint] = field(default_factory=list)  # by generation

    @property
    def is_whole(self) -> bool:
        return bool(self.checkpoints) and self.checkpoints[0].generation == self.start


Stretches = tuple[Stretch, ...]


class Timeline:
    """All the generations of a run that can be gone back to, within a budget of memory."""

    def __init__(self, most_bytes: int) -> None:
        self._most_bytes = most_bytes
        self.stretches: Stretches = ()  # never changed in place, so that undo can keep an earlier one
        self.earliest = self.latest = 0
        self.is_off = False  # the world is too large for any history
        self._kept: deque[tuple[Stretch, Checkpoint]] = deque()  # the oldest is the first to go
        self._bytes = 0

    def branch(self, edited: Checkpoint, keep_past: bool, is_edit: bool = False) -> None:
        """An edit replaces the future."""
        reachable = self.stretches[self._index(self.earliest) :] if keep_past else ()
        past = tuple(stretch for stretch in reachable if stretch.start < edited.generation)
        self.return_to((*past, Stretch(edited.generation, is_edit)), edited, edited.generation)

    def return_to(self, stretches: Stretches, here: Checkpoint, latest: int) -> None:
        self.stretches, self.latest = stretches, here.generation
        self.is_off = False
        self.keep(here)
        future = stretches[self._index(here.generation) + 1 :]
        if all(stretch.is_whole for stretch in future):
            self.latest = latest
        else:
            self.stretches = stretches[: -len(future)]

    def keep(self, checkpoint: Checkpoint) -> None:
        """Only the present makes room for itself: a visit to the past must not cost the way back."""
        self.latest = max(self.latest, checkpoint.generation)
        stretch, size = self.stretch_at(checkpoint.generation), len(checkpoint.data)
        is_present = checkpoint.generation == self.latest
        self.is_off |= is_present and size > self._most_bytes / 3
        if not self.is_off and (is_present or self._bytes + size <= self._most_bytes):
            bisect.insort(stretch.checkpoints, checkpoint, key=lambda kept: kept.generation)
            self._kept.append((stretch, checkpoint))
            self._bytes += size
        while self._bytes > self._most_bytes:
            stretch, oldest = self._kept.popleft()
            stretch.checkpoints.remove(oldest)
            self._bytes -= len(oldest.data)
        self.earliest = checkpoint.generation
        for stretch in reversed(self.stretches[: self._index(checkpoint.generation) + 1]):
            if stretch.checkpoints:
                self.earliest = min(self.earliest, stretch.checkpoints[0].generation)
            if not stretch.is_whole:
                break

    def before(self, generation: int) -> Checkpoint:
        """The checkpoint from which to replay to a generation between `earliest` and `latest`."""
        checkpoints = self.stretch_at(generation).checkpoints
        return checkpoints[bisect.bisect(checkpoints, generation, key=lambda kept: kept.generation) - 1]

    def stretch_at(self, generation: int) -> Stretch:
        return self.stretches[self._index(generation)]

    def next_edit(self, generation: int) -> int | None:
        later = self._index(generation) + 1
        return self.stretches[later].start if later < len(self.stretches) else None

    def _index(self, generation: int) -> int:
        return max(0, bisect.bisect(self.stretches, generation, key=lambda stretch: stretch.start) - 1)
