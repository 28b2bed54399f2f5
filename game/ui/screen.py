"""The play screen, put together from its panels."""

from game.ui.layout import lay_out
from game.ui.page import Page
from game.ui.panels.board import add_board, add_status
from game.ui.panels.controls import add_controls
from game.ui.panels.notices import add_caption, add_notice, add_recording
from game.ui.panels.story import add_story
from game.ui.panels.transport import add_timeline, add_transport


def add_play_screen(page: Page) -> None:
    game = page.game
    if not game.shows_panels:
        add_board(page, page.screen, framed=False)
        side = page.px(30)
        page.button(
            (page.screen[2] - side - side // 4, side // 4, side, side),
            ("toggle_panels",),
            icon="panels",
            ink="dim",
        )
        add_caption(page, page.screen)
        board = page.screen
    else:
        layout = lay_out(page)
        board = layout.board
        add_board(page, board)
        add_status(page, layout.header)
        add_timeline(page, layout.timeline)
        add_transport(page, layout.transport)
        add_controls(page, layout.controls, with_story=not layout.story)
        if layout.story:
            add_story(page, layout.story)
        else:
            add_caption(page, board)
    add_recording(page, board)
    if not game.dialog:
        add_notice(page, board)
