"""Undo and redo: whole moments, each with the history that led to it."""

from collections import deque
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from game.board.cycles import CycleDetector
from game.board.start import Start
from game.board.timeline import Checkpoint, Stretch, Stretches

_MOST_STEPS = 500


class Edit(NamedTuple):
    """A run as one edit left it."""

    start: Start
    checkpoint: Checkpoint
    stretch: Stretch


@dataclass(eq=False)
class Work:
    """One piece of work: a world, from its opening through all its edits."""

    latest_edit: Edit | None = None


@dataclass(frozen=True)
class Bookmark:
    """A moment to come back to."""

    checkpoint: Checkpoint
    start: Start
    stretches: Stretches
    latest: int
    work: Work
    populations: tuple[tuple[int, int], ...]
    cycles: CycleDetector | None  # only one that is settled, as the search for it holds whole worlds

    @cached_property
    def nbytes(self) -> int:
        edit = self.work.latest_edit
        held = {self.checkpoint, self.start.drawn, edit.checkpoint if edit else None}
        return sum(len(checkpoint.data) for checkpoint in held if checkpoint)


class UndoStack:
    """The moments to undo and redo to, within a budget of memory."""

    def __init__(self, most_bytes: int) -> None:
        self._most_bytes = most_bytes
        self.past: deque[Bookmark] = deque(maxlen=_MOST_STEPS)
        self.future: list[Bookmark] = []
        self._gesture: object = None

    def push(self, before: Bookmark, gesture: object = None) -> None:
        """Edits in a row that name the same gesture, such as the drag of a slider, undo as one."""
        if gesture is None or gesture != self._gesture:
            self.past.append(before)
        self._gesture = gesture
        self.future.clear()
        total = sum(bookmark.nbytes for bookmark in self.past)
        while total > self._most_bytes and len(self.past) > 1:
            total -= self.past.popleft().nbytes

    def end_gesture(self) -> None:
        self._gesture = None

    def undo(self, now: Bookmark) -> Bookmark:
        self.end_gesture()
        self.future.append(now)
        return self.past.pop()

    def redo(self, now: Bookmark) -> Bookmark:
        self.past.append(now)
        return self.future.pop()
