"""What this automaton is, what each step does, and how the field is doing."""

from game.board.board import Board
from game.panels.wording import narrator_of
from game.render.lens import Box
from game.ui.page import Column, Page
from game.ui.pictures import Graph
from game.ui.sizes import BODY
from game.ui.widgets import Fill, Widget

KEY_INDENT = 1.5  # of a label from its swatch, in text sizes


def add_population(column: Column, board: Board) -> None:
    """It takes all that is left of the column."""
    column.heading("Population")
    counts = tuple(count for _, count in board.playback.populations)
    level = (board.playback.moment.population,) * 2
    column.page.add(
        Graph, column.take(column.left_over - column.page.px(3)), values=counts if len(counts) > 1 else level
    )


def add_story(column: Column, board: Board) -> None:
    opening = board.playback.start.opening
    if opening.caption:
        column.heading(opening.title or "This opening")
        column.paragraph(opening.caption, color="text")
    add_steps(column, board)


def add_steps(column: Column, board: Board) -> None:
    page, playback = column.page, board.playback
    column.heading("Each step")
    for phase, text in enumerate(narrator_of(board.world).phase_texts(playback.world)):
        is_lit = phase == playback.phase
        x, y, _, _ = box = column.paragraph(text, BODY, "text" if is_lit else "dim", indent=24)
        page.heading(
            (x + page.px(2), y, page.px(20), page.px(18)),
            str(phase + 1),
            color="accent" if is_lit else "accent 65",
        )
        page.control(
            Widget,
            box,
            ("show_phase", phase),
            f"Show the next step at this phase: {playback.world.phase_names[phase]}",
        )


def add_key(page: Page, box: Box, label: str, color: str, size: float = BODY) -> None:
    x, y, width, height = box
    side, indent = page.px(size * 0.9), page.px(size * KEY_INDENT)
    page.add(Fill, (x, y + (height - side) // 2, side, side), color=color, radius=side // 4)
    page.text((x + indent, y, width - indent, height), label, size)
