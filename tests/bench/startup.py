"""From launch to a playable world, in a real window under Xvfb."""

import json
import os
import sys
import tempfile
import time
from functools import partial

from tests.bench.earlier import COMMIT, ROOT, unpack
from tests.bench.measure import COMMAND, Row, faster, in_turns, run, seconds, span, verdict
from tests.xvfb import Desktop, until


def launch(desktop, name, patience, tree=ROOT, **environment):
    """The seconds until the window is there, and until the first frame of play.

    The loop reports how long it ran, so a signal at a known time gives the time at which it began.
    """
    began = time.perf_counter()
    game = desktop.start("env", "-C", tree, *COMMAND, "play", name, "--running", "--stats", **environment)
    if environment:  # looking for the window takes a core, which a warm start would feel
        until(lambda: desktop.window, "the window")
    shown = time.perf_counter() - began
    time.sleep(patience)
    ended = time.perf_counter() - began
    game.terminate()
    stats = json.loads(game.communicate()[0])
    assert stats["frames"], "it was still starting"
    return shown, ended - stats["seconds"]


def _first_times(desktop, folder):
    """With nothing compiled, in turns with the earlier commit."""
    unpack(folder)

    def empty_cache():
        return {"XDG_CACHE_HOME": tempfile.mkdtemp(dir=folder)}

    def play(tree, name):
        return launch(desktop, name, 15 if tree == ROOT else 30, tree, **empty_cache())[1]

    def record(tree):
        command = *COMMAND, "record", "pivot", "-o", folder / "first.gif"
        return seconds(lambda: run(*command, cwd=tree, env=os.environ | empty_cache()))

    window = launch(desktop, "pivot", 15, **empty_cache())[0]
    yield Row("the first launch ever: its window", span(window), goal=verdict("≤ 1 s", window <= 1))
    for name in ("pivot", "pocket"):  # the title screen waits for the same kernels as the first
        both = in_turns(3, partial(play, ROOT, name), partial(play, folder, name))
        yield faster(f"the first launch ever: playing `{name}`", *both, COMMIT, 2)
    yield faster(
        "the first GIF ever", *in_turns(3, partial(record, ROOT), partial(record, folder)), COMMIT, 2
    )


def rows(folder):
    with Desktop(lambda *_: None, (1920, 1080)) as desktop:
        yield from _first_times(desktop, folder)
        run(sys.executable, "-c", "from game.app.warmup import Warmup; Warmup().run()")
        ours, imports = in_turns(
            7,
            lambda: launch(desktop, "pocket", 1.5)[1],
            lambda: seconds(lambda: run(sys.executable, "-c", "import numba, pygame")),
        )
    beside, ratio = f"`import numba, pygame` {span(imports)}", f"{ours / imports:.2f}× the time"
    yield Row("later launches", span(ours), beside, ratio, verdict("≤ 3× the time", ours <= 3 * imports))
    for words in ("--help", "list"):
        yield Row(f"`{words}`", span(*in_turns(5, lambda words=words: seconds(lambda: run(*COMMAND, words)))))
