"""The background processes of a hunt."""

import os
import time
from collections.abc import Callable
from functools import partial
from itertools import count
from typing import NamedTuple

from engine.objects import Census, search_soups, verdict_on
from engine.objects.census import MOST_OBJECTS, Verdict
from engine.rules import Rules
from engine.world import Cells
from game.board.finds import Find
from game.jobs import Job, Jobs, in_process, report

_MOST_HUNTERS = 8  # each is a process of some hundred megabytes
_PULSE = 0.2  # seconds between two reports


class Catch(NamedTuple):
    """What a hunter has seen since its last report."""

    finds: list[Find]  # that it has not reported before
    counts: dict[str, int]
    soups: int
    soup: Cells  # a corner of the last one


def start_hunters(
    jobs: Jobs, rules: Rules, seed: int, hear: Callable[[Catch], object], judge: Callable[[Verdict], object]
) -> list[Job]:
    """One for each core but the window's. They go on until they are cancelled."""

    def listen(news: Catch | Verdict) -> object:
        return hear(news) if isinstance(news, Catch) else judge(news)

    hunters = min(_MOST_HUNTERS, max(1, (os.cpu_count() or 1) - 1))
    shares = (partial(_hunt, rules, seed, first, hunters) for first in range(1, hunters + 1))
    return [jobs.start(partial(in_process, share), hear=listen) for share in shares]


def _hunt(rules: Rules, seed: int, first: int, stride: int) -> None:
    if first == 1:
        report(verdict_on(rules))
    told: set[str] = set()
    census, told_at = Census(), 0.0
    for number in count(first, stride):
        haul = search_soups(rules, seed, [number])
        census.merge(haul.census)
        if time.monotonic() - told_at > _PULSE:
            finds: list[Find] = [*census.objects, *census.growing]
            counts = {find.code: find.count for find in finds}
            report(
                Catch(
                    [find for find in finds if find.code not in told], counts, census.soups, haul.pictures[0]
                )
            )
            told = set() if len(told) > 2 * MOST_OBJECTS else told
            told.update(counts)
            census, told_at = Census(), time.monotonic()
