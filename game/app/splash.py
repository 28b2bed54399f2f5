"""Keeping the window alive while another thread imports and compiles."""

import gc
import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from time import perf_counter
from typing import TypeVar

import pygame

from game.app.window import Window
from game.render.fonts import font

T = TypeVar("T")
Progress = Callable[[float, float], None]  # the part done, and the part that will be when this stage ends

_SLOW = 1.5  # seconds after which it must be a first launch


def behind_splash(
    window: Window,
    work: Callable[[Progress], T],
    each_frame: Callable[[], object] = bool,
    can_close: bool = True,
) -> T | None:
    """Returns what `work` does, or none if the window was closed first."""
    future: Future[T] = Future()
    began = perf_counter()
    stage = 0.0, 0.05, began

    def progress(done: float, soon: float) -> None:
        nonlocal stage
        stage = done, soon, perf_counter()

    def run() -> None:
        usual = gc.get_threshold()
        gc.set_threshold(100_000)  # imports make many objects, and no garbage
        try:
            future.set_result(work(progress))
        except BaseException as error:
            future.set_exception(error)
        gc.set_threshold(*usual)

    threading.Thread(target=run, daemon=True).start()
    while not future.done():
        pygame.event.pump()  # other events stay queued, so that a pad or an early key is not lost
        if window.is_terminated or (pygame.event.get(pygame.QUIT) and can_close):
            return None
        done, soon, since = stage
        _draw(
            window.surface,
            soon - (soon - done) * 0.7 ** (perf_counter() - since),
            perf_counter() - began > _SLOW,
        )
        window.flip()
        each_frame()
        wait([future], 0.1)
    return future.result()


def leave_now() -> None:
    """A thread that is compiling cannot be stopped, and may crash if Python shuts down around it."""
    pygame.quit()
    sys.stdout.flush()
    os._exit(0)


def _draw(surface: pygame.Surface, done: float, is_slow: bool) -> None:
    surface.fill("#06060e")
    size = max(8, min(surface.width // 24, surface.height // 12) // 8 * 8)
    x, y = surface.width // 2 - 7 * size, surface.height // 2 - 2 * size
    for start, word, color in ((0, "POCKET", "#b377ff"), (7, "&", "#6ff0b0"), (9, "PIVOT", "#ffc233")):
        surface.blit(font("pixel", size).render(word, True, color), (x + start * size, y))
    for cell in range(28):
        box = x + cell * size // 2, y + 2 * size, size * 2 // 5, size * 2 // 5
        pygame.draw.rect(surface, "#6ff0b0" if cell < 28 * done else "#1c1c38", box, border_radius=size // 12)
    if is_slow:
        words = font("body", size * 2 // 5).render(
            "Tuning the engine to this computer. This happens only once.", True, "#9297bd"
        )
        surface.blit(words, words.get_rect(midtop=(surface.width // 2, y + 3 * size)))
