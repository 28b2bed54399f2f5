"""A run that can be edited, with every edit undoable."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from engine import World
from game.play.run import Run
from game.play.start import Start
from game.play.timeline import Stretch
from game.play.undo import Bookmark, UndoStack

_STROKE_ON_TAPE_EVERY = 1 / 15  # seconds
_QUICK_CHECKPOINT = 0.002


class Saved(NamedTuple):
    edits: int
    generation: int
    path: Path


class Session(Run):
    def __init__(self, start: Start, world: World[Any] | None = None) -> None:
        super().__init__(world or start.world())
        self._starts: WeakKeyDictionary[Stretch, Start] = WeakKeyDictionary()
        self._starts[self.timeline.stretches[-1]] = start
        self.history = UndoStack()
        self.edits = 0  # counts every change that the player makes
        self.saved: Saved | None = None  # the last file from which this run follows
        self._before: Bookmark | None = None
        self._cells_changed, self._rules_before = False, self.world.rules
        self._taped_at = 0.0

    @property
    def start(self) -> Start:
        """It follows changes of rules and size, so rewinding past one brings back the earlier start."""
        return self._starts[self.timeline.stretch_at(self.world.generation)]

    @property
    def is_editing(self) -> bool:
        return self._before is not None

    def is_unedited_since(self, generation: int) -> bool:
        """Whether stepping alone leads from that generation to the present."""
        return not any(
            generation < stretch.start <= self.world.generation for stretch in self.timeline.stretches
        )

    def update(self, seconds: float, held: bool = False) -> None:
        super().update(seconds, held or self.is_editing)  # or a stroke would be eaten before the hand lifts

    def open(self, start: Start, world: World[Any], gesture: object = None, keep_past: bool = False) -> None:
        """Put another world in place of this one."""
        self.history.push(self._bookmark(), gesture)
        if not keep_past:
            self.populations.clear()
        self.world = world
        self._jump(world, self._take_checkpoint())
        self._branch(start, keep_past)

    @contextmanager
    def edit(self, gesture: object = None) -> Iterator[World[Any]]:
        self.begin_edit()
        population = self.world.population
        yield self.world
        self._cells_changed = self.world.population != population
        self.end_edit(gesture)

    def begin_edit(self) -> None:
        self._before, self._cells_changed, self._rules_before = self._bookmark(), False, self.world.rules

    def show_edit(self) -> None:
        """The cells have changed, and may change more before the edit ends."""
        self._cells_changed = True
        is_due = self.tape.now - self._taped_at > _STROKE_ON_TAPE_EVERY
        if is_due and self._checkpoint_seconds < _QUICK_CHECKPOINT:
            self._base, self._taped_at = self._take_checkpoint(), self.tape.now
        self._jump(self.world, self._base, keep_trails=True)

    def end_edit(self, gesture: object = None) -> None:
        before, self._before = self._before, None
        assert before
        if not self._cells_changed and self.world.rules == self._rules_before:
            return  # a stroke that changed nothing must not cost the future, or what there is to redo
        self.history.push(before, gesture)
        self._jump(self.world, self._take_checkpoint(), keep_trails=True)
        self._branch(self.start.following(self.world, self._base, self._cells_changed), keep_past=True)

    def _branch(self, start: Start, keep_past: bool) -> None:
        self.timeline.branch(self._base, keep_past)
        self._starts[self.timeline.stretches[-1]] = start
        self.edits += 1

    def rename(self, title: str, caption: str) -> None:
        for stretch in self.timeline.stretches:
            start = self._starts[stretch]
            self._starts[stretch] = replace(start, about=replace(start.about, title=title, caption=caption))

    def cancel_edit(self) -> None:
        before, self._before = self._before, None
        assert before
        self._thaw(before.checkpoint, keep_trails=True)

    def undo(self) -> None:
        self._return_to(self.history.undo(self._bookmark()))

    def redo(self) -> None:
        self._return_to(self.history.redo(self._bookmark()))

    def _bookmark(self) -> Bookmark:
        return Bookmark(self.checkpoint(), self.start, self.timeline.stretches, self.timeline.latest)

    def _return_to(self, bookmark: Bookmark) -> None:
        if bookmark.stretches[0] is not self.timeline.stretches[0]:
            self.populations.clear()
        self.timeline.return_to(bookmark.stretches, bookmark.checkpoint, bookmark.latest)
        self._thaw(bookmark.checkpoint)
        self.edits += 1
