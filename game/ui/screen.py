"""What is on screen: the play screen or a visitor's, and any dialog over it."""

from game.game import Game
from game.ui.dialogs.waiting import add_waiting
from game.ui.layout import lay_out, scale_for
from game.ui.page import Page
from game.ui.panels.board import add_board, add_status
from game.ui.panels.controls import add_controls
from game.ui.panels.notices import add_caption, add_notice, add_recording, add_unsaved
from game.ui.panels.story import add_story
from game.ui.panels.transport import add_timeline, add_transport
from game.ui.widgets import Fill


def make_page(game: Game) -> Page:
    page = Page(game, game.screen_size, scale_for(game.screen_size, game.settings.text_size))
    page.accent = game.presenter.accent
    page.add(Fill, page.screen, color="background")
    if not (game.dialog and game.dialog.fills_screen):
        (game.visitor.add_screen if game.visitor else add_play_screen)(page)
    if game.dialog:
        page.cover()
        game.dialog.add(page)
        if not game.visitor:
            add_notice(page, page.screen)
    if game.jobs.awaited and not game.visitor:
        add_waiting(page, game.jobs.awaited)
    game.interface.adopt(page, game.is_modal)
    return page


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
    add_unsaved(page, board)
    if not game.dialog:
        add_notice(page, board)
