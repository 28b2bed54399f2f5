"""Objects by their definitions: on sets of squares, with every division and every image tried."""

from itertools import groupby

from tests.reference import pivot
from tests.reference.common import HEADINGS, Board, life_step
from tests.reference.pocket import Cell, Pocket

IMAGES = [
    lambda x, y, flip=flip, a=a, b=b: (a * y, b * x) if flip else (a * x, b * y)
    for flip in (False, True)
    for a in (1, -1)
    for b in (1, -1)
]
DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"


def moved(cells, dx, dy):
    return frozenset((x + dx, y + dy) for x, y in cells)


def corner(cells):
    return min(x for x, _ in cells), min(y for _, y in cells)


def at_origin(cells):
    x, y = corner(cells)
    return moved(cells, -x, -y)


def step_alone(cells, rules):
    """One step of Life or Pivot Life on the endless plane."""
    if not cells:
        return cells
    (left, top), inside = corner(cells), moved(at_origin(cells), 4, 4)
    board = Board(max(x for x, _ in inside) + 5, max(y for _, y in inside) + 5, "toroidal")
    if "actions" in rules:
        return moved(pivot.step(board, inside, rules).cells, left - 4, top - 4)
    return moved(life_step(board, inside, rules["life"]), left - 4, top - 4)


def run_alone(cells, rules, generations):
    run = [frozenset(cells)]
    for _ in range(generations):
        run.append(step_alone(run[-1], rules))
    return run


def first_return(run):
    """The period and the move."""
    for generation, cells in enumerate(run[1:], 1):
        if cells and at_origin(cells) == at_origin(run[0]):
            return generation, *(now - then for now, then in zip(corner(cells), corner(run[0]), strict=True))
    return None


def touching(cells):
    return {(x + dx, y + dy) for x, y in cells for dx in (-1, 0, 1) for dy in (-1, 0, 1)}


def islands(cells):
    found, rest = [], set(cells)
    while rest:
        island = {min(rest)}
        while (larger := touching(island) & rest) != island:
            island = larger
        found.append(frozenset(island))
        rest -= island
    return found


def divisions(parts):
    if not parts:
        yield []
        return
    for rest in divisions(parts[1:]):
        yield [parts[0], *rest]
        for n in range(len(rest)):
            yield [*rest[:n], rest[n] | parts[0], *rest[n + 1 :]]


def is_several(run, rules):
    """Whether some parts, never touching, together do all that the whole does for one period."""
    for parts in divisions(islands(run[0])):
        now, holds = parts, len(parts) > 1
        for whole in run[1:]:
            now = [step_alone(part, rules) for part in now] if holds else []
            apart = all(not touching(a) & b for n, a in enumerate(now) for b in now[:n])
            holds = holds and apart and all(now) and frozenset().union(*now) == whole
        if holds and list(map(at_origin, now)) == list(map(at_origin, parts)):
            return True
    return False


def spelling(cells):
    cells, strips = at_origin(cells), []
    for top in range(0, max(y for _, y in cells) + 1, 5):
        width = max((x + 1 for x, y in cells if top <= y < top + 5), default=0)
        columns = [sum(1 << row for row in range(5) if (x, top + row) in cells) for x in range(width)]
        text = ""
        for value, alike in groupby(columns):
            n = len(list(alike))
            while not value and n > 39:
                text, n = text + "yz", n - 39
            text += DIGITS[value] * n if value or n == 1 else "wx"[n - 2] if n < 4 else "y" + DIGITS[n - 4]
        strips.append(text)
    return "z".join(strips)


def code(run, rules):
    """`run` is one period, with its first phase at both ends."""
    period, dx, dy = first_return(run)
    spellings = []
    for image in IMAGES:
        images = [frozenset(image(*square) for square in cells) for cells in run]
        if all(step_alone(images[n], rules) == images[n + 1] for n in range(period)):
            spellings += map(spelling, images)
    prefix = f"xq{period}" if dx or dy else f"xp{period}" if period > 1 else f"xs{len(run[0])}"
    return f"{prefix}_{min(spellings, key=lambda text: (len(text), text))}"


def pocket_return(records, rules, generations):
    """The period and the move of Pocket cells, under either condition for a cycle.

    Each record is a cell as plain data, with its "immune", "deployed" and "bonded" flags.
    """

    def cell(record):
        pockets = [inner and cell(inner) for inner in record["pockets"]]
        flags = bool(record.get("immune")), bool(record.get("deployed"))
        return Cell(HEADINGS.index(record["heading"]), record["neutral"], pockets, *flags)

    def contents(cell):
        return cell and (cell.heading, cell.timer, cell.immune, cell.deployed, [*map(contents, cell.pockets)])

    def state():
        left, top = corner(world.cells)
        return {
            (x - left, y - top): (contents(cell), bool(cell.parent and cell.timer))
            for (x, y), cell in world.cells.items()
        }

    def is_idle():
        return not any(any(cell.pockets) or cell.timer or cell.immune for cell in world.cells.values())

    margin = 4 + min(generations, 8)
    world = Pocket(Board(*(max(r[axis] for r in records) + 2 * margin for axis in "xy"), "bounded"), rules)
    world.cells = {(r["x"] + margin, r["y"] + margin): cell(r) for r in records}
    for square in ((r["x"] + margin, r["y"] + margin) for r in records if r["bonded"]):
        world.cells[world.ahead(square)].parent = world.cells[square]
    start, first, idle, born = frozenset(world.cells), state(), is_idle(), False
    for generation in range(1, generations + 1):
        before = set(world.cells)
        log = world.step()
        born, idle = born or bool(log.lived - before), idle and is_idle()
        back = first_return([start, frozenset(world.cells)])
        if back and (idle or (not born and state() == first)):
            return generation, *back[1:]
    return None
