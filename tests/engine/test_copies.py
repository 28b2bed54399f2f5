"""Copies, pickles and reshaped worlds."""

import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

import engine
from tests.engine.drawings import evidence, hosts
from tests.worlds import random_twins, squares, whole_state

any_twins = st.sampled_from(list(engine.AUTOMATA)).flatmap(random_twins)
COPIES = {
    "copy": lambda world: world.copy(),
    "pickle": lambda world: pickle.loads(pickle.dumps(world)),
    "reshape": lambda world: world.reshaped(world.width, world.height, world.edges),
}


@pytest.mark.parametrize("how", COPIES)
@given(twins=any_twins, steps=st.integers(0, 7))
def test_a_copy_goes_on_exactly_and_shares_nothing(how, twins, steps):
    twins.step(steps)
    original, twins.world = twins.world, COPIES[how](twins.world)
    expected = whole_state(original.copy())
    twins.check()
    twins.step(4)
    twins.world.clear()
    assert whole_state(original) == expected


@given(twins=any_twins, width=st.integers(8, 70), height=st.integers(8, 16))
def test_resizing_keeps_the_middle_and_every_detail(twins, width, height):
    twins.step(5)
    world = twins.world
    dx, dy = width // 2 - world.width // 2, height // 2 - world.height // 2
    moved = [cell | {"x": cell["x"] + dx, "y": cell["y"] + dy} for cell in world.copy().cell_records()]
    resized = world.reshaped(width, height, world.edges, seed=1)
    kept = [cell for cell in moved if 0 <= cell["x"] < width and 0 <= cell["y"] < height]
    assert list(resized.cell_records()) == kept
    assert (resized.generation, resized.rules, resized.seed) == (5, world.rules, 1)
    twins.check()


@given(twins=any_twins)
def test_changing_the_edges(twins):
    twins.step(3)
    edges = "bounded" if twins.world.edges == "toroidal" else "toroidal"
    twins.world = twins.world.reshaped(twins.world.width, twins.world.height, edges)
    twins.board = type(twins.board)(twins.board.width, twins.board.height, edges)
    if twins.pocket:
        twins.pocket.board = twins.board
        for square, cell in twins.pocket.cells.items():
            if cell.parent not in map(twins.pocket.cells.get, twins.board.around(square)):
                cell.parent = None
    twins.step(3)


@pytest.mark.parametrize(
    ("shape", "bonded"),
    [((12, 12, "toroidal"), True), ((12, 20, "toroidal"), True), ((14, 12, "toroidal"), False)],
)
def test_a_bond_across_the_seam_lasts_while_the_two_stay_neighbors(shape, bonded):
    twins = hosts("←", {(0, 5): "↓"}, at=(0, 5), neutral_for_everyone=False)
    twins.step()
    twins.world = twins.world.reshaped(*shape)
    (host,) = squares(twins.world.plane("immune"))
    assert evidence(twins, *host).cell.bonded == bonded


def test_cropping_frees_what_the_lost_cells_held():
    world = hosts("→....→", {(0, 5): "↓↓", (5, 5): "↑"}, at=(0, 5)).world
    assert (world.reshaped(8, 8, "toroidal").stored, world.stored) == (1, 3)
