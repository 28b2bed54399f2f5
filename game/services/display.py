"""The screen, as far as modes need to know it."""

from typing import Any

from game.render.flashing import FlashGuard


class Display:
    """The screen's size and state, and the guard that keeps it from flashing."""

    def __init__(self) -> None:
        self.size = 1, 1
        self.is_fullscreen = self.allows_flashing = False
        self.guard = FlashGuard()

    @property
    def guarding(self) -> dict[str, Any]:
        """What the one large moving picture on screen needs, to be kept from flashing."""
        guard = self.guard
        return {} if self.allows_flashing else {"guard": guard, "tick": guard.now * guard.is_smoothing}
