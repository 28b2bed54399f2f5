"""The longest frame of each action in the window at 1080p: 160² / 1000 × 700 / 4096².

Each figure is the worst over four worlds: a fresh Pivot soup on a torus, a settled bounded Pocket world,
a few ships in a void, and a busy Pocket soup.
Each action is done twice, and the worse result counts.
"""

import gc
import sys
import time

import numpy as np
import pygame

from engine.formats.sources import write_source
from game.app.app import App
from game.app.warmup import Warmup
from game.board.start import Start
from game.modes.sandbox.mode import Sandbox
from game.services.services import Services
from tests.bench.measure import SIZES, Row, settled, soup, span, spans, verdict, void
from tests.driver import FRAME, Driver

_ANSWERING = 0.5  # seconds; anything longer must show progress instead of blocking


class TimedDriver(Driver):
    """Frames come at 60 Hz in real time, so that background work has the time that it would have."""

    longest = _began = 0.0

    def begin(self):
        self.longest, self._began = 0.0, time.perf_counter()

    def frame(self, seconds=FRAME):
        with self.services.jobs.yielding():
            changed = super().frame(seconds)
        work = time.perf_counter() - self._began
        self.longest = max(self.longest, work)
        if self.services.jobs.are_pending or self.services.recordings.is_busy:
            time.sleep(max(0, FRAME - work))
        self._began = time.perf_counter()
        return changed

    def settle(self):
        self.frame()
        while self.services.jobs.are_pending or self.board.playback.target is not None:
            self.frame()

    def sweep(self, *wanted):
        box = self.find(*wanted).reach
        self.mouse(*((x, box.centery) for x in np.linspace(box.right - 20, box.left + 20, 12)))


def _stroke(driver):
    x, y, width, height = driver.board.camera.lens.area
    bend = 2 + driver.board.playback.edits % 7 / 7  # the same stroke again would change nothing
    driver.mouse(*((x + width * t, y + height * t**bend) for t in np.linspace(0.1, 0.9, 12).tolist()))


def _run(driver, speed):
    driver.board.playback.clock.speed = speed
    driver.keys("p")
    driver.wait(0.5)
    driver.keys("p")


def _overlays(driver):
    driver.board.overlays = frozenset(overlay.name for overlay in driver.board.artist.overlays)
    driver.keys("s s")
    driver.board.overlays = frozenset()


def _zoom(driver):
    for key in "zzzzzz0":
        driver.keys(key)
        driver.wait(0.1)
    driver.wait(0.7)


def _rules(driver):
    driver.click("tab", "rules")
    driver.click("toggle_count", "birth", 8)
    driver.click("toggle_count", "birth", 8)


def _resize(driver):
    driver.click("ask_size")
    driver.type(str(driver.world.width - 1))
    driver.keys("enter")


def _gallery(driver):
    driver.click("tab", "open")
    driver.services.interface.scrolls["open"] = driver.services.interface.scrolls.get("open", 0) + 500
    driver.wait(0.1)
    driver.settle()
    driver.click("tab", "rules")


def _autosave(driver):
    driver.keys("enter")
    driver.wait(2.2)
    driver.settle()


def _record(driver, what):
    driver.services.recordings.last_choices = {"what": what, "seconds": 3, "suffix": ".gif"}
    driver.keys("z z z z g")
    driver.wait(0.2)
    driver.keys("enter")
    if what == "live":
        _run(driver, 12)
        _stroke(driver)
        driver.keys("g" * driver.services.recordings.is_live)  # a huge world can fill the replay log first
    while driver.services.recordings.is_busy:
        driver.frame()
    driver.keys("0")


def _load(driver):
    driver.send(pygame.DROPFILE, file=driver.file)
    driver.settle()


def _density(driver):
    driver.keys("n")
    driver.sweep("soup_density")


ACTIONS = {
    "step": lambda driver: driver.keys("s s s"),
    "run at 60 a second, watching for a period": lambda driver: _run(driver, 60),
    "run at full speed": lambda driver: _run(driver, 10**6),
    "step back": lambda driver: driver.keys("shift+s shift+s"),
    "scrub": lambda driver: driver.board.playback.timeline.is_off or driver.sweep("seek"),
    "paint": _stroke,
    "undo and redo": lambda driver: driver.keys("ctrl+z ctrl+y"),
    "inspect, moving the cursor": lambda driver: driver.keys("i right down right i"),
    "slow motion": lambda driver: driver.keys("a a a a a s"),
    "all overlays": _overlays,
    "zoom": _zoom,
    "change a rule": _rules,
    "resize": _resize,
    "gallery": _gallery,
    "save": lambda driver: driver.keys("ctrl+s enter"),
    "autosave": _autosave,
    "load": _load,
    "record from the start": lambda driver: _record(driver, "opening"),
    "record live": lambda driver: _record(driver, "live"),
    "drag the soup slider": _density,
}


def drive(opening, folder):
    services = Services()
    services.modes.push(Sandbox(services, Start(opening)))
    driver = TimedDriver(App(services), (1920, 1080))
    driver.file = str(folder / "window.toml")
    write_source(opening, folder / "window.toml")
    return driver


def longest_frame(driver, action):
    frames = []
    for _ in range(2):
        driver.begin()
        action(driver)
        frames.append(driver.longest)
    return max(frames)


def rows(folder):
    Warmup().run()
    sys.setswitchinterval(0.0005)  # as the window does
    worst = {name: [0, 0, 0] for name in ACTIONS}
    for column, size in enumerate(SIZES):
        for opening in (
            soup("pivot", size, seed=4711),
            settled("pocket", size, "bounded"),
            void("pivot", size),
            soup("pocket", size, "B3/S0123", 0.2, 4711),
        ):
            driver = drive(opening, folder)
            for name, action in ACTIONS.items():
                worst[name][column] = max(worst[name][column], longest_frame(driver, action))
            driver.app.close()
            for saved in folder.glob("*/*.toml"):
                saved.unlink()
            gc.collect()
    for name, frames in worst.items():
        is_met = frames[0] <= FRAME and frames[2] <= _ANSWERING
        yield Row(name, spans(frames), goal=verdict("≤ 16.7 ms; answers", is_met))
    for automaton in ("pivot", "pocket"):
        driver = drive(soup(automaton, (2048, 2048)), folder)
        driver.keys("s i")
        frame = longest_frame(driver, lambda driver: driver.keys("right down " * 5))
        yield Row(
            f"move the inspector's cursor, {automaton}, 2048²",
            span(frame),
            goal=verdict("≤ 16.7 ms", frame <= FRAME),
        )
