"""The fixed timestep: generations fall due at their own pace, whatever the frame rate."""

from collections.abc import Callable

from engine.opening import MAX_SPEED
from game.board.budget import Budget
from game.board.strides import stride

SPEEDS = (1, 2, 4, 8, 12, 20, 30, 60, 120, 250, 500, 1000, 4000, MAX_SPEED)
DEFAULT_SPEED = 12

_LONGEST_CATCH_UP = 0.25  # seconds; after a stall the world goes on from where it was, without a rush


class Clock:
    """The speed of a run, and whether it is running."""

    def __init__(self) -> None:
        self.speed: float = DEFAULT_SPEED
        self.running = False
        self.last_stride = 1  # the generations between the last two frames
        self._owed = 0.0

    def due(self, seconds: float, rate: float) -> int:
        """The ticks that fall in this frame. Those that it then has no time for are dropped, not owed."""
        self._owed += min(seconds, _LONGEST_CATCH_UP) * rate
        ticks = stride(int(self._owed), self.last_stride)
        self._owed -= ticks
        return ticks

    @property
    def notch(self) -> int:
        return min(range(len(SPEEDS)), key=lambda notch: abs(SPEEDS[notch] - self.speed))

    def set_notch(self, notch: int) -> None:
        self.speed = SPEEDS[min(max(notch, 0), len(SPEEDS) - 1)]


def step_within_frame(step: Callable[[int], None], wanted: int, last_stride: int, budget: Budget) -> float:
    """Take as many of the wanted steps as a frame has time for, one at least. Returns the seconds spent."""
    began, done, batch = budget.timer(), 0, 1
    while batch > 0:
        step(batch)
        done += batch
        spent = budget.timer() - began
        in_time = stride(int(budget.stepping_seconds * done / max(spent, 1e-7)), last_stride)
        batch = min(wanted, 5 * done, in_time) - done
    return spent


def speed_text(speed: float) -> str:
    return "MAX" if speed >= MAX_SPEED else f"{speed / 1000:g}k/s" if speed >= 1000 else f"{speed:g}/s"
