"""The signals that ask the program to end: Ctrl+C, `kill`, and a closed terminal."""

import signal
from collections.abc import Callable
from typing import Any

_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")  # each system lacks one


def on_stop(handler: Callable[[int, Any], object] | signal.Handlers) -> None:
    for name in _NAMES:
        number = getattr(signal, name, None)
        is_under_nohup = name == "SIGHUP" and number and signal.getsignal(number) == signal.SIG_IGN
        if number and not is_under_nohup:
            signal.signal(number, handler)
