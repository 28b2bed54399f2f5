"""Pocket Life with long-lived hosts on a whole 1080p screen, a pixel a square."""

import sys
import time

import numpy as np

from game.app.warmup import Warmup
from tests.bench.measure import Row, soup, span, verdict
from tests.bench.timings import REEF
from tests.bench.window import drive
from tests.driver import FRAME

SCREEN = 1920, 1080
FRAMES = 600


def rows(folder):
    Warmup().run()
    sys.setswitchinterval(0.0005)  # as the window does
    driver = drive(soup("pocket", SCREEN, REEF), folder)
    driver.mode.toggle_panels()
    driver.wait(1)
    lens, clock = driver.board.camera.lens, driver.board.playback.clock
    assert (lens.zoom, lens.area[2:]) == (1, SCREEN)
    clock.running, clock.speed = True, 60
    driver.wait(0.5)
    start, frames = driver.world.generation, []
    first = last = due = time.perf_counter()
    for _ in range(FRAMES):  # as the window's loop goes: a frame hears how long the last one took
        due = max(due + FRAME, time.perf_counter())
        time.sleep(max(0, due - time.perf_counter()))
        began = time.perf_counter()
        driver.frame(began - last)
        last = began
        frames.append(time.perf_counter() - began)
    rate = (driver.world.generation - start) / (last - first)
    usual, slow = np.quantile(frames, [0.5, 0.99])
    yield Row(
        f"{REEF} at 60 a second: the usual frame / the slowest in 100",
        f"{span(usual)} / {span(slow)}",
        ratio=f"{rate:.1f} generations a second",
        goal=verdict("60", round(rate) >= 60),
    )
    driver.app.close()
