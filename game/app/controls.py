from game.commands import table
from game.input.controls import Binding, Device
from game.services.services import Services
from game.ui.interface import Interface
from game.ui.widgets import Call


class TableControls:
    """The command table, as the devices and the widgets see it."""

    def __init__(self, services: Services) -> None:
        self._services = services

    @property
    def interface(self) -> Interface:
        return self._services.interface

    @property
    def screen_size(self) -> tuple[int, int]:
        return self._services.display.size

    def binding(self, device: Device, name: str) -> Binding | None:
        """Of the commands that share a key, the first that exists here."""
        names = (table.BY_KEY if device == "keyboard" else table.BY_PAD).get(name)
        if not names:
            return None
        name = next((name for name in names if table.targets_of(self._services, name)), names[0])
        command = table.COMMANDS[name]
        return Binding(name, command.release, command.repeats, command.steers)

    def offers(self, command: str) -> bool:
        return table.offers(self._services, command)

    def hint(self, command: str) -> str:
        return table.COMMANDS[command].hint

    def run(self, call: Call) -> bool:
        return table.run(self._services, call)

    def press(self, call: Call) -> None:
        table.press(self._services, call)
