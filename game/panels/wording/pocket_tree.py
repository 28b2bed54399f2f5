"""The inspector's view into a host's pockets, where they can be loaded by hand."""

from engine.pocket.contents import Pockets
from engine.pocket.explain import PocketEvidence
from engine.pocket.rules import HEADINGS, MAX_TIMER
from game.ui.page import Column
from game.ui.sizes import SMALL

_LEVELS_SHOWN = 3


def add_pockets(column: Column, evidence: PocketEvidence, opened: list[int]) -> None:
    """One row of eight for each level that has been opened; only the deepest few are shown."""
    column.heading("Pockets")
    if not evidence.cell:
        column.page.button(column.row()[0], ("put_cell",), "Put a cell here", "plus")
        return
    levels, heading, timer = [evidence.pockets], evidence.cell.heading, evidence.cell.timer
    for pocket in opened:
        if not (cell := levels[-1][pocket]):
            break
        levels.append(cell.pockets)
        heading, timer = cell.heading, cell.timer
    path = tuple(opened[: len(levels) - 1])
    for depth in range(max(0, len(levels) - _LEVELS_SHOWN), len(levels)):
        if depth:
            column.page.text(
                column.take(column.page.px(17), 2), f"Inside {_name(path[:depth]).lower()}", SMALL, "dim"
            )
        _add_level(column, levels[depth], path, depth)
    _add_editor(column, path, heading, timer)


def _name(path: tuple[int, ...]) -> str:
    return f"Level {len(path)}, pocket {path[-1]}" if path else "The visible cell"


def _add_level(column: Column, pockets: Pockets, path: tuple[int, ...], depth: int) -> None:
    page = column.page
    for pocket, box in enumerate(column.row(*[1] * len(pockets), height=32, gap=3)):
        if cell := pockets[pocket]:
            page.button(
                box,
                ("open_pocket", depth, pocket),
                icon=f"heading {cell.heading}",
                ink="gold" if any(cell.pockets) else "life",
                is_on=path[depth : depth + 1] == (pocket,),
                hint=f"Heads {HEADINGS[cell.heading]}, timer {cell.timer}. Press to open it.",
            )
        else:
            hint = f"Put a cell in pocket {pocket}"
            page.button(box, ("add_child", path[:depth], pocket), icon="plus", ink="dim 55", hint=hint)


def _add_editor(column: Column, path: tuple[int, ...], heading: int, timer: int) -> None:
    """For the cell that was opened last."""
    page = column.page
    name, remove = column.row(1, -100, height=28)
    page.text(name, _name(path), color="accent")
    if path:
        page.button(remove, ("remove_child", path), "Remove", "trash")
    column.stepper(column.labelled("Heading"), HEADINGS[heading], ("turn_cell", path))
    column.stepper(column.labelled("Timer"), str(timer), ("nudge_timer", path))
    page.slider(column.labelled("", height=20), ("set_timer", path), timer, 0, MAX_TIMER)
