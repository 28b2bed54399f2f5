"""Undo and redo: whole moments, each with the history that led to it."""

from collections import deque
from dataclasses import dataclass

from game.play.start import Start
from game.play.timeline import Checkpoint, Stretches

UNDO_BYTES = 64 * 2**20
_MOST_STEPS = 500


@dataclass(frozen=True)
class Bookmark:
    checkpoint: Checkpoint
    start: Start
    stretches: Stretches
    latest: int

    @property
    def nbytes(self) -> int:
        drawn = self.start.drawn
        return len(self.checkpoint.data) + (len(drawn.data) if drawn else 0)


class UndoStack:
    def __init__(self) -> None:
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
        while total > UNDO_BYTES and len(self.past) > 1:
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
