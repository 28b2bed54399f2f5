"""The main loop: events, time, drawing, and a rest until the next frame."""

import time
from collections.abc import Callable

from game.app.app import App
from game.app.window import Window
from game.input.gamepad import Sockets

FRAME = 1 / 60  # seconds

_IDLE_LOOK = 1 / 30  # between looks for input, when nothing is moving
_IDLE_FRAME = 0.5


def run(window: Window, app: App, after_frame: Callable[[float], object]) -> None:
    """`after_frame` hears the seconds of work that each frame took."""
    sockets, services = Sockets(), app.services
    last = due = time.perf_counter()
    was_still = False
    while not (services.is_over or window.is_terminated):
        began = time.perf_counter()
        events = [translated for event in window.events() for translated in sockets.translate(event)]
        if was_still and not events and began - last < _IDLE_FRAME:
            time.sleep(_IDLE_LOOK)
            continue
        if was_still:  # the idle time belongs before these events, or Play would start with a jump
            app.update(max(0, began - last - FRAME))
        with services.jobs.yielding():
            for event in events:
                app.handle(event)
            app.update(min(began - last, FRAME) if was_still else began - last)
            last, changed = began, app.draw(window.surface)
            if changed:
                window.flip()
        window.adjust(services.display.is_fullscreen, app.controls.offers("type_text"), app.shows_pointer)
        was_still = app.is_still and not changed
        window.stay_awake(not was_still)
        after_frame(time.perf_counter() - began)
        due = max(due + FRAME, time.perf_counter())
        time.sleep(max(0, due - time.perf_counter()))
