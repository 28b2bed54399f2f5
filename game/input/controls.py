"""All that the devices know of the game."""

from typing import Literal, NamedTuple, Protocol

from game.ui.interface import Interface
from game.ui.widgets import Call

Device = Literal["keyboard", "pad"]


class Binding(NamedTuple):
    """What a key or a pad button does here and now."""

    command: str
    release: str  # the command for when it is let go, if any
    repeats: bool
    steers: bool  # it shows that the hand has left the mouse


class Controls(Protocol):
    """The commands and the widgets, to which devices hand their gestures."""

    @property
    def interface(self) -> Interface: ...
    @property
    def screen_size(self) -> tuple[int, int]: ...
    def binding(self, device: Device, name: str) -> Binding | None: ...
    def offers(self, command: str) -> bool: ...
    def run(self, call: Call) -> bool: ...
    def press(self, call: Call) -> None: ...
