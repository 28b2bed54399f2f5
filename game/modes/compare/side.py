"""One board of a pair, and the history that it shares with the other."""

from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from typing import Any

from engine import World
from game.board.board import Board
from game.board.rebuilding import rebuilt
from game.board.start import Start
from game.board.timeline import Checkpoint
from game.board.undo import Bookmark, UndoStack
from game.modes.compare.divergence import Divergence, Record

_SETUP = "automaton", "width", "height", "edges"


class Side(Board):
    """One board of a pair. Reset, Clear and a new soup begin both anew, each under its own rules."""

    other: "Side"

    @property
    def first_generation(self) -> int:
        return self.playback.start.opening.generation

    @property
    def age(self) -> int:
        """The steps since its start. Sides that are in step have the same age."""
        return self.world.generation - self.first_generation

    @property
    def ages(self) -> range:
        """Those that its timeline reaches."""
        timeline, first = self.playback.timeline, self.first_generation
        if timeline.is_off:
            return range(self.age, self.age + 1)
        return range(timeline.earliest - first, timeline.latest - first + 1)

    def go_to(self, age: int) -> None:
        """At once, or as near as the world and its timeline allow."""
        playback, generation = self.playback, self.first_generation + age
        is_just_ahead = 0 <= generation - self.world.generation <= playback.clock.last_stride
        if playback.target is not None or not is_just_ahead:
            playback.seek(generation)
            playback.arrive()
        while self.world.generation < generation:
            playback.step(generation - self.world.generation)
            if playback.stop:
                break

    def replace_world(
        self, start: Start, world: World[Any], is_edit: bool = False, gesture: object = None
    ) -> None:
        is_reset, gesture = start is self.playback.start, gesture or object()  # both undo as one
        super().replace_world(start, world, is_edit, gesture)
        if not is_edit:
            theirs = self.other.playback.start
            theirs = theirs if is_reset else _under_rules_of(theirs, start)
            Board.replace_world(self.other, theirs, theirs.world(), gesture=gesture)


def _under_rules_of(own: Start, new: Start) -> Start:
    """A new start's cells in a side's own kind of world."""
    ours, theirs = own.opening, new.opening
    setup = {name: getattr(ours, name) for name in _SETUP if getattr(ours, name) != getattr(theirs, name)}
    if not setup:
        return replace(new, opening=replace(theirs, settings=ours.settings), source="")
    start = rebuilt(new, Checkpoint.of(new.world()), settings=ours.settings, **setup)[0]
    return replace(start, opening=replace(start.opening, title=theirs.title))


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
