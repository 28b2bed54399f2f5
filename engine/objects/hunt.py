"""Hunting: searching soup after soup under one rule, in this process or in several."""

import contextlib
import multiprocessing
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from itertools import count, islice

from engine.errors import BadInput
from engine.interrupts import interrupts_deferred
from engine.objects.census import Census
from engine.objects.search import Haul, search_soups
from engine.rules import Rules

DEFAULT_SECONDS = 10
MOST_JOBS = 61  # the most that a pool of processes can have on Windows

_SOUPS_IN_A_HAUL = 3


def hunt_rule(
    rules: Rules,
    seconds: float | None = None,
    soups: int | None = None,
    jobs: int = 1,
    seed: int = 0,
    symmetric: bool = True,
    progress: Callable[[Census], object] = lambda _: None,
) -> Census:
    """Search until the time is up or the soups are done; Ctrl+C also ends it, and keeps what was found."""
    _check(seconds, soups, jobs)
    seconds = DEFAULT_SECONDS if seconds is None and soups is None else seconds
    census, time_is_up = Census(), threading.Event()
    timer = threading.Timer(min(seconds or float("inf"), threading.TIMEOUT_MAX / 2), time_is_up.set)
    hauls = _hauls(rules, seed, _batches(soups), symmetric, jobs)
    with contextlib.suppress(KeyboardInterrupt), contextlib.closing(hauls), contextlib.ExitStack() as stack:
        for haul in hauls:
            if not census.soups:  # so that compiling and starting processes use up none of the time
                stack.callback(timer.cancel)
                timer.start()
            with interrupts_deferred():
                census.merge(haul.census)
            progress(census)
            if time_is_up.is_set():
                break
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
    pool = ProcessPoolExecutor(jobs, spawning, signal.signal, (signal.SIGINT, signal.SIG_IGN))
    waiting: deque[Future[Haul]] = deque()
    try:
        while True:
            for batch in islice(batches, 4 * jobs - len(waiting)):
                waiting.append(pool.submit(search_soups, rules, seed, batch, symmetric))
            if not waiting:
                return
            yield waiting.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)
