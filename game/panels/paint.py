"""Tools, stamps and the selection."""

from engine.pocket.rules import HEADINGS
from game.board.board import Board
from game.board.brushes import SIZED_TOOLS, SIZES, stamps
from game.board.symmetries import is_kept, offered
from game.commands.painting import TOOL_HINTS
from game.panels.stamps import add_own_stamps, add_picture
from game.render.lens import Box
from game.services.services import Services
from game.ui.page import Column, Page
from game.ui.sizes import SMALL
from game.ui.widgets import Call

_SELECTION_TOOLS = (
    ("turn_selection", "Turn", "rotate"),
    ("mirror_selection", "Mirror", "flip"),
    ("fill_selection", "Soup", "spray"),
    ("keep_stamp", "Keep", "stamp"),
    ("copy", "Copy", "copy"),
    ("cut", "Cut", "cut"),
    ("erase_selection", "Erase", "eraser"),
    ("clear_outside", "Crop", "crop"),
)


def add_paint(column: Column, board: Board, services: Services) -> None:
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
    if board.painter.selection:
        _add_selection(column, *board.painter.selection[2:])
    _add_symmetries(column, board)

    column.heading("Stamps")
    for name, box in column.grid(board.stamps, 5, 46):
        add_stamp(page, box, board, ("stamp", name))
    rotate, flip = column.row(1, 1)
    page.button(rotate, ("rotate_stamp",), "Turn", "rotate")
    page.button(flip, ("flip_stamp",), "Mirror", "flip")
    add_own_stamps(column, board, services)

    column.heading("Whole field")
    clear, soup = column.row(1, 1)
    page.button(clear, ("clear",), "Clear", "trash")
    page.button(soup, ("soup",), "New soup", "spray")
    copy, paste, forum = column.row(1, 1, 1.7)
    page.button(copy, ("copy",), "Copy")
    page.button(paste, ("paste",), "Paste")
    page.button(forum, ("copy_for_forum",), "Copy for a forum")


def _add_selection(column: Column, width: int, height: int) -> None:
    column.heading("Selection")
    column.fact("Drag it to move it", f"{width} × {height}", "accent")
    for (command, label, icon), box in column.grid(_SELECTION_TOOLS, 4, 46):
        column.page.button(box, (command,), label, icon, SMALL, is_stacked=True)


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
    add_picture(page, box, kit.stamp if in_hand else (stamps() | board.stamps)[name])


def _add_amount(
    column: Column, label: str, text: str, call: tuple[str], value: int, low: int, high: int
) -> None:
    slider, number = column.page.split(column.labelled(label, 70), 1, -42)
    column.page.slider(slider, call, value, low, high)
    column.page.text(number, text, align=1)
