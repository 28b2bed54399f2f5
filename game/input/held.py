"""Keys and pad buttons that are down."""

from collections.abc import Hashable
from dataclasses import dataclass

from game.input.controls import Binding, Controls

_DELAY, _INTERVAL = 0.35, 1 / 25  # seconds


@dataclass
class _Hold:
    """A button that is down, and the wait until it repeats."""

    binding: Binding
    wait: float = _DELAY


class HeldButtons:
    """The buttons of one device that are down: their commands repeat, and hear of their release."""

    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self._holds: dict[Hashable, _Hold] = {}

    def __bool__(self) -> bool:
        return bool(self._holds)

    def down(self, button: Hashable, binding: Binding) -> None:
        if binding.steers:  # other keys serve the hand on the mouse too
            self._controls.interface.pointer, self._controls.interface.shows_focus = None, True
        if button not in self._holds:
            self._holds[button] = _Hold(binding)
            self._controls.run((binding.command,))

    def up(self, button: Hashable) -> None:
        if hold := self._holds.pop(button, None):
            self._controls.run(("let_go",))
            if hold.binding.release:
                self._controls.run((hold.binding.release,))

    def let_go(self) -> None:
        """For when releases may never come: the window lost the keyboard, or a pad went to sleep."""
        for button in list(self._holds):
            self.up(button)

    def update(self, seconds: float) -> None:
        for hold in list(self._holds.values()):
            hold.wait -= seconds
            if hold.wait <= 0 and hold.binding.repeats:
                hold.wait = _INTERVAL
                self._controls.run((hold.binding.command,))
