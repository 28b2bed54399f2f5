"""Keys and pad buttons that are down: their commands repeat, and hear of their release."""

from collections.abc import Hashable
from dataclasses import dataclass

from game.commands.table import COMMANDS
from game.game import Game

_DELAY, _INTERVAL = 0.35, 1 / 25  # seconds


@dataclass
class _Hold:
    command: str
    wait: float = _DELAY


class Held:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._holds: dict[Hashable, _Hold] = {}

    def __bool__(self) -> bool:
        return bool(self._holds)

    def down(self, control: Hashable, command: str) -> None:
        if COMMANDS[command].group == "Getting around":  # other keys serve the hand on the mouse too
            self._game.interface.pointer, self._game.interface.shows_focus = None, True
        if control not in self._holds:
            self._holds[control] = _Hold(command)
            self._game.run((command,))

    def up(self, control: Hashable) -> None:
        if hold := self._holds.pop(control, None):
            self._game.session.history.end_gesture()
            if release := COMMANDS[hold.command].release:
                release(self._game)

    def let_go(self) -> None:
        """For when releases may never come: the window lost the keyboard, or a pad went to sleep."""
        for control in list(self._holds):
            self.up(control)

    def update(self, seconds: float) -> None:
        for hold in list(self._holds.values()):
            hold.wait -= seconds
            if hold.wait <= 0 and COMMANDS[hold.command].repeats:
                hold.wait = _INTERVAL
                self._game.run((hold.command,))
