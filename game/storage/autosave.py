"""When work in progress is written to its draft."""

from collections.abc import Callable
from functools import partial

from engine import BadInput
from engine.opening import View
from game.play.session import Session
from game.storage.drafts import new_draft, write_draft
from game.tasks import Tasks

_SOON, _NOW_AND_THEN = 2, 30  # seconds after an edit; between saves while the run only goes on


class Autosave:
    """Only a world that the player has edited is work; any other can be had again."""

    def __init__(self, session: Session, tasks: Tasks, view: Callable[[], View]) -> None:
        self._session, self._tasks, self._view = session, tasks, view
        self._is_failing = False
        self.begin_anew()

    def begin_anew(self) -> None:
        """What is on the board now is another piece of work, not yet edited."""
        self._path, self._is_work = new_draft(), False
        self._saved, self._waited = self._present(), 0.0

    @property
    def is_due_soon(self) -> bool:
        return self._present()[0] != self._saved[0]

    @property
    def _is_behind(self) -> bool:
        return self._is_failing or self._present() != self._saved

    def update(self, seconds: float) -> None:
        if self._is_behind:
            self._waited += seconds
            if self._waited > (_SOON if self.is_due_soon else _NOW_AND_THEN) and not self._session.is_editing:
                self.save()

    def save(self) -> None:
        self._is_work |= self.is_due_soon
        if self._is_work and self._is_behind:
            draft = self._path, self._session.start, self._session.checkpoint(), self._view()
            self._tasks.write(partial(self._attempt, partial(write_draft, *draft)))
        self._saved, self._waited = self._present(), 0

    def _attempt(self, write: Callable[[], None]) -> None:
        """A full disk is reported once, not after every stroke, and is tried again until it has room."""
        try:
            write()
            self._is_failing = False
        except BadInput as error:
            if not self._is_failing:
                self._is_failing = True
                raise BadInput(f"Your work is not being kept: {error}") from None

    def _present(self) -> tuple[int, int]:
        return self._session.edits, self._session.world.generation
