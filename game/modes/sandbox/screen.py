"""The play screen."""

from dataclasses import dataclass

from game.board.board import Board
from game.modes.sandbox.layout import lay_out
from game.modes.sandbox.tabs import add_tabs
from game.panels.board import add_board, add_status
from game.panels.story import add_story
from game.panels.transport import add_timeline, add_transport
from game.render.lens import Box
from game.services.services import Services
from game.ui.page import Column, Page, add_floating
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
        page.message_area, has_story = layout.board, bool(layout.story)
        add_board(page, layout.board, board, services)
        add_status(page, layout.header, board, services)
        add_timeline(page, layout.timeline, board)
        add_transport(page, layout.transport, board, services)
        add_tabs(page, layout.controls, board, services, panels.tab, with_story=not has_story)
        if layout.story:
            add_story(page, layout.story, board, services)
    else:
        add_board(page, page.screen, board, services, framed=False)
        side, has_story, page.pointer = page.px(30), False, "while moving"
        corner = page.screen[2] - side - side // 4, side // 4, side, side
        page.button(corner, ("toggle_panels",), icon="panels", ink="dim")
    if panels.caption_seconds > 0 and not has_story:
        _add_caption(page, page.message_area or page.screen, board)


def _add_caption(page: Page, box: Box, board: Board) -> None:
    """For an audience, when the story panel is not there to show it."""
    opening = board.playback.start.opening

    def fill(column: Column) -> None:
        page.heading(column.row(height=24)[0], opening.title.upper(), 16, "accent")
        column.paragraph(opening.caption, 18, "text")
        page.control(Widget, column.box, ("dismiss",))

    if opening.caption:
        add_floating(page, box, 720, (0.5, 1), fill)
