"""Random input from all devices at once. `MONKEY_FRAMES` and `MONKEY_SEEDS` make it longer."""

import os
import random

import numpy as np
import pygame
import pytest

from game.commands.table import BY_KEY
from game.input.gamepad import BUTTONS
from game.modes.sandbox.mode import Sandbox
from game.render.board import new_surface
from game.storage.library import Entry
from game.ui.canvas import Canvas
from game.ui.repaint import Repainter
from tests.driver import enter, finish_jobs

FRAMES, SEEDS = int(os.environ.get("MONKEY_FRAMES", 400)), int(os.environ.get("MONKEY_SEEDS", 3))
SIGNS = {"=": "equals", "-": "minus", ".": "period", ",": "comma", "[": "leftbracket", "]": "rightbracket"}
CHORDS = [SIGNS.get(key, key) for key in BY_KEY if key not in "+?"] + ["escape", "ctrl+z", "enter"] * 4
SIZES = (1024, 600), (640, 900), (801, 533), (200, 150)


class Monkey:
    def __init__(self, driver, dice):
        self.driver, self.dice, self.lifts = driver, dice, []

    def point(self):
        driver, dice = self.driver, self.dice
        controls = [widget.reach for widget in driver.widgets if widget.call and widget.reach]
        box = dice.choice([*controls, *[pygame.Rect(driver.app.page.board or driver.app.page.screen)] * 15])
        return box.x + dice.random() * box.width, box.y + dice.random() * box.height

    def act(self):
        driver, dice, point = self.driver, self.dice, self.point()
        kind = dice.choices(["key", "mouse", "finger", "pad", "move", "other"], [5, 5, 3, 2, 4, 2])[0]
        if kind == "key":
            key = driver.key_down(dice.choice(CHORDS))
            self.lifts.append(lambda: driver.send(pygame.KEYUP, key=key))
        elif kind == "mouse":
            fields = {"pos": point, "button": dice.choice([1, 1, 1, 1, 2, 3])}
            driver.send(pygame.MOUSEBUTTONDOWN, **fields)
            self.lifts.append(lambda: driver.send(pygame.MOUSEBUTTONUP, **fields))
        elif kind == "finger":
            number = dice.randrange(3)
            driver.finger(pygame.FINGERDOWN, point, number)
            self.lifts.append(lambda: driver.finger(pygame.FINGERUP, point, number))
        elif kind == "pad":
            fields = {"instance_id": 0, "button": dice.randrange(len(BUTTONS) + 2)}
            driver.send(pygame.CONTROLLERBUTTONDOWN, **fields)
            self.lifts.append(lambda: driver.send(pygame.CONTROLLERBUTTONUP, **fields))
        elif kind == "move":
            driver.send(pygame.MOUSEMOTION, pos=point)
            driver.finger(pygame.FINGERMOTION, self.point(), dice.randrange(3))
        else:
            self.surprise()
        while self.lifts and dice.random() < 0.7:
            self.lifts.pop(dice.randrange(len(self.lifts)))()

    def surprise(self):
        driver, dice = self.driver, self.dice
        tilt = {"axis": dice.randrange(6), "value": dice.choice([0, 0, 32767, -32768])}
        kind, fields = dice.choice(
            [
                (pygame.MOUSEWHEEL, {"y": dice.choice([-3, -1, 0.3, 2])}),
                (pygame.TEXTINPUT, {"text": dice.choice(["9", "17", "B2/S", "é\0"])}),
                (pygame.DROPTEXT, {"text": dice.choice(["3o!", "200o!", "!", "x"])}),
                (pygame.CONTROLLERAXISMOTION, tilt),
                (pygame.CONTROLLERDEVICEREMOVED, {}),
                (pygame.WINDOWFOCUSLOST, {}),
            ]
        )
        driver.send(kind, **fields)
        if dice.random() < 0.05:
            driver.surface = new_surface(dice.choice(SIZES))


class Playpen(Sandbox):
    """Without what would start processes, make huge worlds, or read the machine's folders."""

    FORBIDDEN = ("start_recording", "hunt", "ask_size", "enter_folder", "toggle_flash_guard")

    def allows(self, command):
        return command not in self.FORBIDDEN

    allows_above = allows


def full_repaint(driver):
    page, surface = driver.app.page, new_surface(driver.surface.size)
    Repainter().paint(Canvas(surface, driver.services.look.theme, page.accent, page.scale), page.widgets)
    return surface


@pytest.mark.parametrize("seed", range(SEEDS))
def test_random_input_raises_nothing_and_leaves_no_stale_pixel(tmp_path, seed):
    dice = random.Random(seed)
    opened = Entry("built-in", ["trio-v", "ship", "reef"][seed % 3]).load()
    driver = enter(lambda services: Playpen(services, *opened), SIZES[0])
    driver.services.display.allows_flashing = True  # the guard remembers what it has seen
    game, monkey = driver.services, Monkey(driver, dice)
    game.dice.seed(seed)
    game.gallery.last_folder = tmp_path
    for frame in range(FRAMES):
        for _ in range(dice.choice([0, 1, 1, 2, 5])):
            monkey.act()
        if frame % 4:  # and now and then a frame goes on without waiting for the threads
            finish_jobs(game.jobs)
        driver.frame(dice.choice([0.016, 0.016, 0.1, 0.6]))
        if frame % 5 == 0:
            whole, kept = (np.asarray(each.get_view("2")) for each in (full_repaint(driver), driver.surface))
            assert not ((whole ^ kept) & 0xFFFFFF).any(), f"frame {frame}"
            del whole, kept
            driver.app.draw(driver.surface)
            reused = driver.app.page.widgets
            game.interface.kept.clear()
            driver.app.draw(driver.surface)
            assert [w for w in driver.app.page.widgets if w.clip] == [w for w in reused if w.clip]
    driver.app.close()
