"""Quiet synthesized sounds."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import numpy as np
import pygame

_RATE = 44_100
_LEAST_GAP = 0.11  # seconds between two of a kind; a fast run is a patter, not a buzz
# The pitch at the start and at the end, the seconds, and the loudness.
_TONES = {
    "button": (880, 990, 0.04, 0.10),
    "find": (784, 1175, 0.09, 0.06),
    "ship": (196, 1568, 0.75, 0.14),
    "miss": (220, 110, 0.35, 0.10),
    "solved": (262, 1047, 0.30, 0.12),
    "star 1": (1047, 1047, 0.30, 0.12),
    "star 2": (1319, 1319, 0.30, 0.12),
    "star 3": (1568, 1568, 0.80, 0.12),
    "ink": (520, 700, 0.05, 0.05),
    "no ink": (160, 120, 0.15, 0.12),
    "wave": (196, 784, 0.45, 0.10),
    "warning": (740, 620, 0.07, 0.04),
    "crashed": (190, 80, 0.14, 0.07),
    "missed": (330, 220, 0.18, 0.07),
    "hit": (170, 40, 0.55, 0.30),
    "lost": (392, 49, 1.40, 0.22),
    "won": (262, 2093, 1.20, 0.14),
    **{  # a combo climbs a major scale
        f"stopped {combo}": (1046 * 2 ** (semitones / 12), 523 * 2 ** (semitones / 12), 0.16, 0.12)
        for combo, semitones in enumerate((0, 2, 4, 5, 7, 9, 11, 12), 1)
    },
    "turn": (330, 495, 0.11, 0.07),
    "swallow": (420, 170, 0.12, 0.07),
    "release": (620, 1240, 0.10, 0.05),
}


def synthesize(start: float, end: float, seconds: float, loudness: float) -> bytes:
    time = np.arange(int(_RATE * seconds)) / _RATE
    phase = 2 * np.pi * np.cumsum(np.geomspace(start, end, len(time))) / _RATE
    envelope = np.minimum(time / 0.004, 1) * (1 - time / seconds) ** 2
    wave = (np.sin(phase) + 0.25 * np.sin(3 * phase)) * envelope * loudness
    return bytes((wave * 32767).astype(np.int16).tobytes())


@contextmanager
def _hushed() -> Iterator[None]:
    """ALSA prints a page of complaints where there is no audio device."""
    with open(os.devnull, "wb") as nowhere, os.fdopen(os.dup(2), "wb") as standard_error:
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(standard_error.fileno(), 2)


class Speaker:
    """The sound output. It is silent until `connect`, and after it too where there is no audio device."""

    def __init__(self) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._played: dict[str, float] = {}

    def connect(self) -> None:
        with suppress(pygame.error, OSError), _hushed():
            pygame.mixer.init(_RATE, -16, 1, 1024, allowedchanges=0)
            self._sounds = {
                name: pygame.mixer.Sound(buffer=synthesize(*tone)) for name, tone in _TONES.items()
            }

    def play(self, name: str, now: float) -> None:
        if name in self._sounds and abs(now - self._played.get(name, -1)) >= _LEAST_GAP:
            self._played[name] = now
            self._sounds[name].play()
