"""The queue of drafts on their way to the disk."""

import threading
from collections.abc import Callable
from pathlib import Path

from engine import BadInput
from engine.wording import counted
from game.jobs import Jobs
from game.storage import library
from game.storage.drafts import Draft, delete_draft, opening_of, write_draft

_RETRY = 2  # seconds


class DraftWriter:
    """A queue that writes drafts one at a time, and holds on to those that the disk refuses."""

    def __init__(self, jobs: Jobs) -> None:
        self.problem = ""  # why work is unsaved, for as long as it is
        self.unwritten: dict[Path, Draft] = {}  # only the newest for each file, however slow the disk
        self.is_given_up = False  # the player has chosen to lose what is unwritten
        self.is_idle = threading.Event()
        self.is_idle.set()
        self._jobs, self._waited = jobs, 0.0

    @property
    def unsaved_work(self) -> str:
        drafts = self.unwritten.values()
        titles = ", ".join(dict.fromkeys(repr(draft.start.opening.title or "Untitled") for draft in drafts))
        return f"{counted(len(drafts), 'drawing')} ({titles})"

    def queue(self, path: Path, draft: Draft) -> None:
        self.unwritten.pop(path, None)  # so that it is written last, and is the newest on the disk too
        self.unwritten[path] = draft

    def delete(self, path: Path) -> None:
        self.unwritten.pop(path, None)
        self._jobs.write(lambda: delete_draft(path))

    def flush(self) -> None:
        if self.is_idle.is_set():
            self._write_next(failed=[])

    def update(self, seconds: float) -> None:
        self._waited += seconds * bool(self.problem)
        if self._waited > _RETRY:
            self._waited = 0
            self.flush()

    def save_elsewhere(self, folder: Path, then: Callable[[list[Path]], object]) -> None:
        """Write all that is unwritten as openings, in another folder."""
        drafts = dict(self.unwritten)

        def saved(paths: list[Path]) -> None:
            self._forget(drafts)
            then(paths)

        self._jobs.write(lambda: [library.save(opening_of(each), folder) for each in drafts.values()], saved)

    def _write_next(self, failed: list[Draft]) -> None:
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
                self._forget({path: draft})
            self._write_next([*failed, draft] if problem else failed)

        self._jobs.write(attempt, done)

    def _forget(self, safe: dict[Path, Draft]) -> None:
        self.unwritten = {
            path: draft for path, draft in self.unwritten.items() if safe.get(path) is not draft
        }
        self.problem *= bool(self.unwritten)
