"""Tools, stamps and the selection."""

from functools import cache

from engine import Piece
from engine.pocket.rules import HEADINGS
from game.board.board import Board
from game.board.brushes import SIZED_TOOLS, SIZES, stamps
from game.board.symmetries import is_kept, offered
from game.commands.painting import TOOL_HINTS
from game.render.lens import Box
from game.ui.page import Column, Page, inset
from game.ui.pictures import PatternIcon
from game.ui.widgets import Call


def add_paint(column: Column, board: Board) -> None:
    page, kit = column.page, board.painter.kit
    column.heading("Tools")
    tools = [tool for tool in TOOL_HINTS if tool != "compass" or board.artist.has_headings]
    for tool, box in column.grid(tools, 5, 50):
        label = "Box" if tool == "rectangle" else tool.capitalize()
        page.button(
            box,
            ("tool", tool),
            label,
            tool,
            12.4,
            is_on=kit.tool == tool,
            is_stacked=True,
            hint=TOOL_HINTS[tool],
        )
    if kit.tool in SIZED_TOOLS:
        _add_amount(column, "Size", str(kit.size), ("brush_size",), SIZES.index(kit.size), 0, len(SIZES) - 1)
    if kit.tool == "spray":
        _add_amount(
            column,
            "Density",
            f"{kit.spray_density:.0%}",
            ("spray_density",),
            round(kit.spray_density * 100),
            1,
            100,
        )
    if kit.tool == "compass":
        for heading, box in column.grid(range(len(HEADINGS))):
            page.button(
                box,
                ("heading", heading),
                icon=f"heading {heading}",
                is_on=kit.heading == heading,
                hint=f"New cells head {HEADINGS[heading]}",
            )
    _add_symmetries(column, board)

    column.heading("Stamps")
    for name, box in column.grid(stamps(), 5, 50):
        add_stamp(page, box, board, ("stamp", name))
    rotate, flip = column.row(1, 1)
    page.button(rotate, ("rotate_stamp",), "Rotate", "rotate")
    page.button(flip, ("flip_stamp",), "Flip", "flip")

    column.heading("Selection")
    for command, box in column.grid(("copy", "cut", "paste")):
        page.button(box, (command,), command.capitalize())

    column.heading("Whole field")
    clear, soup = column.row(1, 1)
    page.button(clear, ("clear",), "Clear", "trash")
    page.button(soup, ("soup",), "New soup", "spray")


def _add_symmetries(column: Column, board: Board) -> None:
    chosen, rules = board.painter.kit.symmetry, board.world.rules
    column.heading("Symmetry")
    for kind, box in column.grid(offered(rules), height=36, gap=4):
        fate = "" if kind == "off" else f": this rule {'keeps' if is_kept(kind, rules) else 'breaks'} it"
        column.page.button(
            box,
            ("symmetry", kind),
            icon=f"symmetry {kind}",
            is_on=kind == chosen,
            ink="text" if is_kept(kind, rules) else "dim 60",
            hint=f"{kind.capitalize()}{fate} · Y",
        )
        if kind == chosen and fate:
            column.paragraph(f"{kind.capitalize()}{fate}.")


def add_stamp(page: Page, box: Box, board: Board, call: Call) -> None:
    kit, name = board.painter.kit, call[1]
    in_hand = kit.tool == "stamp" and kit.stamp_name == name
    page.button(box, call, is_on=in_hand, hint=name)
    page.add(PatternIcon, inset(box, min(box[2:]) // 6), rows=_rows(kit.stamp) if in_hand else _shelved(name))


@cache
def _shelved(name: str) -> tuple[str, ...]:
    return _rows(stamps()[name])


def _rows(piece: Piece) -> tuple[str, ...]:
    return tuple("".join(".o"[alive] for alive in row) for row in piece.cells.tolist())


def _add_amount(
    column: Column, label: str, text: str, call: tuple[str], value: int, low: int, high: int
) -> None:
    slider, number = column.page.split(column.labelled(label, 70), 1, -42)
    column.page.slider(slider, call, value, low, high)
    column.page.text(number, text, align=1)
