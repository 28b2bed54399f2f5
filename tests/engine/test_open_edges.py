"""Worlds on the endless plane."""

import pickle
import random
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pytest

import engine
from engine.bits.draws import soup
from engine.cycles import find_cycle
from engine.formats.rle import read_rle
from engine.growth import FARTHEST
from engine.world import MAX_GENERATION
from tests.reference import pivot
from tests.reference.common import Board
from tests.worlds import DOT, GLIDER, GUN, R_PENTOMINO, make, squares

WESTWARD, EASTWARD = "bo2bo$o$o3bo$4o!", "o2bo$4bo$o3bo$b4o!"


@pytest.fixture
def load(tmp_path):
    def load(rle, **overrides):
        (tmp_path / "pattern.rle").write_text(rle)
        return engine.load(tmp_path / "pattern.rle", **overrides)

    return load


def cells_of(rle):
    return read_rle(rle.encode()).cells


@pytest.mark.parametrize(
    ("rle", "generation", "population"),
    [(R_PENTOMINO, 1103, 116), ("bo$3bo$2o2b3o!", 5206, 633), (GUN, 3000, 536)],
)
def test_a_pattern_that_names_no_world_runs_on_the_endless_plane(load, rle, generation, population):
    world = load(rle)
    world.step(generation)
    assert (world.edges, world.population, world.alive.sum()) == ("open", population, population)


@pytest.mark.parametrize(
    "overrides",
    [
        {"edges": "toroidal"},
        {"size": (160, 160)},
        {"soup": 0.3},
        {"automaton": "pocket"},
        {"rule": "B03/S23"},
    ],
)
def test_a_pattern_goes_on_a_torus_when_something_speaks_against_the_plane(load, overrides):
    world, named = (
        load(R_PENTOMINO, **overrides),
        load(f"x = 3, y = 3, rule = B3/S23:T160,160\n{R_PENTOMINO}", **overrides),
    )
    assert world.edges == "toroidal" and np.array_equal(world.alive, named.alive)


def test_b0_and_pocket_cannot_be_open(load):
    assert load("x = 1, y = 1, rule = B0/S\no!").edges == "toroidal"
    assert load("x = 1, y = 1, rule = B0/S\no!", rule="B3/S23").edges == "open"
    with pytest.raises(engine.BadInput, match="Pocket Life cannot have open edges"):
        load(GLIDER, automaton="pocket", edges="open")
    with pytest.raises(engine.BadInput, match="B0 would fill"):
        load(GLIDER, rule="B03/S23", edges="open")
    world = load(GLIDER)
    with pytest.raises(engine.BadInput, match="B0 would fill"):
        world.rules = world.rules.changed(life="B0/S")
    assert str(world.rules.life) == "B3/S23"


@dataclass(frozen=True)
class Endless(Board):
    near: frozenset = frozenset()

    def squares(self):
        return self.near

    def offset(self, square, dx, dy):
        return square[0] + dx, square[1] + dy


@pytest.mark.parametrize("seed", range(12))
def test_pivot_runs_as_the_reference_does(seed):
    dice = random.Random(seed)
    world = make(
        "pivot",
        edges="open",
        life=dice.choice(["B36/S23", "B3/S23", "B/S012", "B3/S01"]),
        living_triggers=dice.sample(range(9), 3),
        dead_triggers=[[6], [3], [0], [0, 5]][seed % 4],
        actions=dice.choices(list(pivot.DESTINATIONS), k=9),
    )
    if seed < 2:  # ships at the speed of light, which leave any window behind
        world.rules = world.default_rules
        world.paint(np.rot90(cells_of("3bo2$3bo$3o!"), 2 * seed), -3, -3)
    else:
        world.paint(soup(9, 9, 0.4, seed), -5, -5)
    at_once, cells, generations = world.copy(), squares(world.field), 120 if seed < 2 else 12
    for _ in range(generations):
        near = {(x + dx, y + dy) for x, y in cells for dx in range(-4, 5) for dy in range(-4, 5)}
        step = pivot.step(Endless(0, 0, near=near), cells, world.rules.as_table())
        assert squares(world.marks()["accepted"]) == step.accepted
        world.step()
        cells = step.cells
        assert squares(world.field) == cells
    at_once.step(generations)
    assert squares(at_once.field) == cells


def test_empty_squares_are_candidates_all_over_the_plane_and_marked_near_cells():
    world = make("pivot", edges="open", dead_triggers=[0], living_triggers=[])
    world.paint(DOT)
    far = world.explain(world.forecast(), -5000, 9000)
    assert (far.result, len(far.rivals)) == ("rests", 24)
    assert world.marks()["resting"].count() == 7 * 7 - 3 * 3


def test_a_lone_glider_flies_on_in_a_small_store(load):
    world = load(GLIDER)
    start = squares(world.field)
    world.step(100_000)
    assert squares(world.field) == {(x + 25_000, y + 25_000) for x, y in start}
    assert world.nbytes < 20_000 and world.alive.shape == (160, 160)
    assert find_cycle(load(GLIDER), 2000) is None


def test_the_store_shrinks_back():
    world = make("life", edges="open")
    world.paint(cells_of("3o!"), -3000, -3000)
    world.paint(DOT, 3000, 3000)
    assert world.nbytes > 10**6
    assert find_cycle(world, 3).period == 2
    world.step(1000)
    assert world.nbytes < 20_000 and squares(world.field) == {(x, -3000) for x in (-3000, -2999, -2998)}


@pytest.mark.parametrize("automaton", ["life", "pivot"])
def test_it_stops_whole_at_the_last_generation_that_fits(automaton, tmp_path):
    world = make(automaton, edges="open")
    if automaton == "pivot":
        world.rules = world.rules.changed(living_triggers=[], dead_triggers=[])
    world.paint(cells_of(WESTWARD), -4000, 0)
    world.paint(cells_of(EASTWARD), 4100, 0)
    with pytest.raises(engine.CannotGoOn, match="more than 8192 squares a side") as stop:
        world.step(1000)
    assert f"generation {world.generation}:" in str(stop.value)
    assert world.field.extent().width <= 8192 < world.forecast().field.extent().width
    engine.save(world, tmp_path / "full.toml")
    assert squares(engine.load(tmp_path / "full.toml").field) == squares(world.field)
    world.erase(np.ones((20, 300), bool), 4000, -10)
    world.step(1000)
    assert world.population in (9, 12)


def test_painting_too_far_from_the_cells_is_refused():
    world = make("life", edges="open")
    world.paint(DOT, -(10**9), 7)
    with pytest.raises(engine.BadInput, match="8192 squares a side"):
        world.paint(DOT, 0, 0)
    world.erase(DOT, 0, 0)
    assert squares(world.field) == {(-(10**9), 7)}


def test_the_plane_ends_where_a_save_can_still_be_opened(tmp_path):
    world = make("life", edges="open")
    world.paint(cells_of(WESTWARD), 20 - FARTHEST, 0)
    assert "squares from (0, 0)" in world.step_as_far_as_possible(100)
    engine.save(world, tmp_path / "far.toml")
    assert squares(engine.load(tmp_path / "far.toml").field) == squares(world.field)


def test_the_last_generation_still_has_marks():
    world = engine.AUTOMATA["pivot"](generation=MAX_GENERATION - 2)
    world.paint(cells_of("3bo2$3bo$3o!"), 20, 20)
    assert "the last" in world.step_as_far_as_possible(5) and world.generation == MAX_GENERATION
    assert world.marks()["accepted"].count() == 1


def test_saves_and_checkpoints_keep_every_square(load, tmp_path):
    world = load(R_PENTOMINO)
    world.step(901)
    engine.save(world, tmp_path / "moment.toml")
    twins = engine.load(tmp_path / "moment.toml"), pickle.loads(pickle.dumps(world))
    assert min(squares(world.field))[0] < 0
    for each in (world, *twins):
        each.step(202)
    assert all(squares(twin.field) == squares(world.field) for twin in twins)
    closed = engine.load(tmp_path / "moment.toml", edges="bounded")
    assert np.array_equal(closed.alive, engine.load(tmp_path / "moment.toml").alive)


def test_a_saved_open_world_opens_for_ever():
    world = engine.load(Path(__file__).parent / "format_1" / "open.toml")
    world.step(4)
    assert world.generation == 40_004
    assert squares(world.field) == {
        (-9922 + x, -9922 + y) for x, y in [(0, 0), (1, 0), (2, 0), (0, 1), (1, 2)]
    }


@pytest.mark.parametrize("edges", ["toroidal", "bounded", "open"])
def test_only_a_bounded_world_has_blocked_candidates_in_its_legend(edges):
    world = make("pivot", edges=edges)
    labels = (
        [mark.label for mark in world.legend],
        [layer.label for layer in world.phases(world.forecast())[2].layers],
    )
    assert all(("Blocked by the edge" in each) == (edges == "bounded") for each in labels)
