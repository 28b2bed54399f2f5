"""Monitors that are late, such as a projector that is still warming up at boot."""

import multiprocessing
import os
import sys
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

_LOOK_EVERY = 10  # seconds


def may_get_a_display() -> bool:
    """False only on a Linux machine with no display server named and no graphics card."""
    is_named = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))
    return sys.platform != "linux" or is_named or os.path.exists("/dev/dri")


def count_monitors() -> int:
    """As a new process sees them: SDL 2 does not notice on every system that one was plugged in."""
    try:
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            return pool.submit(_count).result()
    except (OSError, BrokenExecutor):
        return 0


def wait_for_monitor(
    number: int, count: Callable[[], int] = count_monitors, sleep: Callable[[float], object] = time.sleep
) -> None:
    sleep(_LOOK_EVERY)
    while count() <= number:
        sleep(_LOOK_EVERY)


def _count() -> int:
    import pygame

    try:
        pygame.display.init()
        return len(pygame.display.get_desktop_sizes())
    except pygame.error:
        return 0
