"""The evidence for the square under the cursor."""

import math

from msgspec.structs import replace

from game.board.board import Board
from game.panels.board_view import add_board_view
from game.panels.objects import add_identity
from game.panels.view import add_overlays
from game.panels.wording import narrator_of
from game.render.lens import Box, Lens
from game.services.services import Services
from game.ui.page import Column, Page, centered, inset
from game.ui.pictures import PatternIcon
from game.ui.sizes import SMALL
from game.ui.widgets import Fill

_MAGNIFIED = 7  # squares each way


def add_inspector(column: Column, board: Board, services: Services) -> None:
    page = column.page
    evidence = board.evidence
    add_identity(column, board)
    column.heading("The next step")
    column.paragraph("Press any square, or use the arrows.", SMALL)
    blocks = narrator_of(board.world).blocks(evidence)
    lens, *side = column.row(1, *[-96] * bool(blocks), height=168)
    add_magnifier(page, lens, board, services)
    for (caption, rows), box in page.share(side[0], blocks.items(), down=True) if blocks else ():
        label, picture = page.split(box, -18, 1, gap=2, down=True)
        page.text(label, caption, SMALL, "dim", 0.5)
        page.add(PatternIcon, picture, rows=rows, color="violet", empty="outline 60")
    for row in narrator_of(board.world).rows(evidence):
        column.fact(row.label, row.text, row.color)
    narrator_of(board.world).add_contents(column, evidence, board.opened_pockets)
    column.heading("Slow motion")
    event, slow = column.row(1, 1)
    page.button(event, ("next_event",), "Next event")
    page.button(
        slow,
        ("slow_motion",),
        "Play phases",
        is_on=board.playback.slow_motion and board.playback.clock.running,
    )
    add_overlays(column, board)


def add_magnifier(page: Page, box: Box, board: Board, services: Services) -> None:
    # No guard watches it, so it stays too small to count as a flash: under 1/36 of the screen.
    zoom = max(1, min(*box[2:], math.isqrt(page.screen[2] * page.screen[3] // 40)) // _MAGNIFIED)
    area = centered(box, zoom * _MAGNIFIED, zoom * _MAGNIFIED)
    x, y = ((place - _MAGNIFIED // 2) * zoom for place in board.cursor)
    snapshot = replace(board.playback.snapshot(), motion=None)
    look = replace(services.look, glow=False, trails=False, scanlines=False, grid=True)
    page.add(Fill, inset(area, -page.px(1)), color="outline")
    add_board_view(
        page, Lens(area, zoom, (x, y)), snapshot, look, cursor=board.cursor, evidence=board.evidence
    )
