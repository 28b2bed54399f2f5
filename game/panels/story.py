"""What this automaton is, what each step does, and how the field is doing."""

from game.board.board import Board
from game.panels.board import panel_conditions
from game.panels.wording import narrator_of
from game.render.lens import Box
from game.services.services import Services
from game.ui.page import Column, Page
from game.ui.pictures import Graph
from game.ui.sizes import BODY
from game.ui.widgets import Fill, Widget

_LEGEND_ROW = 23


def add_story(page: Page, box: Box, board: Board, services: Services) -> None:
    world = board.world
    legend_height = 46 + _LEGEND_ROW * (1 + max(3, len(world.legend)))
    spare = box[3] / page.scale - legend_height
    graph_height = min(130, max(spare - 500, 84))
    head, steps, legend, *graph = page.split(
        box, -92, 1, -legend_height, *[-graph_height] * (spare > 420), gap=8, down=True
    )
    column = Column(page, (head[0] + page.px(6), head[1], head[2] - page.px(12), head[3]))
    page.heading(column.take(page.px(48), 0), world.title.upper(), 28, "accent", glow=True)
    column.paragraph(world.tagline)
    page.steady_column(
        page.card(steps), "steps", panel_conditions(board, services), lambda column: add_steps(column, board)
    )
    add_legend(Column(page, page.card(legend)), board, services)
    for box in graph:
        column = Column(page, page.card(box))
        column.heading("Population")
        page.add(
            Graph,
            column.take(column.left_over - page.px(3)),
            values=tuple(count for _, count in board.playback.populations),
        )


def add_steps(column: Column, board: Board) -> None:
    page, playback = column.page, board.playback
    opening = playback.start.opening
    if opening.caption:
        column.heading(opening.title or "This opening")
        column.paragraph(opening.caption, color="text")
    column.heading("Each step")
    for phase, text in enumerate(narrator_of(board.world).phase_texts(playback.world)):
        is_lit = phase == playback.phase
        x, y, _, _ = box = column.paragraph(text, BODY - 0.7, "text" if is_lit else "dim", indent=24)
        page.heading(
            (x + page.px(2), y, page.px(20), page.px(18)),
            str(phase + 1),
            color="accent" if is_lit else "accent 45",
        )
        page.control(
            Widget,
            box,
            ("show_phase", phase),
            f"Show the next step at this phase: {playback.world.phase_names[phase]}",
        )


def add_legend(column: Column, board: Board, services: Services) -> None:
    page = column.page
    snapshot, moment = board.playback.snapshot(), board.playback.moment
    if snapshot.phase is None:
        column.heading("On the field")
        rows = [("Living cells", "life", moment.population)]
        rows += [(mark.label, mark.color, moment.counts[mark.name]) for mark in board.world.legend]
    else:
        column.heading(f"{snapshot.phase + 1} {board.world.phase_names[snapshot.phase]}")
        rows = [(layer.label, layer.color, layer.squares.count()) for layer in snapshot.layers]
    for label, color, count in rows:
        digits = f"{count:,}"
        key, number = page.split(
            column.take(page.px(_LEGEND_ROW), 0), 1, -min(110, 12.2 * len(digits)), gap=2
        )
        add_key(page, key, label, color if services.look.color_view else "life")
        page.heading(number, digits, color=color, align=1)


def add_key(page: Page, box: Box, label: str, color: str, size: float = BODY) -> None:
    x, y, width, height = box
    side, indent = page.px(size * 0.9), page.px(size * 1.5)
    page.add(Fill, (x, y + (height - side) // 2, side, side), color=color, radius=side // 4)
    page.text((x + indent, y, width - indent, height), label, size)
