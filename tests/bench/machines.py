"""Other processors and threading layers: a generation of life / pivot / pocket at 2048², as above."""

import json
import os
import sys
import zlib

from tests.bench.measure import Row, in_turns, run, soup, spans, verdict
from tests.bench.stepping import HEADLINES, SIDE, STEPS, step_seconds

SETTINGS = {
    "as it comes": {},
    "without AVX-512 (`NUMBA_CPU_NAME=haswell NUMBA_CPU_FEATURES=`)": {
        "NUMBA_CPU_NAME": "haswell",
        "NUMBA_CPU_FEATURES": "",
    },
    "`NUMBA_THREADING_LAYER=workqueue`": {"NUMBA_THREADING_LAYER": "workqueue"},
    "one thread (`NUMBA_NUM_THREADS=1`)": {"NUMBA_NUM_THREADS": "1"},
}


def rows(_):
    expected = None
    for what, settings in SETTINGS.items():
        times, results = json.loads(run(sys.executable, "-m", __name__, env=os.environ | settings))
        expected = expected or results
        yield Row(what, spans(times), goal=verdict("same results", results == expected) if settings else "")


def _measure():
    times, results = [], []
    for automaton, rule, _ in HEADLINES:
        opening = soup(automaton, SIDE, rule)
        world = opening.world()
        world.step(STEPS)
        results.append(zlib.crc32(world.alive.tobytes() + repr(world.state()).encode()))
        times += in_turns(7, lambda opening=opening: step_seconds(opening))
    return times, results


if __name__ == "__main__":
    print(json.dumps(_measure()))
