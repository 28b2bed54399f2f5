"""Objects in the window at 1080p: the longest frame of each action, and the hunt's frames.

The boards are soups of 160² that run at 30 generations a second, and each figure is the worst of the three
automata. The hunt is under the default Pivot rule, for 15 seconds from the press.
"""

import sys
import time

import numpy as np

from game.app.warmup import Warmup
from tests.bench.measure import Row, soup, span, verdict
from tests.bench.window import drive, longest_frame
from tests.driver import FRAME

_HUNT_SECONDS = 15


def _point(driver):
    driver.keys("i")
    for number in range(12):
        xs, ys = driver.world.field.squares()
        cell = number * len(xs) // 12
        driver.drag((int(xs[cell]), int(ys[cell])))
        driver.wait(0.15)
    driver.keys("i")


def _label(driver):
    driver.keys("l")
    driver.wait(2)
    driver.keys("l")


def _census(driver):
    driver.keys("shift+l")
    driver.wait(1)
    driver.keys("escape")


ACTIONS = {"identify under the pointer": _point, "label the objects": _label, "take a census": _census}


def _hunt(folder):
    driver, frames, first_ship = drive(soup("pivot", (160, 160)), folder), [], float("inf")
    driver.run(("hunt",))
    began = time.perf_counter()
    while (now := time.perf_counter() - began) < _HUNT_SECONDS:
        driver.begin()
        driver.frame()
        frames.append(driver.longest)
        if driver.mode.case.spotlight.is_celebrating:
            first_ship = min(first_ship, now)
    driver.app.close()
    usual, slow = np.percentile(frames, [50, 99]).tolist()
    yield Row("the hunt: median frame", span(usual))
    yield Row("the hunt: 99th percentile", span(slow), goal=verdict("≤ 16.7 ms", slow <= FRAME))
    yield Row("the hunt: press to first ship", span(first_ship), goal=verdict("≤ 10 s", first_ship <= 10))


def rows(folder):
    Warmup().run()
    sys.setswitchinterval(0.0005)  # as the window does
    worst = dict.fromkeys(ACTIONS, 0.0)
    for automaton in ("life", "pivot", "pocket"):
        driver = drive(soup(automaton, (160, 160)), folder)
        driver.board.playback.skip_to(150)
        driver.board.playback.clock.speed = 30
        driver.keys("p")
        for name, action in ACTIONS.items():
            worst[name] = max(worst[name], longest_frame(driver, action))
        driver.app.close()
    for name, frame in worst.items():
        yield Row(name, span(frame), goal=verdict("≤ 16.7 ms", frame <= FRAME))
    yield from _hunt(folder)
