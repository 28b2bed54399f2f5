"""Monitors that are late, such as a projector that is still warming up at boot."""

import os
import subprocess
import sys
import time
from collections.abc import Callable

_LOOK_EVERY = 10  # seconds
_COUNT = "from pygame import display; display.init(); print(len(display.get_desktop_sizes()))"


def may_get_a_display() -> bool:
    """False only on a Linux machine with no display server named and no graphics card."""
    is_named = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))
    return sys.platform != "linux" or is_named or os.path.exists("/dev/dri")


def count_monitors() -> int:
    """As a new process sees them: SDL 2 does not notice on every system that one was plugged in."""
    try:
        said = subprocess.check_output([sys.executable, "-c", _COUNT], stderr=subprocess.DEVNULL, timeout=60)
    except (OSError, subprocess.SubprocessError):
        return 0
    return int(said.split()[-1])


def wait_for_monitor(
    number: int, count: Callable[[], int] = count_monitors, sleep: Callable[[float], object] = time.sleep
) -> None:
    sleep(_LOOK_EVERY)
    while count() <= number:
        sleep(_LOOK_EVERY)
