"""Compiling what every recording needs, whatever its automaton."""

import threading
from contextlib import suppress

import numpy as np

from engine import BadInput
from engine.bits.cache import is_compiled
from game.jobs import in_process
from game.record.lzw import compress, write_codes
from game.render.flashing import FlashMeter


def warm_up_recorder() -> None:
    FlashMeter(128).look(np.zeros((1, 1), np.uint32), (0, 0, 1, 1), (0, 8, 16), 0.0)
    compress(np.zeros((1, 1), np.uint8), 1, 2)


def warm_up_aside() -> None:
    """For the first recording ever: another core compiles these, while this one compiles the automaton."""

    def work() -> None:
        with suppress(BadInput, OSError):  # the recording then compiles them itself
            in_process(warm_up_recorder)

    if not is_compiled(write_codes):
        threading.Thread(target=work, daemon=True).start()
