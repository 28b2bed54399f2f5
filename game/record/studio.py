"""The game's recordings: the one being filmed live, and those being made in the background."""

from __future__ import annotations

import sys
import time
from typing import TYPE_CHECKING, Any

from engine import BadInput
from game.play.tape import Cue
from game.record.choices import make_plan
from game.record.job import Finished, Job
from game.record.recorder import check_suffix
from game.storage.home import pictures, short_path

if TYPE_CHECKING:
    from game.game import Game

_CLOSING = 0.04  # seconds left to the frame that closes the recorder, which repaints the whole screen


class Studio:
    def __init__(self, game: Game) -> None:
        self.last_choices: dict[str, Any] = {}
        self._game = game
        self._jobs: list[Job] = []
        self._starting = 0
        self._cancels = 0  # so far; a job that is still starting learns from it that it is not wanted

    @property
    def is_live(self) -> bool:
        return self._game.session.tape.live_from is not None

    @property
    def is_busy(self) -> bool:
        return bool(self._jobs or self._starting)

    @property
    def progress(self) -> float:
        return self._jobs[0].progress if self._jobs else 0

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
        planner, suffix, cancels = make_plan(self._game, self.last_choices, cues), self.suffix, self._cancels

        def launch() -> Job | str:
            time.sleep(_CLOSING)
            try:
                take, options, _ = planner()
                return Job(take, options, pictures(), suffix)
            except (BadInput, OSError, MemoryError) as error:
                return f"The recording could not start: {str(error) or 'out of memory'}."

        def launched(job: Job | str) -> None:
            self._starting -= 1
            if isinstance(job, str):
                self._game.notify(job, is_error=True)
                return
            self._jobs.append(job)
            if cancels != self._cancels:
                job.cancel()

        self._starting += 1
        self._game.tasks.write(launch, launched)

    def cancel(self) -> None:
        self._cancels += 1
        for job in self._jobs:
            job.cancel()

    def update(self) -> None:
        if self._game.session.tape.must_stop:
            self.stop_live()
            self._game.notify(
                "The live recording ended here: the world changed size, or there was no room for more."
            )
        for job in list(self._jobs):
            if outcome := job.poll():
                self._jobs.remove(job)
                if isinstance(outcome, str):
                    self._game.notify(outcome, is_error=not job.is_cancelled)
                else:
                    self._game.notify(
                        _told(outcome), seconds=12, offers={"Copy its path": ("copy_text", str(outcome.path))}
                    )

    def finish(self) -> None:
        """With the window gone, wait for what is still being made."""
        for job in self._jobs:
            print("Finishing a recording…", file=sys.stderr)
            print(_told(job.poll(patience=None) or ""), file=sys.stderr)


def _told(outcome: Finished | str) -> str:
    if isinstance(outcome, str):
        return outcome
    return " ".join([f"Saved {short_path(outcome.path)} ({outcome.report}).", *outcome.report.notes])
