"""Work in the background, in a thread or a process, with progress and cancel.

Work is a function with no arguments. Long work calls `report` to tell how far it is, and is cancelled there.
Results, reports and failures are all handed over between frames, in `Jobs.update`.
"""

import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import Any, TypeVar

import numba

from engine import BadInput
from game.signals import on_stop

T = TypeVar("T")
Work = Callable[[], Any]
Listener = Callable[[Any], object]

_BRIEF = 0.004  # seconds that a frame can wait, so that quick work seems to take none
_TURN, _LONGEST_YIELD = 0.001, 0.02  # seconds that work may run between two waits for a frame, and of one
_PARTING = 5  # seconds that cancelled work gets to stop, at the end
_REPORT, _RESULT, _FAILURE = range(3)

_reporter: ContextVar[Listener] = ContextVar("reporter", default=lambda _: None)


class Cancelled(Exception):
    """The error that is raised inside work that is no longer wanted."""


def report(progress: object = None) -> None:
    """From inside work: pass on how far it is, or with no argument only give a cancel its chance."""
    _reporter.get()(progress)


class Job:
    """One piece of work in the background."""

    def __init__(
        self,
        between_frames: threading.Event,
        then: Listener | None,
        hear: Listener | None = None,
        must_finish: bool = False,
    ) -> None:
        self.then, self.hear, self.must_finish = then, hear, must_finish
        self.label, self.seconds, self.is_cancelled = "", 0.0, False
        self._between_frames, self._turn_ends = between_frames, time.monotonic() + _BRIEF
        self.reports: deque[object] = deque()
        self.future: Future[Any] = Future()

    def cancel(self) -> None:
        """Nobody hears of it again, though it may take a moment to stop."""
        self.is_cancelled = True

    def run(self, work: Work) -> None:
        """In the job's own thread."""
        _reporter.set(self._take_report)
        try:
            report()
            self.future.set_result(work())
        except BaseException as error:
            self.future.set_exception(error)

    def _take_report(self, progress: object) -> None:
        if time.monotonic() > self._turn_ends:
            self._between_frames.wait(_LONGEST_YIELD)
            self._turn_ends = time.monotonic() + _TURN
        if self.is_cancelled:
            raise Cancelled
        if progress is not None and self.hear:
            self.reports.append(progress)


class Jobs:
    """All the work that is going on in the background."""

    def __init__(self, complain: Callable[[str], object]) -> None:
        self.awaited: Job | None = None  # play waits for it, unless the player cancels
        self.finished = 0
        self._complain = complain
        self.running: list[Job] = []
        self._in_order = ThreadPoolExecutor(1)
        self._between_frames = threading.Event()
        self._between_frames.set()

    @contextmanager
    def yielding(self) -> Iterator[None]:
        """For making a frame. Work waits at its next `report`, as Python runs only one thread at a time."""
        self._between_frames.clear()
        try:
            yield
        finally:
            self._between_frames.set()

    @property
    def are_pending(self) -> bool:
        return bool(self.running)

    def start(
        self,
        work: Work,
        then: Listener | None = None,
        hear: Listener | None = None,
        must_finish: bool = False,
    ) -> Job:
        """`then` gets its result and `hear` each report. Unless it `must_finish`, quitting cancels it."""
        self.running.append(job := Job(self._between_frames, then, hear, must_finish))
        threading.Thread(target=job.run, args=(work,), daemon=not must_finish).start()
        return job

    def write(self, work: Work, then: Listener | None = None) -> Job:
        """Writes happen in the order asked, and all are finished before the program ends."""
        self.running.append(job := Job(self._between_frames, then, must_finish=True))
        self._in_order.submit(job.run, work)
        return job

    def wait_for(self, label: str, work: Work, then: Listener) -> None:
        self.stop_waiting()
        self.awaited = job = self.start(work, then)
        job.label = label
        wait([job.future], _BRIEF)
        self.update(0)

    def stop_waiting(self) -> None:
        if self.awaited:
            self.awaited.cancel()
            self.awaited = None

    def update(self, seconds: float) -> None:
        for job in list(self.running):
            job.seconds += seconds
            is_done = job.future.done()  # asked first, so that no report comes after the result
            while job.reports and job.hear and not job.is_cancelled:
                job.hear(job.reports.popleft())
            if is_done and job in self.running:  # a listener may have updated, too
                self._conclude(job)

    def _conclude(self, job: Job) -> None:
        self.running.remove(job)
        self.finished += 1
        if job is self.awaited:
            self.awaited = None
        if job.is_cancelled:
            return
        try:
            result = job.future.result()
            if job.then:
                job.then(result)
        except BadInput as error:
            self._complain(str(error))

    def finish(self) -> None:
        """For the end: cancel all that can be done without, and wait for the rest."""
        for job in self.running:
            if not job.must_finish:
                job.cancel()
        while needed := [job.future for job in self.running if job.must_finish]:
            wait(needed, return_when=FIRST_COMPLETED)
            self.update(0)
        wait([job.future for job in self.running], _PARTING)


def in_process(work: Callable[[], T], outlives_us: bool = False) -> T:
    """From inside a job: do picklable work in a process of its own, which leaves the window all its time.

    The process is in no group with ours, so Ctrl+C or a closed terminal ends the game and not the work.
    """
    with subprocess.Popen(
        [sys.executable, "-P", "-c", "from game.jobs import serve; serve()"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    ) as process:
        assert process.stdin and process.stdout
        try:
            pickle.dump((work, outlives_us), process.stdin)
            process.stdin.flush()
            while (message := pickle.load(process.stdout))[0] == _REPORT:
                report(message[1])
        except Cancelled:
            process.communicate(b"cancel")  # it clears its files away first
            raise
        except (EOFError, pickle.UnpicklingError, OSError):
            raise BadInput("the background process stopped unexpectedly") from None
    if message[0] == _FAILURE:
        raise BadInput(message[1])
    result: T = message[1]
    return result


def serve() -> None:
    """The other process of `in_process`."""
    on_stop(signal.SIG_IGN)  # a service manager signals every process, and then waits
    multiprocessing.set_start_method("spawn")  # or Numba makes a semaphore, which a sudden exit would leak
    numba.set_num_threads(1)
    if hasattr(os, "nice"):
        os.nice(15)
    work, outlives_game = pickle.load(sys.stdin.buffer)
    line, sys.stdout, unwanted = sys.stdout.buffer, sys.stderr, threading.Event()

    def listen() -> None:
        if os.read(sys.stdin.fileno(), 1) or not outlives_game:
            unwanted.set()

    def send(kind: int, content: object) -> None:
        with suppress(OSError):  # the game is gone
            line.write(pickle.dumps((kind, content)))
            line.flush()

    def take_report(progress: object) -> None:
        if unwanted.is_set():
            raise Cancelled
        send(_REPORT, progress)

    threading.Thread(target=listen, daemon=True).start()
    _reporter.set(take_report)
    with suppress(Cancelled):
        try:
            send(_RESULT, work())
        except BadInput as error:
            send(_FAILURE, str(error))
    os._exit(0)  # the listener is still reading, and a result that nobody took need not be flushed
