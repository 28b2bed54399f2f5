"""Beside the engine of commit e706b0c, which takes turns with ours in a process of its own."""

import compileall
import json
import os
import statistics
import subprocess
import sys
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from tests.bench.measure import Row, faster, in_turns, run, span, verdict
from tests.bench.timings import REEF

COMMIT = "e706b0c"
ROOT = Path(__file__).parents[2]


@contextmanager
def timer(tree, **environment):
    """A function that takes one of the `timings` with the engine in this folder, in a new process."""
    with subprocess.Popen(
        [sys.executable, "-m", "tests.bench.timings"],
        cwd=tree,
        env=os.environ | environment | {"PYTHONPATH": str(ROOT)},  # which comes after the working folder
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:

        def take(*call):
            time.sleep(0.02)  # the other side's threads spin for a while after their work
            print(json.dumps(call), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        yield take


def unpack(folder):
    run("git", "archive", "-o", folder / "earlier.tar", COMMIT, "engine", "game", "assets", cwd=ROOT)
    run("tar", "-xf", "earlier.tar", cwd=folder)
    compileall.compile_dir(folder, quiet=1)


def rows(folder):
    unpack(folder)
    reef = "step", 20, "pocket", 2048, REEF
    with timer(ROOT, NUMBA_NUM_THREADS="1") as ours, timer(folder, NUMBA_NUM_THREADS="1") as theirs:
        yield _beside((ours, theirs), f"pocket, {REEF}, 2048², a generation on one core", None, 5, *reef)
    with timer(ROOT) as ours, timer(folder) as theirs:
        beside = partial(_beside, (ours, theirs))
        yield beside(f"pocket, {REEF}, 2048², a generation", 3, 7, *reef)
        yield beside("pocket, B2568/S568, 2048², a generation", 1, 21, "step", 200, "pocket", 2048)
        yield _settled(ours, theirs)
        for automaton in ("life", "pivot", "pocket"):
            yield beside(f"`step(1)` in a loop, {automaton}, 160²", 1, 21, "single_steps", automaton)
        for how in ("copy", "forecast", "pickle and back", "reshaped"):
            yield beside(f"{how}, pocket, {REEF}, 1000²", 1, 3, "keeping", how, 1000)
    yield from _fresh(ROOT, folder)


def _beside(sides, what, least, rounds, *call):
    return faster(what, *in_turns(rounds, *(partial(side, *call) for side in sides)), COMMIT, least)


def _settled(*sides):
    calls = [partial(side, "settled_square", *size) for side in sides for size in ((160, 2000), (4096, 40))]
    small, large, small_before, large_before = in_turns(7, *calls)
    return Row(
        "settled pocket, a million squares: 160² / 4096²",
        f"{span(1e6 * small)} / {span(1e6 * large)}",
        f"{COMMIT} {span(1e6 * small_before)} / {span(1e6 * large_before)}",
        f"{large / small:.2f}× the time",
        verdict("≤ 1.3× the time", large <= 1.3 * small),
    )


def _fresh(*trees):
    def in_a_new_process(tree):
        with timer(tree) as take:
            return take("fresh", 2048)

    runs = [[in_a_new_process(tree) for tree in trees] for _ in range(5)]
    ours, theirs = ([*map(statistics.mean, zip(*side, strict=True))] for side in zip(*runs, strict=True))
    yield Row(
        "a fresh Pocket soup, 2048²: a generation of the first 100 / later",
        f"{span(ours[1])} / {span(ours[2])}",
        f"{COMMIT} {span(theirs[1])} / {span(theirs[2])}",
        f"{ours[1] / ours[2]:.2f}× the time",
        verdict("≤ 1.3× the time", ours[1] <= 1.3 * ours[2]),
    )
    totals = (making + 100 * first for making, first, _ in (ours, theirs))
    yield faster("making that soup and running its first 100 generations", *totals, COMMIT)
