"""Choosing what happens at one neighbor count, such as a pivot's action."""

from engine.rules import settings_of
from engine.wording import counted
from game.board.board import Board
from game.commands.rules import change_setting
from game.commands.table import commands_of
from game.panels.wording import narrator_of
from game.services.services import Services
from game.ui.dialog import Dialog, add_frame
from game.ui.page import Page

command = commands_of("Rules")

_ACROSS, _ROW = 3, 76


@command("Choose from a list")
def pick_choice(board: Board, services: Services, /, key: str, count: int) -> None:
    services.open_dialog(Picker(board, key, count))


class Picker(Dialog):
    """All the choices that a setting has for one count."""

    def __init__(self, board: Board, key: str, count: int) -> None:
        self._board, self._key, self._count = board, key, count

    @command()
    def take_choice(self, services: Services, /, choice: str) -> None:
        choices = list(getattr(self._board.world.rules, self._key))
        choices[self._count] = choice
        services.close_dialog()
        change_setting(self._board, services, self._key, choices)

    def add(self, page: Page) -> None:
        world = self._board.world
        choices, icons = settings_of(world.rules)[self._key].choices, narrator_of(world).choice_icons
        height = 62 + (_ROW + 6) * -(-len(choices) // _ACROSS)
        room = add_frame(page, f"With {counted(self._count, 'neighbor')}", 580, height)
        page.first_focus = ("take_choice", getattr(world.rules, self._key)[self._count])
        with page.column(room, "picker") as column:
            for choice, box in column.grid(choices, _ACROSS, _ROW):
                (icon, words), call = icons.get(choice, ("", choice)), ("take_choice", choice)
                label = words[:1].upper() + words[1:]
                page.button(
                    box, call, label, icon, is_stacked=True, ink="violet", is_on=call == page.first_focus
                )
