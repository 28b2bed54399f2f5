import numpy as np
import pygame
import pytest

import engine
from engine.formats.sources import open_source
from game.record.film import Film
from game.record.options import Options
from game.record.takes import OpeningTake
from tests.game.cli.commands import pattern
from tests.game.record.films import NEON, by_pillow, record, run_of
from tests.worlds import whole_state


def test_a_loop_skips_the_transient_and_its_last_frame_leads_into_its_first(tmp_path):
    file = pattern(tmp_path, "3o$bo!", "B3/S23:T20,20")  # which becomes four blinkers
    path, said = record(tmp_path, file, "--loop --scale 1 --speed 4")
    frames, delays = by_pillow(path)
    assert "period 2 from generation 9" in said
    assert delays == [250, 250]
    world = engine.load(file)
    world.step(9)
    assert np.array_equal([*frames, frames[0]], run_of(world, 3))


@pytest.mark.parametrize("source", ["ship", "trio-line", "relay", "cyan"])
def test_a_loop_is_exactly_one_cycle_in_color(tmp_path, source):
    path, _ = record(tmp_path, source, "--loop --scale 1 --speed 2")
    frames, delays = by_pillow(path)
    period = sum(delays) // 500
    run = run_of(engine.load(path), 2 * period)
    assert np.array_equal(run, np.tile(frames.repeat(np.array(delays) // 500, 0), (2, 1, 1, 1)))


@pytest.mark.parametrize(
    ("source", "speed", "framing"),
    [("ship", 4, "world"), ("ship", 100, "world"), ("relay", 12, "action"), ("beacon", 2, "world")],
)
def test_an_arcade_loop_is_any_later_lap_of_the_run_trails_and_motion_included(
    tmp_path, source, speed, framing
):
    if source == "beacon":  # whose cells repeat while their headings do not
        opening = open_source(pattern(tmp_path, "2o$2o$2b2o$2b2o!")).overridden("pocket", rule="B3/S23")
    else:
        opening = open_source(source)
    loop = OpeningTake(opening, 1, speed).looped(500)
    options = Options(theme=NEON, style="arcade", scale=12, framing=framing)

    def pictures(take, film):
        shots = take.shots(trails=True, motion=True)
        return [pygame.image.tobytes(film.draw(shot.snapshot, 0), "RGB") for shot in shots]

    film = Film(loop, options)
    lap = pictures(loop, film)
    laps = 2 + 8 // loop.generations
    long_run = pictures(OpeningTake(loop.opening, loop.generations * (laps + 1), speed), film)
    assert len(set(lap)) > 1
    assert long_run[len(lap) * (laps - 1) : len(lap) * laps] == lap


def test_a_followed_loop_ends_where_it_began():
    loop = OpeningTake(open_source("ship"), 1, 12).looped(100)
    film = Film(loop, Options(theme=NEON, framing="follow", scale=12))
    scene = next(loop.shots()).snapshot
    first, again = (pygame.image.tobytes(film.draw(scene, time), "RGB") for time in (0, loop.seconds))
    assert first == again


def test_a_loop_too_quick_for_two_frames_is_slowed_and_says_so(tmp_path):
    path, said = record(tmp_path, pattern(tmp_path, "3o!"), "--loop --speed 120 --scale 1")
    assert by_pillow(path)[1] == [20, 20]
    assert "Slowed to 50 generations a second" in said


@pytest.mark.parametrize("options", ["", "--loop", "--style arcade --crop action --seed 77"])
@pytest.mark.parametrize("source", ["relay", "ship"])
def test_a_reopened_gif_runs_the_same_trajectory(tmp_path, source, options):
    path, _ = record(tmp_path, source, f"--generations 200 --speed 200 --scale 1 {options}")
    reopened, world = engine.load(path), engine.load(source, seed=77 if "seed" in options else None)
    reopened.step(40)
    world.step(reopened.generation)
    assert whole_state(reopened) == whole_state(world)


def test_a_gif_of_a_saved_moment_brings_back_its_pockets(tmp_path):
    world = engine.load("reef")
    world.step(25)
    engine.save(world, tmp_path / "moment.toml")
    path, _ = record(tmp_path, tmp_path / "moment.toml", "--generations 2 --scale 1")
    assert world.stored
    assert whole_state(engine.load(path)) == whole_state(world)


def test_only_words_that_show_go_into_the_file(tmp_path):
    named = pattern(tmp_path, "3o!", name="secret-plan.rle")
    noted = tmp_path / "b.toml"
    noted.write_text('automaton = "life"\ntitle = "secret title"\ncaption = "secret note"')
    for source in (named, noted):
        data = record(tmp_path, source, "--generations 2")[0].read_bytes()
        assert b"secret" not in data
        assert tmp_path.name.encode() not in data
    assert open_source(record(tmp_path, noted, "--generations 2 --title Hello")[0]).title == "Hello"
