"""Keeping work in progress in drafts, wherever in time the player stands."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from weakref import WeakKeyDictionary

from engine import BadInput
from engine.opening import View
from game.jobs import Jobs
from game.play.session import Session
from game.play.undo import Work
from game.storage.drafts import Draft, delete_draft, new_draft, write_draft

_SOON, _NOW_AND_THEN = 2, 30  # seconds after an edit; between saves while the run only goes on


@dataclass
class _Files:
    """The drafts of one piece of work. The second is there only while its latest edit is undone."""

    latest: Path = field(default_factory=new_draft)
    undone: Path | None = None
    edit: object = None  # the latest that `latest` holds


class Autosave:
    """Writes each piece of work to a draft. A world that was never edited can be had again, and is none."""

    def __init__(self, session: Session, jobs: Jobs, view: Callable[[], View]) -> None:
        self.problem = ""  # why work is unsaved, for as long as it is
        self.unwritten: dict[Path, Draft] = {}  # only the newest for each file, however slow the disk
        self._session, self._jobs, self._view = session, jobs, view
        self._files: WeakKeyDictionary[Work, _Files] = WeakKeyDictionary()
        self._work, self._seen, self._waited = session.work, self._present(), 0.0
        self.is_idle = threading.Event()  # no write is under way
        self.is_idle.set()

    def update(self, seconds: float) -> None:
        if self._work is not self._session.work:
            self.save()
        elif self.problem or self._present() != self._seen:
            self._waited += seconds
            is_urgent = self.problem or self._present()[0] != self._seen[0]
            if self._waited > (_SOON if is_urgent else _NOW_AND_THEN) and not self._session.is_editing:
                self.save()

    def save(self) -> None:
        if self._work is not self._session.work:  # undo and redo can leave one at any moment
            self._keep_latest_edit(self._work)
            self._work = self._session.work
        if self._work.latest_edit and self._present() != self._seen:
            self._keep_present(self._work)
        self._seen, self._waited = self._present(), 0
        if self.is_idle.is_set():
            self._write(failed=[])

    def forget(self, drafts: dict[Path, Draft]) -> None:
        """These are safe somewhere else."""
        self.unwritten = {
            path: draft for path, draft in self.unwritten.items() if drafts.get(path) is not draft
        }
        self.problem *= bool(self.unwritten)

    def _keep_present(self, work: Work) -> None:
        """The present takes the place of the latest edit only if it follows from it, and is not blank."""
        session, files = self._session, self._keep_latest_edit(work)
        assert work.latest_edit
        stretch = session.timeline.stretch_at(session.world.generation)
        is_undone = work.latest_edit.stretch not in session.timeline.stretches
        is_shown = session.moment.population and stretch.is_edit
        if is_shown and is_undone:
            files.undone = files.undone or new_draft()
            self._queue(files.undone, Draft(session.start, session.checkpoint(), self._view()))
            return
        if is_shown and stretch is work.latest_edit.stretch:
            self._queue(files.latest, Draft(session.start, session.checkpoint(), self._view()))
        if files.undone:
            spare, files.undone = files.undone, None
            self.unwritten.pop(spare, None)
            self._jobs.write(lambda: delete_draft(spare))

    def _keep_latest_edit(self, work: Work) -> _Files:
        files, edit = self._files.setdefault(work, _Files()), work.latest_edit
        if edit and edit is not files.edit:
            view = self._view() if work is self._session.work else edit.start.about.view
            files.edit = edit
            self._queue(files.latest, Draft(edit.start, edit.checkpoint, view))
        return files

    def _queue(self, path: Path, draft: Draft) -> None:
        self.unwritten.pop(path, None)  # so that it is written last, and is the newest on the disk too
        self.unwritten[path] = draft

    def _write(self, failed: list[Draft]) -> None:
        """One at a time. One that fails waits for the next save."""
        path = next((path for path, draft in self.unwritten.items() if draft not in failed), None)
        if not path:
            self.is_idle.set()
            return
        self.is_idle.clear()
        draft = self.unwritten[path]

        def attempt() -> str:
            try:
                write_draft(path, draft)
            except BadInput as error:
                return str(error)
            return ""

        def done(problem: str) -> None:
            if problem:
                self.problem = problem
            else:
                self.forget({path: draft})
            self._write([*failed, draft] if problem else failed)

        self._jobs.write(attempt, done)

    def _present(self) -> tuple[int, int]:
        return self._session.edits, self._session.world.generation
