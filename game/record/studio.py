"""The game's recordings: the one being filmed live, and those being made in the background."""

from __future__ import annotations

import time
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from engine import BadInput
from game.jobs import Job, in_process, report
from game.play.tape import Cue
from game.record.choices import make_plan
from game.record.options import Options
from game.record.recorder import Report, check_suffix, record
from game.record.takes import Take
from game.storage.home import pictures, short_path
from game.storage.names import write_new

if TYPE_CHECKING:
    from game.game import Game

_CLOSING = 0.04  # seconds left to the frame that closes the recorder, which repaints the whole screen
_PULSE = 0.05  # seconds between two reports


class Studio:
    def __init__(self, game: Game) -> None:
        self.last_choices: dict[str, Any] = {}
        self._game = game
        self._progress: dict[Job, float] = {}

    @property
    def is_live(self) -> bool:
        return self._game.session.tape.live_from is not None

    @property
    def is_busy(self) -> bool:
        return bool(self._progress)

    @property
    def progress(self) -> float:
        return next(iter(self._progress.values()), 0)

    @property
    def suffix(self) -> str:
        return str(self.last_choices["suffix"])

    def start(self, choices: dict[str, Any]) -> None:
        check_suffix(choices["suffix"])
        self.last_choices = choices
        if choices["what"] == "live":
            self._game.session.tape.go_live()
        else:
            self._make(None)

    def stop_live(self) -> None:
        self._make(self._game.session.tape.stop_live())

    def _make(self, cues: list[Cue] | None) -> None:
        planner, suffix = make_plan(self._game, self.last_choices, cues), self.suffix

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
                self._game.notify(outcome, is_error=True)
                return
            path, made = outcome
            text = " ".join([f"Saved {short_path(path)} ({made}).", *made.notes])
            self._game.notify(
                text, seconds=12, offers={"Copy its path": ("copy_text", str(path))}, names_a_file=True
            )

        def hear(done: float) -> None:
            self._progress[job] = done

        job = self._game.jobs.start(work, finished, hear, must_finish=True)
        self._progress[job] = 0

    def cancel(self) -> None:
        while self._progress:
            self._progress.popitem()[0].cancel()
        self._game.notify("Recording cancelled.")

    def update(self) -> None:
        if self._game.session.tape.must_stop:
            self.stop_live()
            self._game.notify(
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
