"""Keeping an exhibit on screen: it runs in a process of its own, which is replaced when it dies or hangs."""

import logging
import multiprocessing
import time
from collections.abc import Callable
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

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
    """A reason not to start, against which trying again would not help."""

    message: str


class Retry(NamedTuple):
    """The process is done for, and another may do better."""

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
    """The process that restarts the exhibit whenever it fails, with longer pauses the more often."""

    def __init__(
        self,
        watch: Callable[["Supervisor"], Refusal | Retry | None],
        clock: Callable[[], float] = time.monotonic,
        sleep: Callable[[float], object] = time.sleep,
    ) -> None:
        """`watch` runs the exhibit once, and returns what went wrong; none if it was meant to end."""
        self._watch, self._clock, self._sleep = watch, clock, sleep
        self.is_stopping = False  # a plain flag, as a signal's handler may take no lock
        self.has_shown = False
        self.scene = 0

    def run(self) -> str | None:
        """Until staff or `stop` end it. Returns why, if it could not start at all."""
        failures = 0
        while not self.is_stopping:
            began = self._clock()
            try:
                outcome = self._watch(self)
            except OSError as error:
                outcome = Retry(f"The exhibit could not be started: {error}")
            if outcome is None:
                break
            if isinstance(outcome, Refusal) and not self.has_shown:
                return outcome.message
            failures = 0 if self._clock() - began > _HEALTHY else failures
            pause = _PAUSES[min(failures, len(_PAUSES) - 1)]
            log.error("%s; starting again in %d s", outcome.message, pause)
            failures += 1
            self.scene += 1  # the scene that was on, or being opened, may be the cause
            self.rest(pause)
        log.info("Stopped")
        return None

    def stop(self, *_: object) -> None:
        self.is_stopping = True

    def rest(self, seconds: float) -> None:
        until = self._clock() + seconds
        while not self.is_stopping and self._clock() < until:
            self._sleep(0.05)


def watch_process(child: Child, options: Any, supervisor: Supervisor) -> Refusal | Retry | None:
    context = multiprocessing.get_context("spawn")
    line, theirs = context.Pipe(duplex=False)
    process = context.Process(target=child, args=(options, supervisor.scene, theirs))
    with line:
        with theirs:
            process.start()
        log.info("Started process %d", process.pid)
        try:
            outcome = _listen(line, supervisor)
            if supervisor.is_stopping:
                process.terminate()
                process.join(1)
            return outcome
        finally:
            process.kill()
            process.join()


def _listen(line: Connection, supervisor: Supervisor) -> Refusal | Retry | None:
    quiet, is_showing = 0.0, False
    while not supervisor.is_stopping:
        if not line.poll(0.25):
            quiet += 0.25  # counted and not timed, so that waking from sleep is no hang
            if quiet >= (HANG if is_showing else _STARTING_HANG):
                return Retry("The exhibit hung")
            continue
        try:
            message, quiet = line.recv(), 0
        except (EOFError, OSError):
            supervisor.rest(0.1)  # a signal for both processes may have reached that one first
            return None if supervisor.is_stopping else Retry("The exhibit crashed")
        if isinstance(message, Logged):
            log.warning("%s", message.message)
        elif not isinstance(message, Beat):
            return message if isinstance(message, Refusal | Retry) else None
        elif message.scene is not None:
            if not is_showing:
                log.info("On screen")
            supervisor.scene, supervisor.has_shown, is_showing = message.scene, True, True
    return None
