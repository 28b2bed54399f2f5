"""Hunting: searching soup after soup under one rule, in this process or in several."""

import math
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from itertools import count, islice

from engine.errors import BadInput
from engine.interrupts import interrupts_deferred
from engine.objects.census import Census
from engine.objects.search import Haul, search_soups
from engine.rules import Rules

DEFAULT_SECONDS = 10
MOST_JOBS = 61  # the most that a pool of processes can have on Windows

_SOUPS_IN_A_HAUL = 3
_MOST_AHEAD = 16  # hauls that each job may finish while an earlier one is slow


def hunt_rule(
    rules: Rules,
    seconds: float | None = None,
    soups: int | None = None,
    jobs: int = 1,
    seed: int = 0,
    symmetric: bool = True,
    progress: Callable[[Census], object] = lambda _: None,
    stop: threading.Event | None = None,
) -> Census:
    """Search until the time is up or the soups are done. `stop` or Ctrl+C ends it with what was found."""
    _check(seconds, soups, jobs)
    seconds = DEFAULT_SECONDS if seconds is None and soups is None else seconds
    census, time_is_up, stop = Census(), threading.Event(), stop or threading.Event()
    timer = threading.Timer(min(seconds or math.inf, threading.TIMEOUT_MAX / 2), time_is_up.set)
    hauls = _hauls(rules, seed, _batches(soups), symmetric, jobs)
    try:
        while not (time_is_up.is_set() or stop.is_set()):
            with interrupts_deferred():
                if not (haul := next(hauls, None)):
                    break
                if not census.soups:  # so that compiling and starting processes use up none of the time
                    timer.start()
                census.merge(haul.census)
            progress(census)
    except KeyboardInterrupt:
        pass
    except BrokenProcessPool:
        if not stop.is_set():  # or the same signal ended a worker
            raise
    finally:
        timer.cancel()
        hauls.close()
    return census


def _check(seconds: float | None, soups: int | None, jobs: int) -> None:
    if seconds is not None and not seconds > 0:
        raise BadInput(f"a hunt takes more than 0 seconds, not {seconds}")
    if soups is not None and soups < 1:
        raise BadInput(f"a hunt takes at least one soup, not {soups}")
    if not 1 <= jobs <= MOST_JOBS:
        raise BadInput(f"a hunt has 1 to {MOST_JOBS} jobs, not {jobs}")


def _batches(soups: int | None) -> Iterator[range]:
    for start in count(0, _SOUPS_IN_A_HAUL) if soups is None else range(0, soups, _SOUPS_IN_A_HAUL):
        yield range(start, min(start + _SOUPS_IN_A_HAUL, soups or start + _SOUPS_IN_A_HAUL))


def _hauls(
    rules: Rules, seed: int, batches: Iterator[range], symmetric: bool, jobs: int
) -> Generator[Haul, None, None]:
    """In the order of their soups, so that the number of jobs changes nothing."""
    if jobs == 1:
        yield from (search_soups(rules, seed, batch, symmetric) for batch in batches)
        return
    spawning = multiprocessing.get_context("spawn")  # Numba's threads do not survive a fork
    pool = ProcessPoolExecutor(jobs, spawning, _begin_work)
    waiting: deque[Future[Haul]] = deque()
    try:
        while True:
            # No more than can start at once, since the end of a hunt has to wait for them.
            running = [future for future in waiting if not future.done()]
            for batch in islice(batches, min(jobs - len(running), _MOST_AHEAD * jobs - len(waiting))):
                running.append(pool.submit(search_soups, rules, seed, batch, symmetric))
                waiting.append(running[-1])
            if not waiting:
                return
            if waiting[0].done():
                yield waiting.popleft().result()
            else:
                wait(running, return_when=FIRST_COMPLETED)
    finally:
        pool.shutdown(cancel_futures=True)


def _begin_work() -> None:
    """A worker leaves Ctrl+C to its parent, and does not outlive one that is killed."""

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow_parent, daemon=True).start()
