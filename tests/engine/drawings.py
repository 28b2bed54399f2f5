"""Worlds drawn as text.

`.` is an empty square, `o` a cell with a drawn heading, and an arrow a cell with that heading.
"""

from engine.opening import Opening
from tests.reference.common import HEADINGS
from tests.reference.pocket import Cell
from tests.worlds import Twins

ARROWS = "↑↗→↘↓↙←↖"
IMMORTAL = "B/S012345678"


def marked(drawing, at=(0, 0)):
    rows = enumerate(drawing.split(), at[1])
    return {(x, y): mark for y, row in rows for x, mark in enumerate(row, at[0]) if mark != "."}


def drawn(automaton, drawing, at=(0, 0), size=(12, 12), edges="toroidal", **settings):
    twins = Twins(automaton, *size, edges, **settings)
    add(twins, drawing, at)
    return twins


def add(twins, drawing, at=(0, 0)):
    for (x, y), mark in marked(drawing, at).items():
        twins.paint({twins.board.offset((x, y), 0, 0)}, ARROWS.index(mark) if mark in ARROWS else None)


def hosts(drawing, holding=None, life=IMMORTAL, **options):
    """Pocket twins in which some cells start full. `holding` gives each one's pockets, such as `"←.↑"`."""
    twins = drawn("pocket", drawing, life=life, **options)
    order = sorted(twins.cells, key=lambda square: square[::-1])
    rows = []
    for square, pockets in (holding or {}).items():
        for (pocket, _), arrow in marked(pockets).items():
            twins.pocket.cells[square].pockets[pocket] = Cell(ARROWS.index(arrow))
            rows.append(f"{order.index(square)} {pocket} {HEADINGS[ARROWS.index(arrow)]} 0\n")
    opening = Opening.of(twins.world)
    opening.state["stored"] = "".join(rows)
    twins.world = opening.world()
    twins.check()
    return twins


def arrows(twins):
    """The visible cells, in the form of `marked`."""
    cells = twins.world.copy().cell_records()
    return {(cell["x"], cell["y"]): ARROWS[HEADINGS.index(cell["heading"])] for cell in cells}


def pockets(twins, x, y):
    held = twins.world.copy().pockets(x, y)
    return "".join(ARROWS[cell.heading] if cell else "." for cell in held).rstrip(".")


def timer(twins, x, y):
    cells = twins.world.copy().cell_records()
    return next(cell["neutral"] for cell in cells if (cell["x"], cell["y"]) == (x, y))


def evidence(twins, x, y):
    world = twins.world.copy()
    return world.explain(world.forecast(), x, y)
