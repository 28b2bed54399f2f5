"""The exhibit's own process, which reports to the supervisor."""

from __future__ import annotations

import itertools
import logging
import os
import threading
from argparse import Namespace
from multiprocessing.connection import Connection
from pathlib import Path
from typing import TYPE_CHECKING

from game.app.monitors import may_get_a_display, wait_for_monitor
from game.app.supervisor import Beat, Logged, Refusal, Retry, log

if TYPE_CHECKING:
    from game.app.splash import Progress
    from game.app.window import Window
    from game.modes.exhibit.mode import Exhibit

_FRAMES_BETWEEN_HOLDS = 300


class _Line(logging.Handler):
    """A log handler for the line to the supervisor, so that two processes never rotate one file."""

    def __init__(self, connection: Connection) -> None:
        super().__init__()
        self._connection, self._turn = connection, threading.Lock()

    def send(self, message: Beat | Logged | Refusal | Retry | None) -> None:
        try:
            with self._turn:
                self._connection.send(message)
        except OSError:
            os._exit(1)  # the supervisor is gone, and nobody else could close this window

    def emit(self, record: logging.LogRecord) -> None:
        self.send(Logged(self.format(record)))


def run_exhibit(options: Namespace, first_scene: int, connection: Connection) -> None:
    from game.app.splash import behind_splash
    from game.app.window import NoWindow

    os.environ["SDL_ALLOW_ALT_TAB_WHILE_GRABBED"] = "0"  # or SDL itself would minimize the window
    line = _Line(connection)
    log.addHandler(line)
    try:
        window = _open_window(options, line)
        exhibit = behind_splash(
            window,
            lambda progress: _prepare(options, first_scene, progress),
            lambda: line.send(Beat(None)),
            can_close=False,
        )
        if isinstance(exhibit, Refusal):
            line.send(exhibit)
            return
        if exhibit:
            from game.app import loop
            from game.app.app import App

            frames = itertools.count()

            def after_frame(_: float) -> None:
                frame = next(frames)
                line.send(Beat(exhibit.show.number))
                if frame % _FRAMES_BETWEEN_HOLDS == 0 and not options.window:
                    window.hold_on()

            loop.run(window, App(exhibit.services), after_frame)
            exhibit.close()
            exhibit.services.jobs.finish()
        line.send(None)
    except NoWindow as error:
        line.send((Retry if may_get_a_display() and not options.window else Refusal)(str(error)))
    except Exception:
        log.exception("The exhibit failed")


def _open_window(options: Namespace, line: _Line) -> Window:
    """On the first monitor for as long as the chosen one is missing."""
    from game.app.window import NoWindow, Window

    def move_when_it_comes() -> None:
        wait_for_monitor(options.display)
        line.send(Retry(f"Display {options.display} is there now"))

    try:
        return Window(options.window, options.display or 0, fullscreen=not options.window)
    except NoWindow:
        if options.window or not options.display:
            raise
    window = Window(None, 0, fullscreen=True)
    log.warning("Display %d is missing, so the show is on display 0 until it comes", options.display)
    threading.Thread(target=move_when_it_comes, daemon=True).start()
    return window


def _prepare(options: Namespace, first_scene: int, progress: Progress) -> Exhibit | Refusal:
    import game.app.app  # noqa: F401  (slow, so it belongs behind the splash)
    from engine import BadInput
    from game.app.warmup import Warmup
    from game.modes.exhibit.mode import Exhibit
    from game.modes.exhibit.playlist import read_playlist
    from game.modes.exhibit.proofreading import blemishes
    from game.services.services import Services

    warmup = Warmup()
    try:
        playlist = read_playlist(Path(options.playlist) if options.playlist else "exhibit")
    except BadInput as error:
        return Refusal(str(error))
    if playlist.faults:
        return Refusal("\n".join(playlist.faults + playlist.scene_faults))
    for fault in playlist.scene_faults:
        log.warning("Skipping a scene: %s", fault)
    for blemish in blemishes(playlist):
        log.warning("%s", blemish)
    warmup.run(progress)
    services = Services()
    services.display.is_fullscreen = not options.window
    if playlist.header.sound:
        services.speaker.connect()
    services.modes.push(exhibit := Exhibit(services, playlist, first_scene))
    return exhibit
