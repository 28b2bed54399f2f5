"""A recording made in another process, so that the game never waits for it."""

import multiprocessing
import os
import signal
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

import numba

from engine import BadInput
from game.record.options import Options
from game.record.recorder import Report, record
from game.record.takes import Take
from game.storage.names import write_new


class Finished(NamedTuple):
    path: Path
    report: Report


class _Cancelled(Exception):
    pass


class Job:
    def __init__(self, take: Take, options: Options, folder: Path, suffix: str) -> None:
        """Starting waits for the other process to read the take, so do it off the main thread."""
        context = multiprocessing.get_context("spawn")
        self._line, theirs = context.Pipe()
        self._process = context.Process(target=_work, args=(take, options, folder, suffix, theirs))
        self._process.start()
        theirs.close()
        self.progress, self.is_cancelled = 0.0, False

    def poll(self, patience: float | None = 0) -> Finished | str | None:
        """The file once it is there, or what went wrong."""
        try:
            while self._line.poll(patience):
                message: float | Finished | str = self._line.recv()
                if not isinstance(message, float):
                    return message
                self.progress = message
        except (EOFError, OSError):
            return "The recording stopped unexpectedly."
        return None

    def cancel(self) -> None:
        self.is_cancelled = True
        with suppress(OSError):
            self._line.send("cancel")


def _work(take: Take, options: Options, folder: Path, suffix: str, line: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C ends the game, which then waits for the recording
    numba.set_num_threads(1)
    if hasattr(os, "nice"):
        os.nice(15)
    reports, told = [], -1.0

    def progress(done: float) -> None:
        nonlocal told
        with suppress(EOFError, OSError):  # if the game has crashed, the recording is still wanted
            if line.poll() and line.recv():
                raise _Cancelled
            if abs(done - told) >= 0.01:
                line.send(told := float(done))

    def write(path: Path) -> None:
        try:
            reports.append(record(take, options, path, progress))
        except BadInput as error:  # the hidden file's name would mean nothing to the player
            raise BadInput(str(error).replace(str(path), str(folder))) from None

    outcome: Finished | str
    try:
        outcome = Finished(write_new(folder, take.opening.title, suffix, write), reports[0])
    except _Cancelled:
        outcome = "Recording cancelled."
    except BadInput as error:
        outcome = f"The recording failed: {error}."
    with suppress(OSError):
        line.send(outcome)
