"""The figures that docs/rules.md gives for anyone's implementation."""

import numpy as np
import pytest

from engine.bits.draws import soup
from engine.pocket.rules import HEADINGS
from engine.pocket.world import PocketWorld
from tests.worlds import DOT, make, squares

MIXED = ["half", "mirror-h", "ccw", "cw", "mirror-v", "mirror-anti", "ccw", "cw", "ccw"]


def checksum(alive):
    ys, xs = np.nonzero(alive)
    return len(xs), int((xs + 100 * ys).sum())


@pytest.mark.parametrize(
    ("automaton", "settings", "population", "total", "stored"),
    [
        ("pivot", {}, 621, 2071527, None),
        ("pivot", {"edges": "bounded"}, 486, 1612213, None),
        ("pivot", {"living_triggers": [0, 1], "dead_triggers": [4, 5], "actions": MIXED}, 831, 3005151, None),
        ("pivot", {"actions": ["mirror-main"] * 9}, 869, 3164943, None),
        ("pocket", {}, 548, 1865089, 132),
        ("pocket", {"life": "B/S012"}, 867, 2997381, 314),
        ("pocket", {"life": "B3/S0123"}, 1546, 5398371, 559),
        ("pocket", {"life": "B3/S0123", "neutral_turns": 2}, 1803, 6346276, 481),
        (
            "pocket",
            {"life": "B3/S0123", "edges": "bounded", "neutral_for_everyone": False},
            2078,
            7261997,
            503,
        ),
        ("pocket", {"life": "B3/S0123", "neutral": False, "immunity": False}, 1744, 6054972, 441),
    ],
)
def test_after_fifty_steps(automaton, settings, population, total, stored):
    world = make(automaton, 100, 70, seed=35, **settings)
    y, x = np.mgrid[:70, :100]
    world.paint((x * x + 3 * y * y + x * y + 5 * x) % 23 < 7)
    assert world.population == 2034
    world.step(50)
    assert checksum(world.alive) == (population, total)
    assert getattr(world, "stored", None) == stored


def test_soup():
    assert checksum(soup(100, 70, 0.35, 35)) == (2488, 8756295)


@pytest.mark.parametrize(
    ("seed", "generation", "x", "y", "heading"),
    [(0, 0, 0, 0, "NE"), (0, 0, 1, 0, "N"), (35, 12, 159, 3, "S"), (2**63 - 1, 1_000_000, 4095, 4095, "E")],
)
def test_headings(seed, generation, x, y, heading):
    world = PocketWorld(x + 8, y + 8, seed=seed, generation=generation)
    world.paint(DOT, x, y)
    assert HEADINGS[world.visible(*world.field.squares()).heading[0]] == heading


def test_the_light_speed_ship():
    world = make("pivot", 32, 32)
    ship = np.array([[0, 0, 0, 1], [0, 0, 0, 0], [0, 0, 0, 1], [1, 1, 1, 0]], bool)
    world.paint(ship, 14, 14)
    start = squares(world.field)
    assert squares(world.marks()["accepted"]) == {(14, 17)}
    world.step()
    assert squares(world.field) == {(16, 16), (16, 17), (13, 18), (14, 18), (15, 18)}
    assert squares(world.marks()["accepted"]) == {(16, 16), (13, 18)}
    world.step()
    assert squares(world.field) == {(x - 2, y + 2) for x, y in start}


def test_the_trio():
    world = make("pocket", 160, 160, seed=35, life="B/S012")
    world.paint(np.ones((1, 3), bool), 79, 80)
    assert [cell["heading"] for cell in world.cell_records()] == ["SE", "NE", "NW"]
    world.step()
    assert [cell and HEADINGS[cell.heading] for cell in world.pockets(80, 80)[:3]] == ["NW", "SE", None]
    world.step()
    child, host = world.cell_records()
    assert child == {"x": 81, "y": 79, "heading": "NW", "neutral": 7, "pockets": [None] * 8}
    world.step(6)
    assert next(world.cell_records())["neutral"] == 1
    world.step()
    assert list(world.cell_records()) == [child | {"neutral": 0}, host]
