"""The help screen, straight from the command table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.commands.table import COMMANDS, GROUPS, Command
from game.ui.dialogs.dialog import Dialog
from game.ui.page import Column, Page
from game.ui.sizes import SMALL

if TYPE_CHECKING:
    from game.game import Game

_POINTING = {
    "Paint": "drag, or any fingers",
    "Erase": "right button",
    "Zoom": "wheel, pinch",
    "Pan": "middle button, pinch, right stick",
    "Open a file or a pattern": "drop it on the window",
}


class Help(Dialog):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._under = game.dialog

    def close(self) -> None:
        self.game.show(self._under)

    def add(self, page: Page) -> None:
        groups: dict[str, list[Command]] = {group: [] for group in GROUPS}
        for command in COMMANDS.values():
            if command.keys or command.pad:
                groups[command.group].append(command)
        room = self.frame(page, "Keys and buttons", 1300, 660)
        with page.column(room, "help") as whole:
            across = max(1, int(room[2] / page.scale / 360))
            columns = [Column(page, box) for box in page.split(whole.box, *[1] * across, gap=30)]
            for group, commands in groups.items():
                column = min(columns, key=lambda column: column.height)
                column.heading(group)
                for command in commands:
                    self._add_row(column, command.label, command.key_names, command.pad_name)
            column = min(columns, key=lambda column: column.height)
            column.heading("Mouse and touch")
            for action, gesture in _POINTING.items():
                column.fact(action, gesture)
            whole.height = max(column.height for column in columns)

    def _add_row(self, column: Column, label: str, keys: str, pad: str) -> None:
        page = column.page
        box = column.take(page.px(21), 0)
        name, key, button = page.split(box, 1, -138, -60)
        page.text(name, label, SMALL + 0.7)
        page.text(key, keys, SMALL, "accent", 1)
        page.text(button, pad, SMALL - 1, "dim", 1)
