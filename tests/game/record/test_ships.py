"""A ship's own loop, and a camera that holds one object."""

import numpy as np
import pygame
import pytest

import engine
from engine.formats.sources import open_source
from engine.objects import survey
from game.record.choices import plan_for_object
from game.record.film import Film
from game.record.options import Options
from game.record.ships import best_loop
from game.record.takes import OpeningTake
from tests.game.cli.commands import cli, pattern
from tests.game.record.films import NEON, by_pillow, lit, record
from tests.worlds import GLIDER

DEBRIS = "2o28b3o$2o9$11bo$12bo$10b3o20$2o$2o!"  # a glider, which passes a blinker and two blocks


def test_a_glider_loops_with_no_options(tmp_path):
    path, said = record(tmp_path, pattern(tmp_path, GLIDER, "B3/S23"), "--loop")
    assert "period 4" in said and len(by_pillow(path)[0]) == 4
    assert engine.load(path).population == 5


def test_a_ships_loop_is_small_in_any_world(tmp_path):
    path, said = record(tmp_path, "ship", "--size 160x160 --loop --style arcade --crop follow")
    assert "period 2" in said and "Slowed" not in said
    assert sum(by_pillow(path)[1]) == 500 and path.stat().st_size < 500_000


@pytest.mark.parametrize("edges", ["toroidal", "bounded", "open"])
def test_a_ships_loop_is_any_later_lap_ground_and_trails_included(edges):
    options = Options(theme=NEON, style="arcade", framing="follow", scale=12)
    loop = best_loop(OpeningTake(open_source("ship").overridden(edges=edges), 1, 12), options, 100)
    film = Film(loop, options)
    lap = [pygame.surfarray.array3d(film.draw(shot.snapshot, time)) for shot, time in film.shots()]
    dx, dy = loop.drift
    long_run = OpeningTake(loop.opening, 12, 12, drift=(6 * dx, 6 * dy))
    film = Film(long_run, options)
    laps = [pygame.surfarray.array3d(film.draw(shot.snapshot, time)) for shot, time in film.shots()]
    assert np.array_equal(laps[-len(lap) :], lap)
    assert not np.array_equal(lap[0][:20, :20], lap[1][:20, :20])  # the ground moves


@pytest.mark.parametrize("rule", ["B3/S23", "B3/S23:T90,90", "B3/S23:P200,200"])
def test_the_camera_holds_a_ship_amid_debris(tmp_path, rule):
    options = "--crop follow --style plain --scale 1 --generations 160"
    cells = lit(by_pillow(record(tmp_path, pattern(tmp_path, DEBRIS, rule), options)[0])[0])
    assert max(cells.shape[1:]) < 36
    assert set(cells[:, 12:-12, 12:-12].sum(axis=(1, 2))) == {5}
    assert cells[0].sum() > 5


def test_a_ship_amid_debris_loops_alone(tmp_path):
    path, _ = record(
        tmp_path, pattern(tmp_path, DEBRIS, "B3/S23"), "--loop --crop follow --style plain --scale 1"
    )
    assert lit(by_pillow(path)[0]).sum(axis=(1, 2)).tolist() == [5] * 4


def test_ships_that_fly_together_loop_together(tmp_path):
    path, _ = record(
        tmp_path, pattern(tmp_path, "bo9bo$2bo9bo$3o7b3o!", "B3/S23"), "--loop --style plain --scale 1"
    )
    assert lit(by_pillow(path)[0]).sum(axis=(1, 2)).tolist() == [10] * 4


def test_follow_picks_the_object_on_a_square(tmp_path):
    source = pattern(tmp_path, DEBRIS, "B3/S23")
    x, y = engine.load(source).field.extent()[:2]
    path, said = record(tmp_path, source, f"--loop --follow {x + 31},{y} --style plain --scale 1")
    assert "period 2" in said and lit(by_pillow(path)[0]).sum(axis=(1, 2)).tolist() == [3, 3]
    assert "no ship" in cli("record", source, "--follow", "900,900", "-o", path, status=2).err


def test_any_object_has_a_loop(tmp_path):
    for sighting in survey(engine.load(pattern(tmp_path, DEBRIS, "B3/S23"))).sightings:
        take, options, _ = plan_for_object(sighting.object, NEON)
        assert take.is_loop and take.generations == sighting.object.period
        assert Film(take, options).size[0] <= 640
