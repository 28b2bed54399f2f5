"""The rules of a round, and its balance as bots find it."""

from functools import cache
from statistics import mean

import numpy as np
import pytest

from engine import Opening
from game.modes.invasion.arena import BASE, MIDDLE, SIDE, VIEW, as_cells, slices
from game.modes.invasion.ink import FULL
from game.modes.invasion.pilot import Pilot
from game.modes.invasion.round import LIVES, Round
from game.modes.invasion.ships import KINDS, aimed, models
from tests.game.invasion.bots import Idler, Scribbler, Waller, played_by

SEEDS = range(3)


@cache
def aimed_rounds():
    return [played_by(Pilot, seed, pause=0.8, shake=1.5) for seed in SEEDS]


def run(played, seconds):
    end = played.seconds + seconds
    while played.seconds < end:
        played.step()


def dab(played, place):
    played.draw(0, (int(place[0]), int(place[1])))
    played.draw(0, None)


def with_a_ship(seed=0):
    played = Round(seed)
    run(played, 2.5)
    return played, played.flying[0]


@pytest.mark.parametrize("seed", range(8))
def test_idling_loses_within_25_seconds(seed):
    played = played_by(Idler, seed)
    assert (played.lives, played.score) == (0, 0)
    assert played.seconds < 25


def test_an_aimed_round_lasts_one_to_three_minutes():
    quick = played_by(Pilot, 2, pause=0.3, shake=0.5)
    assert all(60 <= played.seconds <= 180 for played in [*aimed_rounds(), quick])
    assert quick.events[-1].name == "won"


@pytest.mark.parametrize(
    ("bot", "traits"), [(Scribbler, {}), (Waller, {"radius": 11}), (Waller, {"radius": 24})]
)
def test_scribbling_or_walling_scores_under_a_third_of_aiming(bot, traits):
    best = max(played_by(bot, seed, **traits).score for seed in SEEDS)
    assert best < mean(played.score for played in aimed_rounds()) / 3


def test_a_round_is_fixed_by_its_seed_and_strokes():
    one, same, other = (played_by(Scribbler, seed) for seed in (1, 1, 2))
    assert one.events == same.events != other.events
    assert np.array_equal(one.world.alive, same.world.alive)


@pytest.mark.parametrize("kind", KINDS)
def test_each_ship_flies_to_the_base_as_foretold(kind):
    for model in models(kind):
        ship = aimed(model, (BASE.x, BASE.y + BASE.height - 1), 0)
        world = Opening("pivot", width=SIDE, height=SIDE, edges="bounded").world()
        world.paint(as_cells(ship.squares(0)))
        assert not world.cells_in(VIEW).any()
        while world.generation < ship.arrival:
            world.step()
            assert np.array_equal(world.alive, as_cells(ship.squares(world.generation)))
        assert world.cells_in(BASE).any()


def test_what_is_in_view_changes_by_the_pivot_rule_alone_unless_ink_sets_or_the_base_is_hit():
    played, checked = Round(0), 0
    pilot, inside = Pilot(played), slices(VIEW._replace(x=VIEW.x + 2, y=VIEW.y + 2, width=68, height=68))
    while played.seconds < 40:
        pilot.play()
        foretold, wet, lives = played.world.forecast().alive, len(played.ink.wet), played.lives
        played.step()
        if (len(played.ink.wet), played.lives) == (wet, lives):
            assert np.array_equal(played.world.alive[inside], foretold[inside])
            checked += 1
    assert checked > 300


def test_ink_on_a_course_waits_for_its_ship_and_far_out_counts_double():
    scores = []
    for squares in (5, 20):
        played, ship = with_a_ship()
        dab(played, ship.ahead(played.world.generation, squares))
        run(played, 5)
        assert (played.stopped, played.combo, played.lives) == (1, 2, LIVES)
        scores.append(played.score)
    assert scores == [200, 100]


def test_ink_that_misses_dries_into_cells_and_ends_the_combo():
    played, ship = with_a_ship()
    dab(played, ship.target(played.world.generation))
    run(played, 1.5)
    assert played.combo == 2
    dab(played, (MIDDLE + 28, MIDDLE + 14))
    assert not played.world.alive[MIDDLE + 10 : MIDDLE + 18, MIDDLE + 24 : MIDDLE + 32].any()
    while len(played.ink.wet):
        played.step()
    assert played.world.alive[MIDDLE + 10 : MIDDLE + 18, MIDDLE + 24 : MIDDLE + 32].any()
    assert played.combo == 1


def test_ink_runs_out_and_refills_and_never_lands_on_the_base():
    played = Round(0)
    for square in ((-500, MIDDLE), (500, MIDDLE), None):
        played.draw(0, square)
    assert played.ink.is_out
    assert len(played.ink.wet) == FULL
    assert not as_cells(played.ink.wet)[slices(BASE)].any()
    run(played, 1)
    assert not played.ink.is_out


def test_a_ship_that_a_wreck_throws_at_the_base_is_marked_and_costs_a_life():
    played, dart = Round(0), models("dart")[0]
    played.world.paint(as_cells(aimed(dart, (MIDDLE, MIDDLE), 0).squares(16)))
    run(played, 0.5)
    assert [ship.model for ship in played.flying] == [dart]
    run(played, 2.5)
    assert played.lives == LIVES - 1
