"""The inspector's view into a host's pockets."""

from engine.pocket.contents import Pockets
from engine.pocket.rules import HEADINGS
from game.ui.page import Column
from game.ui.sizes import SMALL
from game.ui.widgets import Fill

_LEVELS_SHOWN = 3


def add_pockets(column: Column, pockets: Pockets, path: list[int]) -> None:
    """One row of eight for each level that has been opened; only the deepest few are shown."""
    page = column.page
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
