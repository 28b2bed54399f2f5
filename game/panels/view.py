"""How the board looks."""

from game.board.board import Board
from game.commands.viewing import LOOK_SWITCHES
from game.services.services import Services
from game.ui.page import Column


def add_view(column: Column, board: Board, services: Services) -> None:
    page = column.page
    column.heading("Camera")
    buttons = {"zoom_out": "zoom out", "zoom_in": "zoom in", "fit": "fit", "screenshot": "camera"}
    for (command, icon), box in column.grid(buttons.items()):
        page.button(box, (command,), icon=icon)
    column.heading("Compare")
    split, flip = column.row(1, 1)
    page.button(split, ("compare",), "Split in two")
    page.button(flip, ("flip_one_cell",), "Flip one cell")
    add_overlays(column, board)
    column.heading("Look")
    for name, (label, hint) in LOOK_SWITCHES.items():
        column.switch(label, ("toggle_look", name), getattr(services.settings, name), hint)
    column.switch("Smooth any flashing", ("toggle_flash_guard",), not services.display.allows_flashing)
    column.height += page.px(4)
    column.stepper(column.labelled("Theme", 70), services.look.theme.title, ("theme",))
    column.stepper(column.labelled("Text size", 70), f"{services.settings.text_size:.0%}", ("text_size",))


def add_overlays(column: Column, board: Board) -> None:
    if board.artist.overlays:
        column.heading("Overlays")
    for name, label, hint in board.artist.overlays:
        column.switch(label, ("overlay", name), name in board.overlays, hint)
