"""Running and recording on the endless plane, and up to where a world cannot go on."""

import json

import pytest

import engine
from engine.world import MAX_GENERATION
from tests.game.cli.commands import cli, pattern
from tests.game.record.films import by_pillow, lit, record
from tests.worlds import GLIDER, GUN, ships_flying_apart


def test_a_recording_holds_all_that_ever_lives(tmp_path):
    source = pattern(tmp_path, GUN, "B3/S23")
    frames, _ = by_pillow(record(tmp_path, source, "--style plain --scale 1")[0])
    world = engine.load(source)
    for frame in lit(frames):
        assert frame.sum() == world.population
        world.step()
    assert world.generation == 120 and max(frames.shape[1:3]) < 60


def test_a_ship_on_a_long_journey_is_followed(tmp_path):
    options = "--style plain --scale 1 --speed 1000 --generations 2000 --allow-flashing"
    frames, _ = by_pillow(record(tmp_path, pattern(tmp_path, GLIDER, "B3/S23"), options)[0])
    assert max(frames.shape[1:3]) < 40 and set(lit(frames).sum(axis=(1, 2))) == {5}


@pytest.mark.parametrize("style", ["clean", "arcade"])
def test_a_recording_ends_where_the_world_does_in_a_picture_of_a_usual_size(tmp_path, style):
    path, said = record(tmp_path, pattern(tmp_path, ships_flying_apart(), "B3/S23"), f"--style {style}")
    frames, delays = by_pillow(path)
    assert "more than 8192 squares a side" in said and sum(delays) < 3000
    assert frames.shape[2] <= 1000 and frames[-1, :, :5].max() > 200 < frames[-1, :, -5:].max()


@pytest.mark.parametrize("options", ["", "--slow-motion --generations 9"])
def test_a_recording_ends_at_the_last_generation(tmp_path, options):
    source = tmp_path / "late.rle"
    source.write_text(f"#CXRLE Gen={MAX_GENERATION - 3}\nx = 3, y = 3, rule = B3/S23:T16,16\n{GLIDER}")
    path, said = record(tmp_path, source, options)
    assert "the last there is" in said and len(by_pillow(path)[0]) >= 4


def test_a_run_that_stops_says_so_and_keeps_its_last_generation(tmp_path):
    source, output = pattern(tmp_path, ships_flying_apart(), "B3/S23"), tmp_path / "last.toml"
    said = cli("run", source, "--generations", 500, "--json", "-o", output, status=2)
    result, world = json.loads(said.out), engine.load(output)
    assert f"stopped at generation {world.generation}" in said.err
    assert result["cells"] == list(world.cell_records())


def test_inspecting_a_square_beyond_home(tmp_path):
    source = pattern(tmp_path, "3o$o$bo!", "B3/S23")
    assert "(-21, -21) · alive" in cli("inspect", source, -21, -21, "--generations", 400).out
