"""Very deep pockets, long runs, and the smallest and largest worlds."""

import pickle

import numpy as np
import pytest

import engine
from engine.opening import Opening
from tests.engine.drawings import drawn
from tests.reference.common import soup
from tests.worlds import DOT, Twins, make, squares, whole_state


def chain(depth):
    stored = "".join(f"{holder} {holder % 8} E 9\n" for holder in range(depth))
    return Opening("pocket", {"life": "B/S012"}, 8, 8, cells=DOT, state={"stored": stored}).world()


def depth_of(world, x, y):
    depth, pockets = 0, world.pockets(x, y)
    while cell := next(filter(None, pockets), None):
        depth, pockets = depth + 1, cell.pockets
    return depth


def test_ten_thousand_levels_step_save_and_load(tmp_path):
    world = chain(10_000)
    world.step()
    assert sorted(depth_of(world, *square) for square in squares(world.field)) == [0, 9_999]
    engine.save(world, tmp_path / "deep.toml")
    twins = engine.load(tmp_path / "deep.toml"), pickle.loads(pickle.dumps(world))
    for each in (world, *twins):
        each.step(3)
    assert [whole_state(twin) for twin in twins] == [whole_state(world)] * 2
    assert world.population + world.stored == 10_001


@pytest.mark.parametrize("fate", ["dies", "is erased"])
def test_ten_thousand_levels_are_freed(fate):
    world = chain(10_000)
    if fate == "dies":
        world.rules = world.rules.changed(life="B/S")
        world.step()
    else:
        world.clear()
    assert (world.population, world.stored) == (0, 0)


def test_records_stop_at_two_hundred_levels():
    assert str(next(chain(200).cell_records())).count("heading") == 201
    with pytest.raises(engine.BadInput, match=r"201 deep.*-o OUT\.toml"):
        chain(201).cell_records()


@pytest.mark.parametrize("rule", ["B2568/S568", "B2/S0", "B3/S0123"])
def test_storage_is_reused(rule):
    world = engine.load("pocket", rule=rule, size=(64, 64))
    world.step(1000)
    size = world.nbytes
    world.step(10_000)
    assert world.population and world.nbytes <= 1.2 * size
    assert world.stored == world.state().get("stored", "\n").count("\n") - 1  # no record has leaked


def test_storage_is_reused_between_steps():
    world, piece = make("pocket"), engine.Piece.of(chain(100))
    sizes = []
    for _ in range(50):
        world.clear()
        piece.paste(world)
        sizes.append(world.nbytes)
    assert world.stored == 100 and sizes[-1] == sizes[2]


@pytest.mark.parametrize("automaton", engine.AUTOMATA)
@pytest.mark.parametrize("edges", ["toroidal", "bounded"])
def test_the_smallest_world(automaton, edges):
    twins = Twins(automaton, 8, 8, edges, life="B03/S0123")
    twins.paint(soup(twins.board, 0.2, 1))
    twins.step(12)
    assert twins.world.generation == 12


@pytest.mark.parametrize(
    ("automaton", "drawing", "rule"),
    [
        ("life", ".o. ..o ooo", "B3/S23"),
        ("pivot", "...o .... ...o ooo.", "B36/S23"),
        ("pocket", "↑↘←", "B/S012"),
    ],
)
def test_the_far_corner_of_the_largest_world(automaton, drawing, rule):
    small = drawn(automaton, drawing, size=(16, 16), at=(-2, -1), life=rule)
    large = make(automaton, 8192, 8192, life=rule)
    for x, y in small.cells:
        heading = small.pocket and small.pocket.cells[x, y].heading
        large.paint(DOT, (x + 8) % 16 - 8, (y + 8) % 16 - 8, heading)
    small.step(4)
    large.step(4)
    assert squares(large.field) == {tuple((np.add(cell, 8) % 16 - 8) % 8192) for cell in small.cells}


@pytest.mark.parametrize("size", [(7, 8), (8, 7), (8193, 8), (8, 8193), (0, -1)])
def test_other_sizes_are_refused(size):
    with pytest.raises(engine.BadInput, match="8 to 8192"):
        make("life", *size)
