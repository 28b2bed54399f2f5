"""Keeping a board's work in drafts, wherever in time the player stands."""

from dataclasses import dataclass, field
from pathlib import Path
from weakref import WeakKeyDictionary

from game.board.board import Board
from game.board.undo import Work
from game.storage.draft_writer import DraftWriter
from game.storage.drafts import Draft, new_draft

_SOON, _NOW_AND_THEN = 2, 30  # seconds after an edit; between saves while the run only goes on


@dataclass
class _Files:
    """The drafts of one piece of work. The second is there only while its latest edit is undone."""

    latest: Path = field(default_factory=new_draft)
    undone: Path | None = None
    edit: object = None  # the latest that `latest` holds


class Autosave:
    """A board's link to its drafts: what goes into which, and when. A world never edited is no work."""

    def __init__(self, board: Board, writer: DraftWriter) -> None:
        self._board, self._playback, self._writer = board, board.playback, writer
        self._files: WeakKeyDictionary[Work, _Files] = WeakKeyDictionary()
        self._work, self._seen, self._waited = board.playback.work, self._present(), 0.0

    def update(self, seconds: float) -> None:
        if self._work is not self._playback.work:
            self.save()
        elif self._present() != self._seen:
            self._waited += seconds
            is_edited = self._present()[0] != self._seen[0]
            if self._waited > (_SOON if is_edited else _NOW_AND_THEN) and not self._playback.is_editing:
                self.save()

    def save(self) -> None:
        if self._work is not self._playback.work:  # undo and redo can leave one at any moment
            self._keep_latest_edit(self._work)
            self._work = self._playback.work
        if self._work.latest_edit and self._present() != self._seen:
            self._keep_present(self._work)
        self._seen, self._waited = self._present(), 0
        self._writer.flush()

    def _keep_present(self, work: Work) -> None:
        """The present takes the place of the latest edit only if it follows from it, and is not blank."""
        playback, files = self._playback, self._keep_latest_edit(work)
        assert work.latest_edit
        stretch = playback.timeline.stretch_at(playback.world.generation)
        is_undone = work.latest_edit.stretch not in playback.timeline.stretches
        is_worth_keeping = playback.moment.population and stretch.is_edit
        if is_worth_keeping and is_undone:
            files.undone = files.undone or new_draft()
            self._queue_present(files.undone)
            return
        if is_worth_keeping and stretch is work.latest_edit.stretch:
            self._queue_present(files.latest)
        if files.undone:
            self._writer.delete(files.undone)
            files.undone = None

    def _keep_latest_edit(self, work: Work) -> _Files:
        files, edit = self._files.setdefault(work, _Files()), work.latest_edit
        if edit and edit is not files.edit:
            view = self._board.view() if work is self._playback.work else edit.start.opening.view
            files.edit = edit
            self._writer.queue(files.latest, Draft(edit.start, edit.checkpoint, view))
        return files

    def _queue_present(self, path: Path) -> None:
        self._writer.queue(path, Draft(self._playback.start, self._playback.checkpoint(), self._board.view()))

    def _present(self) -> tuple[int, int]:
        return self._playback.edits, self._playback.world.generation
