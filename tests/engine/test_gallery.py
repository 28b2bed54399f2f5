"""Every built-in opening does what its caption says."""

import re

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view

import assets
import engine
from engine.cycles import find_cycle
from engine.formats.rle import read_rle
from engine.formats.sources import open_source
from tests.engine import test_gallery_finds
from tests.worlds import make, squares

SMALL_SHIP = "3bo2$3bo$3o!"
SHIPS = (
    "o$o$o$b2o!",
    "5b3o$2b3o$bo$o$2b2o!",
    "4b2o$7bo$7bo$3b4o$3o!",
    "7b2o$5bo2bo$8bo$7bo$4bobo$4b2o$3bo$3o!",
)
GLIDERS = ("bo$2bo$3o!", "obo$b2o$bo!")


def after(name, generations):
    world = engine.load(name)
    world.step(generations)
    return world


def steps(world, count):
    for _ in range(count):
        world.step()
        yield world


def stir(world):
    """How many squares differ 12 steps later, when the common oscillators are back where they were."""
    before = world.field.copy()
    world.step(12)
    return (before ^ world.field).count()


def count_shapes(world, *rles):
    """How many of these shapes stand free on a torus, turned or mirrored in any way."""
    found = 0
    for rle in rles:
        shape = np.pad(read_rle(rle.encode(), typed=True).cells, 1)
        field = np.pad(world.alive, (0, max(shape.shape)), "wrap")
        for form in (np.rot90(side, turns) for side in (shape, shape.T) for turns in range(4)):
            windows = sliding_window_view(field, form.shape)[: world.height, : world.width]
            found += (windows == form).all(axis=(2, 3)).sum()
    return found


def depth(pockets):
    return max((1 + depth(cell.pockets) for cell in pockets if cell), default=0)


def assert_rich_and_symmetric(name, generations, *symmetries):
    world = engine.load(name)
    for _ in range(10):
        world.step(generations // 10)
        assert all(np.array_equal(world.alive, symmetry(world.alive)) for symmetry in symmetries)
        assert stir(world) > 200


def assert_swallows_two_and_releases_one(name, host, ahead):
    world = after(name, 1)
    assert (squares(world.field), world.stored) == ({host}, 2)
    world.step()
    assert (squares(world.field), world.stored) == ({host, ahead}, 1)


def assert_differ_only_in(switch):
    on, off = engine.load(f"{switch}-on"), engine.load(f"{switch}-off")
    assert getattr(on.rules, switch)
    assert on.rules.changed(**{switch: False}) == off.rules
    assert (on.seed, on.edges, on.alive.tolist()) == (off.seed, off.edges, off.alive.tolist())


@pytest.mark.parametrize("name", assets.toml_files("openings"))
def test_every_opening_has_a_title_a_caption_and_a_test(name):
    opening = open_source(name)
    assert 0 < len(opening.title) <= 22
    assert len(opening.caption) <= 110
    assert re.fullmatch(r"[A-Z0-9][^.!?]+\.", opening.caption)
    assert f"test_{name.replace('-', '_')}" in globals() | vars(test_gallery_finds)


def test_one_pivot():
    world = engine.load("one-pivot")
    for _ in steps(world, 4):
        assert squares(world.marks()["accepted"]) == {(3, 4)}
        assert world.marks()["resting"].count() == 3
        assert world.plane("provisional").count() == world.population == 6
    assert find_cycle(world, 10).period == 4


def test_ship():
    start = engine.load("ship").alive
    assert start.sum() == 5
    assert np.array_equal(after("ship", 4).alive, np.roll(start, (4, -4), (0, 1)))


def test_fleet():
    world = engine.load("fleet")
    start = world.alive
    assert [count_shapes(world, ship) for ship in SHIPS] == [12, 8, 8, 8]
    assert np.array_equal(start, np.rot90(start))
    for _ in range(24):
        world.step(4)
        assert world.population == start.sum()
    assert np.array_equal(world.alive, start)


def test_collision():
    world = engine.load("collision")
    assert count_shapes(world, *SHIPS) == 4
    world.step(70)
    world = world.reshaped(400, 400, "toroidal")  # room to fly on without meeting again
    world.step(70)
    before = count_shapes(world, *GLIDERS)
    world.step(40)
    assert count_shapes(world, *GLIDERS) == before + 4 * 10


def test_rake():
    world = engine.load("rake")
    assert world.population == 9
    world.step(40)
    gliders = count_shapes(world, *GLIDERS)
    start = engine.load("rake").alive
    assert world.alive[np.roll(start, (40, 40), (0, 1))].all()
    world.step(4 * 80)
    assert count_shapes(world, *GLIDERS) == gliders + 80


def test_blue_edge():
    for world in steps(engine.load("blue-edge"), 300):
        marks = world.last_marks()
        assert marks["blocked"].count() > 80
        assert not (marks["blocked"] & marks["accepted"]).count()
        assert not marks["blocked"].to_array()[1:-1, 1:-1].any()


def test_pivot():
    world = engine.load("pivot")
    start, ships = world.population, 0
    for _ in range(10):
        world.step(50)
        ships += count_shapes(world, SMALL_SHIP, SHIPS[0])
    assert ships
    assert world.population < start / 4


def test_mirrors():
    assert set(engine.load("mirrors").rules.actions) == {"mirror-h", "mirror-v"}
    assert_rich_and_symmetric("mirrors", 10_000, np.fliplr, np.flipud)


def test_pinwheel():
    rules = engine.load("pinwheel").rules
    assert (rules.living_triggers, rules.dead_triggers) == ({1}, set())
    assert_rich_and_symmetric("pinwheel", 5000, np.rot90)


def test_rose_window():
    assert_rich_and_symmetric("rose-window", 20_000, np.rot90, np.fliplr)


def test_kaleidoscope():
    assert set(engine.load("kaleidoscope").rules.actions) == {"half"}
    assert after("kaleidoscope", 900).alive.any(axis=0).mean() > 0.9
    assert_rich_and_symmetric("kaleidoscope", 10_000, np.rot90, np.fliplr)


def test_trio_line():
    assert_swallows_two_and_releases_one("trio-line", (80, 80), (81, 79))


def test_trio_diagonal():
    assert_swallows_two_and_releases_one("trio-diagonal", (5, 5), (6, 4))


def test_trio_v():
    assert_swallows_two_and_releases_one("trio-v", (5, 5), (5, 6))


def test_tie():
    world = after("tie", 1)
    for _ in steps(world, 13):
        assert squares(world.plane("tied")) == {(6, 8)}
        assert not world.field[6, 8]
    world.step()
    assert world.plane("proposing")[7, 8]
    assert not world.field[7, 8]
    assert world.plane("deployed")[6, 8]


def test_relay():
    world = engine.load("relay")
    first, second = (squares(now.plane("immune")) for now in steps(world, 2))
    assert len(first) == len(second) == world.stored == 12
    assert all(len(second & set(world.neighbors(*host))) == 2 for host in first)
    assert find_cycle(world, 10).period == 2


def test_pocket_trios():
    world = engine.load("pocket-trios")
    assert world.population == 3 * 48
    assert after("pocket-trios", 1).stored == 2 * 48
    assert find_cycle(world, 40).period == 2
    world.step(40)
    assert sum(now.plane("deployed").count() for now in steps(world, 2)) >= 32


def test_nesting():
    spiral = engine.load("nesting").alive
    world = after("nesting", 104)
    assert squares(world.field) == {(15, 15)}
    assert depth(world.pockets(15, 15)) == 104
    visited = np.any([now.alive for now in steps(world, 320)], axis=0)
    assert spiral[visited].all()
    assert visited.sum() == 1 + 104


def test_neutral_on():
    world = after("neutral-on", 500)
    assert world.population < engine.load("neutral-on").population / 4
    assert stir(world) == 0


def test_neutral_off():
    assert_differ_only_in("neutral")
    assert stir(after("neutral-off", 5000)) > 500


def test_immunity_on():
    world = after("immunity-on", 5000)
    assert any(now.plane("saved").count() for now in steps(world, 10))
    assert stir(world) > 500


def test_immunity_off():
    assert_differ_only_in("immunity")
    assert find_cycle(engine.load("immunity-off"), 400).period == 1


def test_cyan():
    for world in steps(engine.load("cyan"), 4):
        marks = world.marks()
        assert marks["neutral"].count() == 0
        assert (marks["deployed"] - marks["carrying"]).count() == 60
    assert find_cycle(world, 10).period == 2


def test_pocket():
    world = after("pocket", 5000)
    hosts = releases = 0
    for _ in steps(world, 100):
        hosts += world.marks()["carrying"].count()
        releases += world.plane("deployed").count()
    assert releases < hosts / 100
    assert stir(world) > 1000


def test_reef():
    for world in steps(after("reef", 1), 500):
        assert world.plane("proposing").to_array()[60:100, 60:100].any()
        assert world.plane("deployed").to_array()[60:100, 60:100].any()


def test_maze():
    assert engine.load("maze").population < 100
    world = after("maze", 400)
    assert world.alive.reshape(12, 8, 12, 8).any(axis=(1, 3)).all()
    assert world.marks()["carrying"].count() > 20


def test_lichen():
    world, hasty = engine.load("lichen"), engine.load("lichen")
    assert world.rules.neutral_turns == 100
    hasty.rules = hasty.rules.changed(neutral_turns=7)
    world.step(600)
    hasty.step(600)
    assert world.population < hasty.population / 2
    world.step(1200)
    assert min(world.marks()[name].count() for name in ("neutral", "carrying")) > 50


def test_life():
    world = engine.load("life")
    plain = make("pivot", 160, 160, life="B3/S23", living_triggers=[], dead_triggers=[])
    plain.paint(world.alive)
    world.step(100)
    plain.step(100)
    assert np.array_equal(world.alive, plain.alive)
