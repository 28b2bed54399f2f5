"""An exhibit left alone with a random public, on a simulated clock.

python -m tests.game.exhibit.soak [--hours 24] [--inputs 1000000] [--seed 0]
"""

import argparse
import gc
import json
import logging
import os
import random
import statistics
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from typing import get_args

import pygame
from numba.core.dispatcher import Dispatcher
from PIL import Image

from game.app.app import App
from game.app.warmup import Warmup
from game.input.keyboard import key_names
from game.modes.exhibit.export import export_show
from game.modes.exhibit.mode import STAFF_CHORD, Exhibit
from game.modes.exhibit.playlist import read_playlist
from game.modes.exhibit.scene import Game
from game.render.board import new_surface
from game.services.services import Services
from tests.driver import finish_jobs

ROUNDS = 24  # each a visit, and then the show; memory is measured after each
SIZES = (640, 360), (480, 360), (360, 640)
KEYS = sorted(value for name, value in vars(pygame).items() if name.startswith("K_"))
COMMON_KEYS = [*b"abcdefghijklmnopqrstuvwxyz\r\t\x1b =-", pygame.K_UP, pygame.K_LEFT, pygame.K_PAGEDOWN]
MODIFIERS = pygame.KMOD_LCTRL, pygame.KMOD_LALT, pygame.KMOD_LSHIFT, pygame.KMOD_LGUI
OTHERS = (
    pygame.QUIT,
    pygame.WINDOWCLOSE,
    pygame.WINDOWFOCUSLOST,
    pygame.WINDOWLEAVE,
    pygame.WINDOWEXPOSED,
    pygame.DROPFILE,
    pygame.DROPTEXT,
    pygame.TEXTINPUT,
    pygame.CONTROLLERDEVICEREMOVED,
)


def public(dice, size):
    """Events without end. Most that goes down comes up again, but not all."""
    while True:
        x, y = dice.random(), dice.random()
        path = [
            (x + dice.gauss(0, 0.01 * n), y + dice.gauss(0, 0.01 * n)) for n in range(dice.randrange(1, 5))
        ]
        match dice.choice(["key", "key", "mouse", "finger", "finger", "pad", "stick", "other"]):
            case "key":
                key = dice.choice(dice.choice([KEYS, COMMON_KEYS]))
                mod = sum(modifier for modifier in MODIFIERS if dice.random() < 0.15)
                fields = {
                    "key": key,
                    "mod": mod,
                    "scancode": dice.randrange(120),
                    "unicode": dice.choice("?+я"),
                }
                gesture = [pygame.Event(kind, fields) for kind in (pygame.KEYDOWN, pygame.KEYUP)]
                gesture *= STAFF_CHORD not in key_names(gesture[0])
            case "mouse":
                kinds = [
                    pygame.MOUSEBUTTONDOWN,
                    *[pygame.MOUSEMOTION] * (len(path) - 1),
                    pygame.MOUSEBUTTONUP,
                ]
                button = dice.choice([1, 1, 1, 2, 3, 6])
                gesture = [
                    pygame.Event(kind, pos=(x * size[0], y * size[1]), button=button)
                    for kind, (x, y) in zip(kinds, [*path, path[-1]], strict=True)
                ]
                gesture.insert(0, pygame.Event(pygame.MOUSEWHEEL, x=0, y=dice.randint(-3, 3)))
            case "finger":
                kinds = [pygame.FINGERDOWN, *[pygame.FINGERMOTION] * (len(path) - 1), pygame.FINGERUP]
                finger = dice.randrange(10)
                gesture = [
                    pygame.Event(kind, touch_id=1, finger_id=finger, x=x, y=y)
                    for kind, (x, y) in zip(kinds, [*path, path[-1]], strict=True)
                ]
            case "pad":
                fields = {"instance_id": dice.randrange(3), "button": dice.randrange(21)}
                kinds = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP
                gesture = [pygame.Event(kind, fields) for kind in kinds]
            case "stick":
                fields = {"instance_id": dice.randrange(3), "axis": dice.randrange(6)}
                values = dice.randint(-32768, 32767), 0
                gesture = [pygame.Event(pygame.CONTROLLERAXISMOTION, fields, value=value) for value in values]
            case _:
                fields = {"file": __file__, "text": "3000o!", "instance_id": dice.randrange(3)}
                gesture = [pygame.Event(dice.choice(OTHERS), fields)]
        yield from gesture[: -1 if dice.random() < 0.03 else None]


def megabytes():
    gc.collect()
    if sys.platform != "linux":
        return 0
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def kernels():
    gc.unfreeze()
    return {(k.__name__, s) for k in gc.get_objects() if isinstance(k, Dispatcher) for s in k.signatures}


class Strict(logging.Handler):
    def emit(self, record):
        raise AssertionError(record.getMessage())


def whole_playlist():
    """The built-in show, with all that only a museum's own has."""
    more = (f'[[scene]]\nplay = "{game}"\nseconds = 4\n' for game in get_args(Game))
    with tempfile.TemporaryDirectory() as folder:
        Image.radial_gradient("L").resize((40, 40)).save(Path(folder, "logo.png"))
        show = export_show(Path(folder))[0]
        scenes = f'{show.read_text("utf-8")}[[scene]]\nopening = "logo.png"\n{"".join(more)}'
        show.write_text(f'title = "Ours"\nlogo = "logo.png"\n{scenes}', "utf-8")
        playlist = read_playlist(show)
    assert not (playlist.faults or playlist.scene_faults)
    return playlist


def soak(hours, inputs, seed):
    pygame.display.init()
    logging.getLogger("exhibit").addHandler(Strict())  # a skipped scene is an exception too
    playlist, dice, began = whole_playlist(), random.Random(seed), time.monotonic()
    Warmup().run()
    warmed, services, counts, memory = kernels(), Services(), Counter(), []
    services.display.is_fullscreen = True
    services.dice.seed(seed)
    services.modes.push(exhibit := Exhibit(services, playlist))
    app, display = App(services), services.display
    largest = max(scene.opening.width * scene.opening.height for scene in playlist.scenes)
    modes = set()

    def frame(seconds, draws=True):
        app.update(seconds)
        finish_jobs(services.jobs)  # so that the seed decides all
        if draws:
            app.draw(surface)
        counts.update(seconds=seconds, frames=draws)
        modes.add(f"{type(services.mode).__name__} {'on show' if exhibit.is_on_show else 'visited'}")
        assert display.is_fullscreen and not (services.is_over or display.allows_flashing)
        assert not (services.dialog or services.recordings.is_busy) and next(iter(services.modes)) is exhibit
        assert not services.board or services.board.world.width * services.board.world.height <= largest

    for number in range(1, ROUNDS + 1):
        surface = new_surface(SIZES[number % len(SIZES)])
        events = public(dice, surface.size)
        if number == 1:  # chance alone would seldom come upon these, and what they cost once is no leak
            app.handle(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(0, 0), button=1))
            for _ in playlist.scenes:
                for command in ("next_scene", "ask_why", "show_more", "roll_dice"):
                    assert app.controls.run((command,))
                    frame(0.25)
            frame(playlist.header.idle + 10)
            while exhibit.show.scene.entry.play != "hunt":
                exhibit.show.next_scene()
            frame(0)
            app.handle(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(0, 0), button=1))
            frame(0)
        while counts["inputs"] < inputs * number / ROUNDS:
            for _ in range(burst := dice.randrange(80)):
                app.handle(next(events))
            counts.update(inputs=burst)
            frame(dice.choice([1 / 60, 1 / 60, 0.25]))
        frame(playlist.header.idle + 5)
        frame(5)
        assert exhibit.is_on_show
        shown = counts["seconds"]
        while counts["seconds"] - shown < hours * 3600 / ROUNDS:
            frame(1, draws=dice.random() < 0.3)
        memory.append(megabytes())

    early, late = statistics.median(memory[6:12]), statistics.median(memory[-6:])  # caches fill at first
    return {
        "hours": round(counts["seconds"] / 3600, 2),
        "inputs": counts["inputs"],
        "frames": counts["frames"],
        "scenes": exhibit.show.number,
        "modes": sorted(modes),
        "megabytes": [round(each) for each in memory],
        "growth": round(late / early - 1, 4) if early else 0,
        "late_kernels": sorted(
            {name for name, _ in kernels() - warmed}
        ),  # compiling one could pass for a hang
        "real_seconds": round(time.monotonic() - began),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hours", type=float, default=24, help="of the show, besides the visits")
    parser.add_argument("--inputs", type=int, default=10**6)
    parser.add_argument("--seed", type=int, default=0)
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"POCKET_PIVOT_HOME": home, "SDL_VIDEODRIVER": "dummy"}
        figures = soak(**vars(parser.parse_args()))
        print(json.dumps(figures))
        assert os.listdir(home) == ["visits.csv"], "something else was written"
    assert not figures["late_kernels"], "these were not warmed up"
    assert figures["growth"] <= 0.05, "memory grew"


if __name__ == "__main__":
    main()
