"""From launch to a playable world, in a real window under Xvfb."""

import json
import sys
import time

from tests.bench.measure import COMMAND, Row, in_turns, run, seconds, span, spans, verdict
from tests.xvfb import Desktop, until


def launch(desktop, name, patience, **environment):
    """The seconds until the window is there, and until the first frame of play.

    The loop reports how long it ran, so a signal at a known time gives the time at which it began.
    """
    began = time.perf_counter()
    game = desktop.start(*COMMAND, "play", name, "--running", "--stats", **environment)
    if environment:  # looking for the window takes a core, which a warm start would feel
        until(lambda: desktop.window, "the window")
    shown = time.perf_counter() - began
    time.sleep(patience)
    ended = time.perf_counter() - began
    game.terminate()
    stats = json.loads(game.communicate()[0])
    assert stats["frames"], "it was still starting"
    return shown, ended - stats["seconds"]


def rows(folder):
    with Desktop(lambda *_: None, (1920, 1080)) as desktop:
        for name in ("pivot", "pocket"):  # the title screen waits for the same kernels as the first
            window, first = launch(desktop, name, 20, XDG_CACHE_HOME=str(folder / name))
            goal = verdict("≤ 6.5 s", first <= 6.5)
            yield Row(f"the first launch ever: its window / `{name}`", spans((window, first)), goal=goal)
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
