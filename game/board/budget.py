from collections.abc import Callable
from dataclasses import dataclass
from time import perf_counter


@dataclass(frozen=True)
class Budget:
    """The time and memory that a board may use, and the clock that its work is timed by."""

    stepping_seconds: float = 0.007  # of each frame; the rest is for input and drawing
    timeline_bytes: int = 144 * 2**20  # the three together are the 256 MB that history may take
    undo_bytes: int = 64 * 2**20
    replay_bytes: int = 48 * 2**20
    timer: Callable[[], float] = perf_counter
