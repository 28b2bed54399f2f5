"""Undo and redo for two sides at once."""

from collections.abc import Callable
from dataclasses import dataclass, fields

from game.board.side import Side
from game.board.undo import Bookmark, UndoStack
from game.modes.compare.divergence import Divergence, Record


@dataclass(frozen=True)
class _Bookmark(Bookmark):
    """A moment to come back to, with the graph as it then stood."""

    record: Record


class SharedHistory(UndoStack):
    """A side's undo stack. Each edit leaves a bookmark on both sides, so they undo and redo together."""

    def __init__(self, most_bytes: int, side: Side, divergence: Divergence) -> None:
        super().__init__(most_bytes)
        self._side, self._divergence = side, divergence

    @property
    def _theirs(self) -> UndoStack:
        return self._side.other.playback.history

    def push(self, before: Bookmark, gesture: object = None) -> None:
        other, theirs = self._side.other, self._theirs
        if gesture is None or gesture != self._gesture:
            other.go_to(before.checkpoint.generation - before.start.opening.generation)
            UndoStack.push(theirs, self._with_graph(other.playback.bookmark()), gesture)
        super().push(self._with_graph(before), gesture)
        while len(self.past) != len(theirs.past):  # what one has no room for, both forget
            max(self.past, theirs.past, key=len).popleft()

    def end_gesture(self) -> None:
        super().end_gesture()
        UndoStack.end_gesture(self._theirs)

    def undo(self, now: Bookmark) -> Bookmark:
        return self._on_both(UndoStack.undo, now)

    def redo(self, now: Bookmark) -> Bookmark:
        return self._on_both(UndoStack.redo, now)

    def _on_both(self, move: Callable[[UndoStack, Bookmark], Bookmark], now: Bookmark) -> Bookmark:
        playback = self._side.other.playback
        playback.return_to(move(self._theirs, self._with_graph(playback.bookmark())))
        then = move(self, self._with_graph(now))
        assert isinstance(then, _Bookmark)
        self._divergence.record = then.record
        return then

    def _with_graph(self, bookmark: Bookmark) -> Bookmark:
        parts = {field.name: getattr(bookmark, field.name) for field in fields(Bookmark)}
        return _Bookmark(**parts, record=self._divergence.record)
