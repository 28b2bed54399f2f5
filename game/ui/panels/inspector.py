"""The evidence for the square under the cursor."""

import math

from msgspec.structs import replace

from engine.pocket.cells import Pockets
from engine.pocket.rules import HEADINGS
from game.render.camera import Box, Lens
from game.ui.page import SMALL, Column, Page, centered, inset
from game.ui.panels.view import add_overlays
from game.ui.pictures import Board, Cells
from game.ui.widgets import Fill

_MAGNIFIED = 7  # squares each way
_LEVELS_SHOWN = 3


def add_inspector(column: Column) -> None:
    page, game = column.page, column.page.game
    evidence = game.session.moment.evidence(game.cursor)
    column.heading("The next step")
    blocks = game.presenter.blocks(evidence)
    lens, *side = column.row(1, *[-96] * bool(blocks), height=176)
    add_magnifier(page, lens)
    for (caption, rows), box in zip(
        blocks.items(), page.split(side[0], *[1] * len(blocks), down=True) if blocks else (), strict=True
    ):
        label, picture = page.split(box, -18, 1, gap=2, down=True)
        page.text(label, caption, SMALL, "dim", 0.5)
        page.add(Cells, picture, rows=rows, color="violet", empty="outline 60")
    for row in game.presenter.rows(evidence):
        column.fact(row.label, row.text, row.color)
    if pockets := game.presenter.pockets(evidence):
        _add_pockets(column, pockets)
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


def _add_pockets(column: Column, pockets: Pockets) -> None:
    """One row of eight for each level that has been opened; only the deepest few are shown."""
    page, path = column.page, column.page.game.opened_pockets
    levels = [pockets]
    for pocket in path:
        if not (cell := levels[-1][pocket]):
            break
        levels.append(cell.pockets)
    column.heading("Pockets")
    for depth in range(max(0, len(levels) - _LEVELS_SHOWN), len(levels)):
        if depth and (holder := levels[depth - 1][path[depth - 1]]):
            where = f"Level {depth}, pocket {path[depth - 1]}"
            column.fact(where, f"heads {HEADINGS[holder.heading]} · timer {holder.timer}")
        for pocket, box in enumerate(column.row(*[1] * len(pockets), height=32, gap=3)):
            if cell := levels[depth][pocket]:
                is_open = depth + 1 < len(levels) and path[depth] == pocket
                hint = f"Heads {HEADINGS[cell.heading]}, timer {cell.timer}. Press to look inside."
                ink = "gold" if any(cell.pockets) else "life"
                page.button(
                    box,
                    ("open_pocket", depth, pocket),
                    icon=f"heading {cell.heading}",
                    ink=ink,
                    is_on=is_open,
                    hint=hint,
                )
            else:
                page.add(Fill, box, color="panel", radius=page.px(7), border="outline")
                page.text(box, str(pocket), SMALL, "dim 50", 0.5)
