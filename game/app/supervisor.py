"""Keeping an exhibit on screen: it runs in a process of its own, which is replaced when it dies or hangs."""

import logging
import multiprocessing
import time
from collections.abc import Callable
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

from game.signals import on_stop
from game.storage.home import home

HANG = 4.0  # seconds without a heartbeat
_STARTING_HANG = 30.0  # a cold disk or the compiler can hold up a start for longer
_HEALTHY = 30.0  # seconds of running after which a failure is a first one again
_PAUSES = (0, 1, 2, 4, 8, 16, 30)  # seconds, after each failure in a row
_LOG_BYTES = 2**19  # and as much again in one older file

log = logging.getLogger("exhibit")


class Beat(NamedTuple):
    """A sign of life from the supervised process."""

    scene: int | None  # none while it starts


class Refusal(NamedTuple):
    """Trying again would not help."""

    message: str


class Logged(NamedTuple):
    """A line for the log."""

    message: str


Child = Callable[[Any, int, Connection], None]  # takes the options, the scene to begin with, and the line


def start_log() -> None:
    """To standard error and, if the disk allows, to a file of limited size."""
    logging.raiseExceptions = False  # a full disk must not stop the show
    handlers: list[logging.Handler] = [logging.StreamHandler()]
    with suppress(OSError):
        home().mkdir(parents=True, exist_ok=True)
        handlers.append(
            RotatingFileHandler(home() / "exhibit.log", maxBytes=_LOG_BYTES, backupCount=1, encoding="utf-8")
        )
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(message)s", handlers=handlers)


class Supervisor:
    """Runs a process, and starts another whenever it dies or hangs."""

    def __init__(self, child: Child, options: Any) -> None:
        self._child, self._options = child, options
        self._is_stopping = False  # a plain flag, as a signal's handler may take no lock
        self._has_shown = False
        self._scene = 0

    def run(self) -> str | None:
        """Until staff or a signal end it. Returns why, if it could not start at all."""
        on_stop(self._stop)
        failures = 0
        while not self._is_stopping:
            began = time.monotonic()
            try:
                outcome = self._watch_one()
            except OSError as error:
                outcome = Logged(f"The exhibit could not be started: {error}")
            if outcome is None:
                break
            if isinstance(outcome, Refusal) and not self._has_shown:
                return outcome.message
            failures = 0 if time.monotonic() - began > _HEALTHY else failures
            pause = _PAUSES[min(failures, len(_PAUSES) - 1)]
            log.error("%s; starting again in %d s", outcome.message, pause)
            failures += 1
            self._scene += 1  # the scene that was on, or being opened, may be the cause
            self._rest(pause)
        log.info("Stopped")
        return None

    def _stop(self, *_: object) -> None:
        self._is_stopping = True

    def _rest(self, seconds: float) -> None:
        until = time.monotonic() + seconds
        while not self._is_stopping and time.monotonic() < until:
            time.sleep(0.05)

    def _watch_one(self) -> Refusal | Logged | None:
        """What went wrong with one process; none if it was meant to end."""
        context = multiprocessing.get_context("spawn")
        line, theirs = context.Pipe(duplex=False)
        process = context.Process(target=self._child, args=(self._options, self._scene, theirs))
        with line:
            with theirs:
                process.start()
            log.info("Started process %d", process.pid)
            try:
                return self._listen(line)
            finally:
                if self._is_stopping:
                    process.terminate()
                    process.join(1)
                process.kill()
                process.join()

    def _listen(self, line: Connection) -> Refusal | Logged | None:
        quiet, is_showing = 0.0, False
        while not self._is_stopping:
            if not line.poll(0.25):
                quiet += 0.25  # counted and not timed, so that waking from sleep is no hang
                if quiet >= (HANG if is_showing else _STARTING_HANG):
                    return Logged("The exhibit hung")
                continue
            try:
                message, quiet = line.recv(), 0
            except (EOFError, OSError):
                self._rest(0.1)  # a signal for both processes may have reached that one first
                return None if self._is_stopping else Logged("The exhibit crashed")
            if isinstance(message, Logged):
                log.warning("%s", message.message)
            elif not isinstance(message, Beat):
                return message if isinstance(message, Refusal) else None
            elif message.scene is not None:
                if not is_showing:
                    log.info("On screen")
                self._scene, self._has_shown, is_showing = message.scene, True, True
        return None
