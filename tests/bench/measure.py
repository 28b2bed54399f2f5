"""Timing, and the worlds that are timed."""

import statistics
import subprocess
import sys
import time
from typing import NamedTuple

import numpy as np

from engine import Opening

SIZES = (160, 160), (1000, 700), (4096, 4096)
COMMAND = [sys.executable, "-m", "game"]

_SHIP = np.array([[0, 0, 0, 1], [0, 0, 0, 0], [0, 0, 0, 1], [1, 1, 1, 0]], bool)
_GLIDER = np.array([[0, 1, 0], [0, 0, 1], [1, 1, 1]], bool)
_TRIO = np.ones((1, 3), bool)


class Row(NamedTuple):
    what: str
    ours: str
    beside: str = ""
    ratio: str = ""
    goal: str = ""


def seconds(work):
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def in_turns(rounds, *measures):
    """The median of each measure. They take turns, so that a busy spell hits all alike."""
    return [
        statistics.median(column)
        for column in zip(*([m() for m in measures] for _ in range(rounds)), strict=True)
    ]


def span(duration):
    value, unit = (
        (duration, "s")
        if duration >= 1
        else (duration * 1e3, "ms")
        if duration >= 1e-3
        else (duration * 1e6, "µs")
    )
    return f"{value:.3g} {unit}" if value < 999 else f"{value:.0f} {unit}"


def spans(durations):
    return " / ".join(map(span, durations))


def verdict(goal, is_met):
    return goal if is_met else f"{goal}: **short**"


def faster(what, ours, peer, name, least=None):
    goal = verdict(f"≥ {least:g}×", peer / ours >= least) if least else ""
    return Row(what, span(ours), f"{name} {span(peer)}", f"{peer / ours:.3g}×", goal)


def run(*command, **options):
    return subprocess.run([*map(str, command)], check=True, capture_output=True, text=True, **options).stdout


def peak_memory(code):
    """The most megabytes that a new Python process holds while it runs this."""
    report = "print(next(line for line in open('/proc/self/status') if 'VmHWM' in line).split()[1])"
    return int(run(sys.executable, "-c", f"{code}\n{report}").split()[-1]) / 1000


def soup(automaton, size, rule=None, density=0.35, seed=35, edges="toroidal"):
    return Opening(automaton, {"life": rule} if rule else {}, *size, edges, seed, soup=density)


def settled(automaton, size, edges="toroidal"):
    world = soup(automaton, size, "B/S012" * (automaton == "pocket"), 0.15, 977, edges).world()
    world.step(60 if automaton == "pocket" else 4000)
    return Opening.of(world)


def void(automaton, size, edges="toroidal"):
    world = Opening(automaton, {"life": "B/S012"} if automaton == "pocket" else {}, *size, edges).world()
    for n in range(1, 6):
        world.paint(
            {"pivot": _SHIP, "life": _GLIDER, "pocket": _TRIO}[automaton], size[0] * n // 6, size[1] // 2
        )
    return Opening.of(world)
