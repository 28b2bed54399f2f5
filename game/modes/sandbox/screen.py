"""The play screen."""

from dataclasses import dataclass

from game.board.board import Board
from game.modes.sandbox.layout import Layout, lay_out
from game.modes.sandbox.tabs import add_tabs
from game.panels.board import add_board, add_counter, add_state, panel_conditions
from game.panels.legend import add_legend_line
from game.panels.story import add_story
from game.panels.transport import add_timeline, add_transport
from game.render.lens import Box
from game.services.services import Services
from game.ui.page import Column, Page, add_floating, inset
from game.ui.sizes import BODY
from game.ui.widgets import Widget


@dataclass
class Panels:
    """What the play screen shows around its board."""

    caption_seconds: float  # that the opening's caption has left, where no panel has room for it
    are_shown: bool = True
    tab: str = "paint"


def add_play_screen(page: Page, board: Board, services: Services, panels: Panels) -> None:
    page.accent = board.artist.accent
    if panels.are_shown:
        layout = lay_out(page)
        page.message_area, has_story = layout.board, bool(layout.caption or layout.steps)
        add_board(page, layout.board, board, services, repeats=True)
        beside_counter = add_counter(page, layout.header, board, services)
        add_legend_line(page, layout.legend or beside_counter, board, services)
        add_timeline(page, layout.timeline, board)
        add_transport(page, layout.transport, board, services)
        add_side(page, layout, board, services, panels.tab)
    else:
        add_board(page, page.screen, board, services, framed=False)
        side, has_story, page.pointer = page.px(30), False, "while moving"
        corner = page.screen[2] - side - side // 4, side // 4, side, side
        page.button(corner, ("toggle_panels",), icon="panels", ink="dim")
    if panels.caption_seconds > 0 and not has_story:
        _add_caption(page, page.message_area or page.screen, board)


def add_side(page: Page, layout: Layout, board: Board, services: Services, tab: str) -> None:
    """The panel: what is being played, and the tabs."""
    top, state = page.split(layout.head, 1, -20, gap=0, down=True)
    title, story = page.split(top, 1, -34, gap=2)
    page.heading(top if layout.steps else title, board.world.title.upper(), 28, "accent", glow=True)
    add_state(page, inset(state, page.px(2), 0), board, align=0)
    if layout.caption:
        caption = board.playback.start.opening.caption
        with page.column(inset(layout.caption, page.px(2), 0), "caption") as column:
            column.paragraph(caption or board.world.tagline, BODY, "text")
    if layout.steps:
        conditions = panel_conditions(board, services)
        page.steady_column(
            page.card(layout.steps), "steps", conditions, lambda steps: add_story(steps, board)
        )
    else:
        is_on = tab == "story" and not board.is_inspecting
        hint = "How this automaton works"
        page.button(inset(story, 0, page.px(2)), ("tab", "story"), icon="book", is_on=is_on, hint=hint)
    add_tabs(page, layout.controls, board, services, "paint" if layout.steps and tab == "story" else tab)


def _add_caption(page: Page, box: Box, board: Board) -> None:
    """For an audience, when no panel is there to show it."""
    opening = board.playback.start.opening

    def fill(column: Column) -> None:
        page.heading(column.row(height=24)[0], opening.title.upper(), 16, "accent")
        column.paragraph(opening.caption, 18, "text")
        page.control(Widget, column.box, ("dismiss",))

    if opening.caption:
        add_floating(page, box, 720, (0.5, 1), fill)
