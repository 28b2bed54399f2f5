"""Plays the App through events alone, as each device would, on a simulated clock."""

from concurrent.futures import FIRST_COMPLETED, wait
from contextlib import closing

import numpy as np
import pygame

from engine import Opening
from engine.formats.rle import read_rle
from game.app.app import App
from game.board.start import Start
from game.input.gamepad import BUTTONS
from game.modes.sandbox.mode import Sandbox
from game.panels.board_view import BoardView
from game.render.board import new_surface
from game.render.snapshot import Snapshot
from game.services.services import Services
from game.storage.library import Entry
from game.ui.widgets import Button, Switch, Text

FRAME = 1 / 60
_WAYS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
_MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT, "alt": pygame.KMOD_LALT}


def enter(make_mode, size=(1280, 720), **services):
    """A game that begins in the mode that `make_mode` makes of its services."""
    services = Services(**services)
    services.dice.seed(0)
    services.modes.push(make_mode(services))
    return Driver(App(services), size)


def play(source="pivot", size=(1280, 720), **services):
    driver = enter(lambda services: Sandbox(services, *Entry("built-in", source).load()), size, **services)
    driver.services.gallery.current = source
    return driver


def play_on(automaton="life", rle=None, side=32, size=(1280, 720), rules=None, budget=None, **opening):
    """A small world: empty, a pattern in its middle, or whatever else an opening can say."""
    cells = rle and read_rle(rle.encode()).cells
    opening = Opening(automaton, rules or {}, **{"width": side, "height": side, "cells": cells} | opening)
    return enter(lambda services: Sandbox(services, Start(opening)), size, budget=budget)


def finish_jobs(jobs):
    """Wait for all but the long work that reports its progress. Returns whether there was any."""
    finished = jobs.finished
    while brief := [job.future for job in jobs.running if not (job.hear or job.is_cancelled)]:
        wait(brief, return_when=FIRST_COMPLETED)
        jobs.update(0)
    return jobs.finished > finished


class Driver:
    def __init__(self, app, size=(1280, 720)):
        pygame.display.init()
        self.app, self.services, self.surface = app, app.services, new_surface(size)
        self.frame()

    @property
    def mode(self):
        return self.services.mode

    @property
    def board(self):
        return self.services.board

    @property
    def snapshot(self):
        """Of the board on screen."""
        view = next(widget for widget in self.app.page.widgets if isinstance(widget, BoardView))
        return Snapshot(view.moment(), *view.rest)

    def run(self, call):
        return self.app.controls.run(call)

    @property
    def world(self):
        return self.board.world

    @property
    def cells(self):
        return set(zip(*(column.tolist() for column in self.world.field.squares()), strict=True))

    @property
    def widgets(self):
        page = self.app.page
        return page.widgets[page.live_from :]

    @property
    def texts(self):
        labels = (widget.label for widget in self.widgets if isinstance(widget, Button | Switch))
        return [*(widget.text for widget in self.widgets if isinstance(widget, Text)), *filter(None, labels)]

    @property
    def pixels(self):
        return pygame.surfarray.array3d(self.surface).swapaxes(0, 1)

    def frame(self, seconds=FRAME):
        self.app.update(seconds)
        return self.app.draw(self.surface)

    def wait(self, seconds, step=FRAME):
        for _ in range(round(seconds / step)):
            self.frame(step)

    def settle(self):
        """Until background work is done and the screen shows it."""
        self.frame()
        while finish_jobs(self.services.jobs) or (self.board and self.board.playback.target is not None):
            self.frame()

    def send(self, kind, **fields):
        self.app.handle(pygame.Event(kind, **fields))

    # Keyboard

    def key_down(self, chord):
        *modifiers, name = chord.split("+")
        key = getattr(pygame, "K_" + {"enter": "RETURN"}.get(name, name.upper() if len(name) > 1 else name))
        self.send(pygame.KEYDOWN, key=key, mod=sum(_MODIFIERS[m] for m in modifiers), unicode="", scancode=0)
        return key

    def keys(self, chords):
        for chord in chords.split():
            key = self.key_down(chord)
            self.frame()
            self.send(pygame.KEYUP, key=key)
            self.settle()

    def type(self, text):
        self.send(pygame.TEXTINPUT, text=text)
        self.frame()

    # Gamepad

    def pad(self, names):
        for name in names.split():
            for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
                self.send(kind, instance_id=0, button=BUTTONS.index(name))
                self.settle()

    # Mouse and touch

    def find(self, *wanted):
        """The widget with this label, or whose call begins or ends so."""
        for widget in self.widgets:
            call = widget.call or ()
            if wanted in ((getattr(widget, "label", None),), call[: len(wanted)], call[-len(wanted) :]):
                return widget
        raise AssertionError(f"nothing like {wanted} among {self.texts}")

    def place(self, square):
        return self.board.camera.lens.middle_of(square, self.world.field.grid)

    def mouse(self, *points, button=1, lift=True):
        self.send(pygame.MOUSEBUTTONDOWN, pos=points[0], button=button)
        for point in points:
            self.send(pygame.MOUSEMOTION, pos=point)
            self.frame()
        if lift:
            self.send(pygame.MOUSEBUTTONUP, pos=points[-1], button=button)
            self.settle()

    def hover(self, point):
        self.send(pygame.MOUSEMOTION, pos=point)
        self.frame()

    def wheel(self, point, notches):
        self.hover(point)
        self.send(pygame.MOUSEWHEEL, y=notches)
        self.frame()

    def swipe(self, point, notches):
        self.touch([(point[0], point[1] + 30 * notches * step) for step in range(3)])

    def bring_into_view(self, scroll, *wanted):
        for _ in range(60):
            widget = self.find(*wanted)
            if widget.reach.height == widget.box[3]:
                return widget
            x, y, _, height = widget.clip
            scroll((x + 1, y + height // 2), 1 if widget.box[1] < y else -1)
        raise AssertionError(f"{wanted} cannot be scrolled to")

    def click(self, *wanted):
        self.mouse(self.bring_into_view(self.wheel, *wanted).reach.center)

    def slide(self, name, *parts):
        """Drag a slider through these parts of its length."""
        x, y, width, height = self.bring_into_view(self.wheel, name).box
        self.mouse(*[(x + part * (width - 1), y + height // 2) for part in parts])

    def drop(self, path):
        self.send(pygame.DROPFILE, file=str(path))
        self.settle()

    def fill_in(self, *texts):
        """Type into a form's fields, and take its first action."""
        for text in texts:
            self.type(text)
            self.keys("tab")
        self.keys("enter")

    def drag(self, *squares, **options):
        self.mouse(*map(self.place, squares), **options)

    def finger(self, kind, point, number=0):
        x, y = np.divide(point, self.surface.size).tolist()
        self.send(kind, touch_id=1, finger_id=number, x=x, y=y)

    def touch(self, *paths):
        """Several fingers at once, each along its own path."""
        moments = list(zip(*paths, strict=True))
        kinds = [pygame.FINGERDOWN, *[pygame.FINGERMOTION] * (len(moments) - 1), pygame.FINGERUP]
        for kind, points in zip(kinds, [*moments, moments[-1]], strict=True):
            for number, point in enumerate(points):
                self.finger(kind, point, number)
            self.frame()
        self.settle()

    def tap(self, *wanted):
        self.touch([self.bring_into_view(self.swipe, *wanted).reach.center])

    def focus_walk(self):
        """Each widget that the four directions can reach, with the shortest way there."""
        interface = self.services.interface
        held = interface.holds_slider
        seen, queue = set(), [(interface.focus, dict(interface.scrolls), [])]
        try:
            for focus, scrolls, path in queue:
                yield focus, path
                for way, (dx, dy) in _WAYS.items():
                    if dx and hasattr(focus, "nudged") and path[-1:] not in (["left"], ["right"]):
                        continue
                    self._restore(focus, scrolls)
                    interface.move_focus(dx, dy)
                    if interface.scrolls != scrolls:
                        self.frame(0)
                    call = interface.focus.call
                    state = call, bool(dx), call == focus.call and interface.focus.box
                    if state not in seen:
                        seen.add(state)
                        queue.append((interface.focus, dict(interface.scrolls), [*path, way]))
        finally:
            self._restore(*queue[0][:2])
            interface.holds_slider = held
            self.frame(0)

    def steer_to(self, press, *wanted):
        """Move the focus to a widget with the four directions alone."""
        goal = self.find(*wanted).call
        with closing(self.focus_walk()) as walk:
            path = next((path for focus, path in walk if focus.call == goal), [])
        press(" ".join(path))
        assert self.services.interface.focus.call == goal, f"the focus cannot reach {wanted}"

    def _restore(self, focus, scrolls):
        interface = self.services.interface
        if interface.scrolls != scrolls:
            interface.scrolls = dict(scrolls)
            self.frame(0)
        interface.focus = next(widget for widget in self.widgets if widget.call == focus.call)
