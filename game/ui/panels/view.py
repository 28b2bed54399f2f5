"""How the board looks."""

from game.commands.viewing import LOOK_SWITCHES
from game.ui.page import Column


def add_view(column: Column) -> None:
    page, game = column.page, column.page.game
    column.heading("Camera")
    buttons = {"zoom_out": "zoom out", "zoom_in": "zoom in", "fit": "fit", "screenshot": "camera"}
    for (command, icon), box in column.grid(buttons.items()):
        page.button(box, (command,), icon=icon)
    add_overlays(column)
    column.heading("Look")
    for name, (label, hint) in LOOK_SWITCHES.items():
        column.switch(label, ("toggle_look", name), getattr(game.settings, name), hint)
    column.switch("Smooth any flashing", ("toggle_flash_guard",), not game.allows_flashing)
    column.height += page.px(4)
    column.stepper(column.labelled("Theme", 70), game.look.theme.title, ("theme",))
    column.stepper(column.labelled("Text size", 70), f"{game.settings.text_size:.0%}", ("text_size",))


def add_overlays(column: Column) -> None:
    game = column.page.game
    if game.presenter.overlays:
        column.heading("Overlays")
    for name, label, hint in game.presenter.overlays:
        column.switch(label, ("overlay", name), name in game.overlays, hint)
