"""Timings that any version of the engine can take. As a program, it answers each call that it reads."""

import json
import pickle
import sys
from functools import cache

from tests.bench.measure import seconds, settled, soup

REEF = "B3/S0123"


@cache
def _running(automaton, side, rule=None):
    world = soup(automaton, (side, side), rule).world()
    world.step(30 if rule else 300)
    return world


def step(steps, *world):
    running = _running(*world)
    return seconds(lambda: running.step(steps)) / steps


def single_steps(automaton):
    world = _running(automaton, 160)
    return seconds(lambda: [world.step(1) for _ in range(500)]) / 500


def fresh(side):
    """Making a soup; then a generation among its first 100, and among the 300 after them."""
    soup("pocket", (1024, 1024)).world().step(100)  # which loads the kernels and starts the threads
    worlds = []
    making = seconds(lambda: worlds.append(soup("pocket", (side, side)).world()))
    return making, *(seconds(lambda steps=steps: worlds[0].step(steps)) / steps for steps in (100, 300))


@cache
def _settled(side):
    world = settled("pocket", (side, side), "bounded").world()
    world.step(10)
    return world


def settled_square(side, steps):
    world = _settled(side)
    return seconds(lambda: world.step(steps)) / steps / side**2


def keeping(how, side):
    """The mean over twelve generations, as the pool is fuller in some than in others."""
    world, total = _running("pocket", side, REEF), 0
    ways = {
        "copy": world.copy,
        "forecast": world.forecast,
        "pickle and back": lambda: pickle.loads(pickle.dumps(world, pickle.HIGHEST_PROTOCOL)),
        "reshaped": lambda: world.reshaped(side, side, "bounded"),
    }
    for _ in range(12):
        world.step()
        total += seconds(ways[how])
    return total / 12


if __name__ == "__main__":
    for line in sys.stdin:
        name, *arguments = json.loads(line)
        print(json.dumps(globals()[name](*arguments)), flush=True)
