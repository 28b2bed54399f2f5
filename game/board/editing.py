"""A run that can be edited, with every edit undoable."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from engine import BadInput, World
from game.board.budget import Budget
from game.board.playback import Playback
from game.board.start import Start
from game.board.timeline import Checkpoint, Stretch
from game.board.undo import Bookmark, Edit, UndoStack, Work

_STROKE_LOGGED_EVERY = 1 / 15  # seconds
_QUICK_CHECKPOINT = 0.002


class Saved(NamedTuple):
    """A file, and the point of the run that it holds."""

    edits: int
    generation: int
    path: Path


class UndoablePlayback(Playback):
    """A playback whose world can be edited or replaced, and that knows where its run began."""

    def __init__(self, start: Start, world: World[Any] | None, budget: Budget) -> None:
        super().__init__(world or start.world(), budget)
        self._starts: WeakKeyDictionary[Stretch, Start] = WeakKeyDictionary()
        self._starts[self.timeline.stretches[-1]] = start
        self.history, self.work = UndoStack(budget.undo_bytes), Work()
        self.edits = 0  # counts every change that the player makes
        self.saved: Saved | None = None  # the last file from which this run follows
        self._before: Bookmark | None = None
        self._cells_changed, self._rules_before = False, self.world.rules
        self._logged_at = 0.0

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

    def latest_drawing(self) -> Checkpoint | None:
        """The run as its latest edit left it, if that has cells which the start does not lead to."""
        last = self.timeline.stretches[-1]
        if not self._starts[last].is_drawn_over:
            return None
        return last.checkpoints[0] if last.checkpoints else self.checkpoint()

    def update(self, seconds: float, held: bool = False) -> None:
        super().update(seconds, held or self.is_editing)  # or a stroke would be eaten before the hand lifts

    def open(self, start: Start, world: World[Any], gesture: object = None, is_edit: bool = False) -> None:
        """Put another world in place of this one: a new piece of work, or this one rebuilt."""
        self.history.push(self.bookmark(), gesture)
        keep_past = is_edit and world.generation > start.opening.generation
        if not keep_past:
            self.populations.clear()
        self.world = world
        self._jump(world, self._take_checkpoint())
        self._branch(start, keep_past, is_edit)

    @contextmanager
    def edit(self, gesture: object = None) -> Iterator[World[Any]]:
        world = self.world_to_edit()
        population = world.population
        yield world
        self._cells_changed = self.world.population != population
        self.end_edit(gesture)

    @contextmanager
    def redraw(self, gesture: object = None) -> Iterator[World[Any]]:
        """An edit that changes cells, though perhaps not their number. If it is refused, nothing changes."""
        self.arrive()
        try:
            yield self.world_to_edit()
        except BadInput:
            self.cancel_edit()
            raise
        self._cells_changed = True
        self.end_edit(gesture)

    def world_to_edit(self) -> World[Any]:
        """Good until the next snapshot. It begins an edit, if none is under way."""
        if not self.is_editing:
            self._before, self._cells_changed, self._rules_before = self.bookmark(), False, self.world.rules
        self._take_back_world()
        return self.world

    def show_edit(self) -> None:
        """The cells have changed, and may change more before the edit ends."""
        self._cells_changed = True
        is_due = self.replay_log.now - self._logged_at > _STROKE_LOGGED_EVERY
        if is_due and self._checkpoint_seconds < _QUICK_CHECKPOINT:
            self._base, self._logged_at = self._take_checkpoint(), self.replay_log.now
        self._jump(self.world, self._base, keep_trails=True)

    def end_edit(self, gesture: object = None) -> None:
        before, self._before = self._before, None
        assert before
        if not self._cells_changed and self.world.rules == self._rules_before:
            return  # a stroke that changed nothing must not cost the future, or what there is to redo
        self.history.push(before, gesture)
        self._jump(self.world, self._take_checkpoint(), keep_trails=True)
        start = self.start.following(self.world, self._base, self._cells_changed)
        is_wiped = self._cells_changed and not self.moment.population
        self._branch(start, keep_past=True, is_edit=not is_wiped)

    def _branch(self, start: Start, keep_past: bool, is_edit: bool) -> None:
        if not is_edit or self.timeline.next_edit(self._base.generation) is not None:
            self.work = Work()  # what was made before is not in this run, and so keeps its own draft
        self.timeline.branch(self._base, keep_past, is_edit)
        self._starts[stretch := self.timeline.stretches[-1]] = start
        self.work.latest_edit = Edit(start, self._base, stretch) if is_edit else None
        self.edits += 1

    def rename(self, title: str, caption: str) -> None:
        for stretch in self.timeline.stretches:
            start = self._starts[stretch]
            self._starts[stretch] = replace(
                start, opening=replace(start.opening, title=title, caption=caption)
            )

    def cancel_edit(self) -> None:
        before, self._before = self._before, None
        assert before
        self._thaw(before.checkpoint, keep_trails=True)

    def undo(self) -> None:
        self.return_to(self.history.undo(self.bookmark()))

    def redo(self) -> None:
        self.return_to(self.history.redo(self.bookmark()))

    def bookmark(self) -> Bookmark:
        return Bookmark(
            self.checkpoint(),
            self.start,
            self.timeline.stretches,
            self.timeline.latest,
            self.work,
            tuple(self.populations),
            self.cycles if self.cycles.cycle else None,
        )

    def return_to(self, bookmark: Bookmark) -> None:
        self.populations.clear()
        self.populations.extend(bookmark.populations)
        self.timeline.return_to(bookmark.stretches, bookmark.checkpoint, bookmark.latest)
        self._thaw(bookmark.checkpoint)
        self.work, self.cycles = bookmark.work, bookmark.cycles or self.cycles
        self.edits += 1
