"""The tabs, and the row of buttons that is always there."""

from collections.abc import Callable

from game.board.board import Board
from game.panels.board import panel_conditions
from game.panels.gallery import add_gallery
from game.panels.inspector import add_inspector
from game.panels.legend import add_legend
from game.panels.paint import add_paint
from game.panels.rules import add_rules
from game.panels.story import add_population, add_steps, add_story
from game.panels.view import add_view
from game.render.lens import Box
from game.services.services import Services
from game.ui.page import Column, Page

_SMALLEST_GRAPH = 80


def _add_story(column: Column, board: Board, services: Services) -> None:
    column.paragraph(board.world.tagline, color="accent")
    add_story(column, board)
    add_legend(column, board, services)


def _add_rules(column: Column, board: Board, _: Services) -> None:
    add_rules(column, board)
    add_steps(column, board)


_TABS: dict[str, Callable[[Column, Board, Services], None]] = {
    "paint": add_paint,
    "rules": _add_rules,
    "view": add_view,
    "open": add_gallery,
    "story": _add_story,
}


def add_tabs(page: Page, box: Box, board: Board, services: Services, tab: str) -> None:
    tabs, body, footer = page.split(box, -36, 1, -32, gap=7, down=True)
    names = [name for name in _TABS if name != "story"]  # whose button is by the title
    shown = "inspector" if board.is_inspecting else tab
    *places, inspect = page.split(tabs, *(len(name) + 0.6 for name in names), -34, gap=4)
    size = (
        min(
            page.pixel_size(12, name, place[2] - page.px(6))
            for name, place in zip(names, places, strict=True)
        )
        / page.scale
    )
    for name, place in zip(names, places, strict=True):
        page.button(place, ("tab", name), name.upper(), size=size, face="pixel", is_on=name == shown)
    page.button(inspect, ("inspect",), icon="inspect", is_on=board.is_inspecting)
    page.first_focus = ("inspect",) if board.is_inspecting else ("tab", shown)

    def fill(column: Column) -> None:
        _TABS.get(shown, add_inspector)(column, board, services)

    room, first = page.card(body), len(page.widgets)
    if shown in ("paint", "rules", "view"):
        page.steady_column(room, shown, panel_conditions(board, services), fill)
    else:
        with page.column(room, shown) as column:
            fill(column)
    top = max(widget.box[1] + widget.box[3] for widget in page.widgets[first:]) + page.px(12)
    if (spare := room[1] + room[3] - top) >= page.px(_SMALLEST_GRAPH):
        add_population(Column(page, (room[0], top, room[2], spare)), board)

    buttons = {"undo": "undo", "redo": "redo", "mute": "sound" if services.settings.sound else "mute"}
    buttons |= {"toggle_panels": "panels", "fullscreen": "fullscreen", "help": "help", "title_screen": "home"}
    for (command, icon), place in page.share(footer, buttons.items()):
        page.button(place, (command,), icon=icon)
