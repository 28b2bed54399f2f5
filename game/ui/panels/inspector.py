"""The evidence for the square under the cursor."""

import math

from msgspec.structs import replace

from game.render.camera import Box, Lens
from game.ui.page import Column, Page, centered, inset
from game.ui.panels.view import add_overlays
from game.ui.pictures import Board, Cells
from game.ui.sizes import SMALL
from game.ui.widgets import Fill

_MAGNIFIED = 7  # squares each way


def add_inspector(column: Column) -> None:
    page, game = column.page, column.page.game
    evidence = game.session.moment.evidence(game.cursor)
    column.heading("The next step")
    column.paragraph("Press any square, or use the arrows.", SMALL)
    blocks = game.presenter.blocks(evidence)
    lens, *side = column.row(1, *[-96] * bool(blocks), height=168)
    add_magnifier(page, lens)
    for (caption, rows), box in page.share(side[0], blocks.items(), down=True) if blocks else ():
        label, picture = page.split(box, -18, 1, gap=2, down=True)
        page.text(label, caption, SMALL, "dim", 0.5)
        page.add(Cells, picture, rows=rows, color="violet", empty="outline 60")
    for row in game.presenter.rows(evidence):
        column.fact(row.label, row.text, row.color)
    game.presenter.add_contents(column, evidence)
    column.heading("Slow motion")
    event, slow = column.row(1, 1)
    page.button(event, ("next_event",), "Next event")
    page.button(
        slow, ("slow_motion",), "Play phases", is_on=game.session.slow_motion and game.session.clock.running
    )
    add_overlays(column)


def add_magnifier(page: Page, box: Box) -> None:
    game = page.game
    # No guard watches it, so it stays too small to count as a flash: under 1/36 of the screen.
    zoom = max(1, min(*box[2:], math.isqrt(page.screen[2] * page.screen[3] // 40)) // _MAGNIFIED)
    area = centered(box, zoom * _MAGNIFIED, zoom * _MAGNIFIED)
    x, y = ((place - _MAGNIFIED // 2) * zoom for place in game.cursor)
    scene = replace(game.session.scene(), motion=None)
    look = replace(game.look, glow=False, trails=False, scanlines=False, grid=True)
    evidence = game.session.moment.evidence(game.cursor)
    page.add(Fill, inset(area, -page.px(1)), color="outline")
    page.add(
        Board,
        area,
        lens=Lens(area, zoom, (x, y)),
        scene=scene,
        look=look,
        cursor=game.cursor,
        evidence=evidence,
    )
