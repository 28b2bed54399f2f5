"""Building worlds for tests, and running the engine and the reference side by side."""

import numpy as np
from hypothesis import strategies as st

from engine.automata import AUTOMATA
from tests.reference import pivot
from tests.reference.common import HEADINGS, Board, life_step, soup
from tests.reference.pocket import Pocket

DOT = np.ones((1, 1), bool)
GLIDER, R_PENTOMINO = "bo$2bo$3o!", "b2o$2o$bo!"
GUN = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!"


def make(automaton, width=16, height=16, edges="toroidal", seed=0, **settings):
    kind = AUTOMATA[automaton]
    return kind(width, height, edges, kind.default_rules.changed(**settings), seed)


def squares(plane):
    return set(zip(*(column.tolist() for column in plane.squares()), strict=True))


def whole_state(world):
    return world.generation, world.rules, world.edges, world.seed, world.alive.tolist(), world.state()


class Twins:
    """One world in the engine and in the reference. Every step and edit is checked on the whole state."""

    def __init__(self, automaton, width, height, edges="toroidal", seed=0, **settings):
        self.world = make(automaton, width, height, edges, seed, **settings)
        self.board = Board(width, height, edges)
        self.pocket = Pocket(self.board, self.world.rules.as_table(), seed) if automaton == "pocket" else None
        self.cells = set()

    def paint(self, where, heading=None):
        self.world.paint(self.mask(where), heading=heading)
        self.cells |= set(where)
        for square in where if self.pocket else ():
            self.pocket.paint(square, heading)

    def erase(self, where):
        self.world.erase(self.mask(where))
        self.cells -= set(where)
        for square in where if self.pocket else ():
            self.pocket.remove(square)

    def mask(self, where):
        cells = np.zeros((self.board.height, self.board.width), bool)
        for x, y in where:
            cells[y, x] = True
        return cells

    def change(self, **settings):
        self.world.rules = self.world.rules.changed(**settings)

    def step(self, generations=1):
        """Returns the reference's log of the last step."""
        rules, log = self.world.rules.as_table(), None
        self.world.step(generations)
        for _ in range(generations):
            if self.pocket:
                self.pocket.rules = rules
                log = self.pocket.step()
                self.cells = set(self.pocket.cells)
            elif self.world.automaton == "pivot":
                log = pivot.step(self.board, self.cells, rules)
                self.cells = log.cells
            else:
                self.cells = life_step(self.board, self.cells, rules["life"])
        self.check()
        return log

    def check(self):
        world = self.world.copy()  # looking at the world itself would finish the work that it puts off
        assert np.array_equal(world.alive, self.mask(self.cells))
        assert world.population == len(self.cells)
        if self.pocket:
            self.check_pocket(world, self.pocket.cells)

    def check_pocket(self, world, cells):
        assert squares(world.marks()["carrying"]) == {
            square for square, cell in cells.items() if any(cell.pockets)
        }
        in_order = sorted(cells, key=lambda square: square[::-1])
        assert list(world.cell_records()) == [{"x": x, "y": y, **record(cells[x, y])} for x, y in in_order]
        visible = world.visible(*world.field.squares())
        parents = [cell.parent for cell in cells.values() if cell.timer]
        assert visible.immune.tolist() == [cells[square].immune for square in in_order]
        assert visible.deployed.tolist() == [cells[square].deployed for square in in_order]
        assert visible.bonded.tolist() == [cells[square] in parents for square in in_order]
        assert world.stored == sum(map(held, cells.values()))


def record(cell):
    pockets = [inner and record(inner) for inner in cell.pockets]
    return {"heading": HEADINGS[cell.heading], "neutral": cell.timer, "pockets": pockets}


def held(cell):
    return sum(1 + held(inner) for inner in cell.pockets if inner)


counts = st.sets(st.integers(0, 8)).map(sorted)
any_rule = st.builds(lambda *sets: "B{}/S{}".format(*("".join(map(str, s)) for s in sets)), counts, counts)
SETTINGS = {
    "life": st.fixed_dictionaries({"life": any_rule}),
    "pivot": st.fixed_dictionaries(
        {
            "life": st.sampled_from(["B36/S23", "B3/S23", "B/S012"]) | any_rule,
            "living_triggers": counts,
            "dead_triggers": st.sets(st.integers(3, 8), max_size=2).map(sorted) | counts,
            "actions": st.lists(st.sampled_from(list(pivot.DESTINATIONS)), min_size=9, max_size=9),
        }
    ),
    "pocket": st.fixed_dictionaries(
        {
            "life": st.sampled_from(["B3/S0123", "B2/S0", "B/S012", "B3/S012", "B2/S01", "B2568/S568"])
            | any_rule,
            "neutral": st.booleans(),
            "neutral_for_everyone": st.booleans(),
            "immunity": st.booleans(),
            "neutral_turns": st.sampled_from([7, 0, 1, 2, 3, 255]),
        }
    ),
}


@st.composite
def random_twins(draw, automaton, widths=(8, 9, 13, 21, 47, 48, 54, 55, 56, 57, 63, 64, 65, 119, 121)):
    width, height = draw(st.sampled_from(widths)), draw(st.integers(8, 13))
    edges, seed = draw(st.sampled_from(["toroidal", "bounded"])), draw(st.integers(0, 2**63 - 1))
    twins = Twins(automaton, width, height, edges, seed, **draw(SETTINGS[automaton]))
    twins.paint(soup(twins.board, draw(st.sampled_from([0.2, 0.1, 0.35])), seed))
    return twins


def ships_flying_apart():
    """They need more than 8192 squares within twenty generations."""
    return "bo2bo8175bo2bo$o8183bo$o3bo8175bo3bo$4o8177b4o!"
