"""The game's recordings: the one being filmed live, and those being made in the background."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from engine import BadInput
from game.board.board import Board
from game.board.replay import Cue, ReplayLog
from game.jobs import Job, Jobs, in_process, report
from game.record.choices import Choices, Plan
from game.record.options import Options
from game.record.recorder import Report, check_suffix, record
from game.record.sides import log_of
from game.record.takes import Take
from game.services.notices import Notice, Notices
from game.storage.home import pictures, short_path
from game.storage.names import write_new

Planner = Callable[[], Plan]  # may run in any thread

_CLOSING = 0.04  # seconds left to the frame that closes the recorder, which repaints the whole screen
_PULSE = 0.05  # seconds between two reports


class _Live(NamedTuple):
    """The recording that is being filmed now."""

    log: ReplayLog
    planner_for: Callable[[list[Cue]], Planner]
    suffix: str


class Recordings:
    """The GIFs and videos being made in other processes. The player is told where each went."""

    def __init__(self, jobs: Jobs, notices: Notices) -> None:
        self.last_choices: Choices = {}
        self.suffix = ""  # of the latest
        self._jobs, self._notices = jobs, notices
        self._progress: dict[Job, float] = {}
        self._live: _Live | None = None

    @property
    def is_live(self) -> bool:
        return self._live is not None

    @property
    def is_busy(self) -> bool:
        return bool(self._progress)

    @property
    def progress(self) -> float:
        return next(iter(self._progress.values()), 0)

    def go_live(self, log: ReplayLog, planner_for: Callable[[list[Cue]], Planner], suffix: str) -> None:
        check_suffix(suffix)
        log.go_live()
        self._live = _Live(log, planner_for, suffix)

    def stop_live(self) -> None:
        if live := self._live:
            self._live = None
            self.make(live.planner_for(live.log.stop_live()), live.suffix)

    def make(self, planner: Planner, suffix: str = ".gif") -> None:
        check_suffix(suffix)

        def work() -> tuple[Path, Report] | str:
            time.sleep(_CLOSING)
            try:
                take, options, _ = planner()
                return in_process(partial(_record_in, pictures(), suffix, take, options), outlives_us=True)
            except (BadInput, OSError, MemoryError) as error:
                return f"The recording failed: {str(error) or 'out of memory'}."

        def finished(outcome: tuple[Path, Report] | str) -> None:
            del self._progress[job]
            if isinstance(outcome, str):
                self._notices.complain(outcome)
                return
            path, made = outcome
            text = " ".join([f"Saved {short_path(path)} ({made}).", *made.notes])
            self._notices.show(
                Notice(text, 12, {"Copy its path": ("copy_text", str(path))}, names_a_file=True)
            )

        def hear(done: float) -> None:
            self._progress[job] = done

        job = self._jobs.start(work, finished, hear, must_finish=True)
        self._progress[job], self.suffix = 0, suffix

    def cancel(self) -> None:
        while self._progress:
            self._progress.popitem()[0].cancel()
        self._notices.say("Recording cancelled.")

    def update(self, board: Board | None) -> None:
        """`board` is the one on screen."""
        if self._live and not (board and log_of(board) is self._live.log):
            self.stop_live()
            self._notices.say("The live recording ended where you left its board.")
        elif self._live and self._live.log.must_stop:
            self.stop_live()
            self._notices.say(
                "The live recording ended here: the world changed size, or there was no room for more."
            )


def _record_in(folder: Path, suffix: str, take: Take, options: Options) -> tuple[Path, Report]:
    """Record to a new file that is named after the take."""
    reports, told_at = [], 0.0

    def progress(done: float) -> None:
        nonlocal told_at
        if time.monotonic() - told_at > _PULSE:
            told_at = time.monotonic()
            report(done)

    def write(path: Path) -> None:
        try:
            reports.append(record(take, options, path, progress))
        except BadInput as error:  # the hidden file's name would mean nothing to the player
            raise BadInput(str(error).replace(str(path), str(folder))) from None

    return write_new(folder, take.opening.title, suffix, write), reports[0]
