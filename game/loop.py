"""The main loop: events, time, drawing, and a rest until the next frame."""

import time
from collections.abc import Callable
from typing import Protocol

import pygame

from game.game import Game
from game.input.gamepad import Sockets
from game.window import Window

FRAME = 1 / 60  # seconds

_IDLE_LOOK = 1 / 30  # between looks for input, when nothing is moving
_IDLE_FRAME = 0.5


class Machine(Protocol):
    """A cabinet, or an exhibit."""

    @property
    def game(self) -> Game: ...
    @property
    def is_still(self) -> bool: ...
    @property
    def shows_pointer(self) -> bool: ...
    def handle(self, event: pygame.Event) -> None: ...
    def update(self, seconds: float) -> None: ...
    def draw(self, surface: pygame.Surface) -> bool: ...


def run(window: Window, machine: Machine, after_frame: Callable[[float], object]) -> None:
    """`after_frame` hears the seconds of work that each frame took."""
    sockets = Sockets()
    last = due = time.perf_counter()
    was_still = False
    while not (machine.game.is_over or window.is_terminated):
        began = time.perf_counter()
        events = [translated for event in window.events() for translated in sockets.translate(event)]
        if was_still and not events and began - last < _IDLE_FRAME:
            time.sleep(_IDLE_LOOK)
            continue
        if was_still:  # the idle time belongs before these events, or Play would start with a jump
            machine.update(max(0, began - last - FRAME))
        for event in events:
            machine.handle(event)
        machine.update(min(began - last, FRAME) if was_still else began - last)
        game, last = machine.game, began
        changed = machine.draw(window.surface)
        if changed:
            window.flip()
        window.adjust(game.is_fullscreen, bool(game.dialog and game.dialog.takes_text), machine.shows_pointer)
        was_still = machine.is_still and not changed
        after_frame(time.perf_counter() - began)
        due = max(due + FRAME, time.perf_counter())
        time.sleep(max(0, due - time.perf_counter()))
