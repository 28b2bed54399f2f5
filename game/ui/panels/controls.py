"""The tabs, and the row of buttons that is always there."""

from collections.abc import Callable

from game.render.camera import Box
from game.ui.page import Column, Page
from game.ui.panels.gallery import add_gallery
from game.ui.panels.inspector import add_inspector
from game.ui.panels.paint import add_paint
from game.ui.panels.rules import add_rules
from game.ui.panels.story import add_legend, add_steps
from game.ui.panels.view import add_view


def _add_story(column: Column) -> None:
    column.paragraph(f"{column.page.game.world.title}. {column.page.game.world.tagline}", color="accent")
    add_legend(column)
    add_steps(column)


_TABS: dict[str, Callable[[Column], None]] = {
    "paint": add_paint,
    "rules": add_rules,
    "view": add_view,
    "open": add_gallery,
    "story": _add_story,
}


def add_controls(page: Page, box: Box, with_story: bool) -> None:
    game = page.game
    tabs, body, footer = page.split(box, -36, 1, -32, gap=7, down=True)
    names = [name for name in _TABS if with_story or name != "story"]
    shown = "inspector" if game.is_inspecting else game.tab if game.tab in names else names[0]
    *places, inspect = page.split(tabs, *(len(name) + 0.6 for name in names), -34, gap=4)
    size = page.pixel_size(12, "RULES", places[1][2] - page.px(4)) / page.scale
    for name, place in zip(names, places, strict=True):
        page.button(place, ("tab", name), name.upper(), size=size, face="pixel", is_on=name == shown)
    page.button(inspect, ("inspect",), icon="inspect", is_on=game.is_inspecting)
    page.first_focus = ("inspect",) if game.is_inspecting else ("tab", shown)

    if shown in ("paint", "rules", "view"):
        page.steady_column(page.card(body), shown, _TABS[shown])
    else:
        with page.column(page.card(body), shown) as column:
            _TABS.get(shown, add_inspector)(column)

    buttons = {"undo": "undo", "redo": "redo", "mute": "sound" if game.settings.sound else "mute"}
    buttons |= {"toggle_panels": "panels", "fullscreen": "fullscreen", "help": "help", "title_screen": "home"}
    for (command, icon), place in page.share(footer, buttons.items()):
        page.button(place, (command,), icon=icon)
