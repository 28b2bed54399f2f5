"""Both sides in one GIF, from the command line and from the game."""

from dataclasses import replace

import numpy as np
import pytest

from engine import Opening, load
from game.render.theme import built_in_themes
from game.storage.home import pictures
from tests.game.cli.commands import cli, pattern
from tests.game.compare.pairs import SOUP, place, split, versus, worlds
from tests.game.exhibit import flashes
from tests.game.record.films import by_pillow

NEON = built_in_themes()["neon"]


def record(folder, a, b, *options):
    cli("record", a, "--versus", b, "-o", folder / "both.gif", *options)
    return by_pillow(folder / "both.gif")


def having(frame, color, width, height, scale):
    """For each side, the squares whose middle pixel has a color."""
    panes = frame[-height * scale :, : width * scale], frame[-height * scale :, -width * scale :]
    return [(pane[scale // 2 :: scale, scale // 2 :: scale] == NEON[color]).all(axis=2) for pane in panes]


def test_each_frame_lights_the_cells_that_each_side_has_alone(tmp_path):
    frames, _ = record(tmp_path, "neutral-on", "neutral-off", "--generations", 12, "--scale", 2, "--speed", 2)
    a, b = load("neutral-on"), load("neutral-off")
    assert len(frames) == 12
    for frame in frames:
        assert np.array_equal(having(frame, "cyan", 64, 64, 2)[0], a.alive & ~b.alive)
        assert np.array_equal(having(frame, "gold", 64, 64, 2)[1], b.alive & ~a.alive)
        a.step(), b.step()
    assert (a.alive != b.alive).any()


def test_plain_shows_each_run_exactly_whatever_its_size_edges_and_generation(tmp_path):
    cli("run", "pocket", "--size", "20x30", "--generations", 7, "-o", tmp_path / "a.toml")
    cli("run", "pivot", "--size", "41x16", "--edges", "bounded", "-o", tmp_path / "b.toml")
    options = "--generations", 5, "--scale", 1, "--style", "plain", "--speed", 2
    frames, _ = record(tmp_path, tmp_path / "a.toml", tmp_path / "b.toml", *options)
    a, b = load(tmp_path / "a.toml"), load(tmp_path / "b.toml")
    a.step(4), b.step(4)
    left, right = having(frames[4], "life", 41, 30, 1)
    assert np.array_equal(left, np.pad(a.alive, ((0, 0), (10, 11))))
    assert np.array_equal(right, np.pad(b.alive, ((7, 7), (0, 0))))


def test_a_rule_can_stand_for_the_second_source(tmp_path):
    options = "--size", "24x24", "--generations", 4, "--scale", 1, "--style", "plain", "--speed", 2
    frames, _ = record(tmp_path, "life", "B36/S23", *options)
    b = load("life", size=(24, 24), rule="B36/S23")
    b.step(3)
    assert np.array_equal(having(frames[3], "life", 24, 24, 1)[1], b.alive)


@pytest.mark.parametrize("crop", ["world", "action", "follow", "view"])
@pytest.mark.parametrize("edges", ["", ":T16,16"])
def test_every_framing_holds_the_cells_of_both(tmp_path, crop, edges):
    a, b = (
        pattern(tmp_path, "bo$2bo$3o!", "B3/S23", "a.rle"),
        pattern(tmp_path, "3o!", f"B3/S23{edges}", "b.rle"),
    )
    frames, _ = record(tmp_path, a, b, "--crop", crop, "--generations", 6, "--scale", 1, "--style", "plain")
    assert [(frame == NEON["life"]).all(axis=2).sum() for frame in frames] == [8] * 6


def test_a_loop_lasts_until_both_come_round(tmp_path):
    a, b = (
        pattern(tmp_path, "3o!", name="a.rle"),
        pattern(tmp_path, "2bo4bo$2ob4ob2o$2bo4bo!", "B3/S23:T32,32"),
    )
    frames, _ = record(tmp_path, a, b, "--loop", "--speed", 2, "--scale", 1)
    assert len(frames) == 30


def test_the_flashes_of_either_side_slow_the_recording(tmp_path):
    options = "--size", "16x16", "--soup", 0, "--generations", 24, "--scale", 4, "--speed", 20
    assert flashes.in_a_gif(*record(tmp_path, "life", "B012345678/S", *options)) <= 3
    assert flashes.in_a_gif(*record(tmp_path, "life", "B012345678/S", *options, "--allow-flashing")) > 3


@pytest.mark.parametrize(
    ("options", "cause"),
    [(["nothing"], "nothing"), (["B9/S"], "--versus"), (["pocket", "--slow-motion"], "same automaton")],
)
def test_a_bad_second_source_is_named(tmp_path, options, cause):
    assert cause in cli("record", "pivot", "-o", tmp_path / "x.gif", "--versus", *options, status=2).err
    assert not (tmp_path / "x.gif").exists()


def finished_gif(driver):
    driver.app.close()
    (path,) = pictures().glob("*.gif")
    return by_pillow(path)[0]


def shows(frame, both):
    width = frame.shape[1] // 2 // 32
    a, b = (world.alive for world in both)
    gold = (frame[-32 * width :, -32 * width :] == NEON["gold"]).all(axis=2)[
        width // 2 :: width, width // 2 :: width
    ]
    return np.array_equal(gold, b & ~a) and gold.any()


def choose(driver, **wanted):
    driver.keys("g")
    for name, value in {"style": "clean", "framing": "world", "seconds": 3, **wanted}.items():
        while driver.services.dialog.choices[name] != value:
            driver.run(("change_choice", name, 1))
    driver.run(("start_recording",))
    driver.frame()


def test_the_recorder_begins_both_at_the_last_edit_to_either():
    driver = split()
    driver.keys("s s s s")
    driver.mouse(place(driver, 1, (2, 2)), place(driver, 1, (12, 2)))
    then = [world.copy() for world in worlds(driver)]
    driver.keys("s s 1")
    choose(driver)
    assert shows(finished_gif(driver)[0], then)


@pytest.mark.parametrize("what", ["last", "live"])
def test_the_recorder_replays_both_as_they_were_played(what):
    life = Opening("life", width=32, height=32, **SOUP)
    driver, seen = versus(life, replace(life, generation=50)), []
    if what == "live":
        choose(driver, what=what)
    for number in (1, 0, 1):
        driver.mouse(place(driver, number, (2, 5 + len(seen))), place(driver, number, (12, 5 + len(seen))))
        for _ in range(2):
            driver.wait(0.4, 0.2)
            driver.keys("s")
            seen.append([world.copy() for world in worlds(driver)])
    driver.wait(0.4, 0.2)
    driver.keys("w") if what == "live" else choose(driver, what=what, seconds=5)
    frames = finished_gif(driver)
    assert [any(shows(frame, both) for frame in frames) for both in seen] == [True] * 6
