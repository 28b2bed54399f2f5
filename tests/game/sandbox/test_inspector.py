import os
import random
import shlex

import numpy as np
import pytest

import engine
from game.cli import main
from game.storage.reproduce import reproduction
from tests.driver import play, play_on
from tests.worlds import squares, whole_state

REEF = {"life": "B3/S0123"}


def test_the_inspector_starts_in_the_middle_and_nothing_paints():
    driver = play_on("pivot", "o!")
    driver.keys("i")
    assert "(16, 16) · alive" in driver.texts
    driver.keys("enter left enter")
    driver.pad("a up")
    assert "(15, 15) · empty" in driver.texts
    driver.drag((3, 4))
    assert "(3, 4) · empty" in driver.texts
    driver.touch([driver.place((5, 6))])
    assert "(5, 6) · empty" in driver.texts
    assert driver.cells == {(16, 16)}


@pytest.mark.parametrize("automaton", engine.AUTOMATA)
def test_the_inspector_shows_the_engines_evidence(automaton):
    driver = play_on(automaton, soup=0.12, rules=REEF, size=(1920, 1080))
    driver.keys("s s i")
    for square in [(0, 0), (31, 31), *sorted(driver.cells)[::25]]:
        driver.drag(square)
        shown = " ".join(driver.texts)
        for row in driver.world.explain(driver.world.forecast(), *square).rows():
            assert row.text in shown or row.label == "Block"


def test_the_pocket_tree_opens_to_any_depth_and_closes_again():
    driver = play_on("pocket", side=64, soup=0.1, rules=REEF)
    driver.board.playback.skip_to(300)

    def deepest(cell):
        ways = [[pocket, *deepest(inner)] for pocket, inner in enumerate(cell["pockets"]) if inner]
        return max(ways, key=len, default=[])

    host = max(driver.world.cell_records(), key=lambda cell: len(deepest(cell)))
    way = list(enumerate(deepest(host)))
    assert len(way) > 3
    driver.keys("i")
    driver.drag((host["x"], host["y"]))
    for depth, pocket in way:
        driver.click("open_pocket", depth, pocket)
        host = host["pockets"][pocket]
        assert {host["heading"], str(host["neutral"]), f"Level {depth + 1}, pocket {pocket}"} <= set(
            driver.texts
        )
    for depth, pocket in reversed(way):
        driver.click("open_pocket", depth, pocket)
    assert not any(text.startswith("Level") for text in driver.texts)


@pytest.mark.parametrize("automaton", ["pivot", "pocket"])
def test_each_overlay_draws_something_and_follows_an_edit_at_once(automaton):
    driver = play_on(automaton, side=48, soup=0.1, rules=REEF)
    driver.services.change_settings(motion=False, trails=False)
    driver.click("tab", "view")
    driver.keys("s s s")
    area = driver.board.camera.lens.area

    def board():
        driver.hover((0, 0))
        return driver.pixels[area[1] : area[1] + area[3], area[0] : area[0] + area[2]]

    for row, overlay in enumerate(driver.board.artist.overlays):
        bare = board()
        driver.click("overlay", overlay.name)
        assert not np.array_equal(board(), bare)
        driver.drag((2, 10 * row + 4), (40, 10 * row + 4), lift=False)
        in_mid_stroke = board()
        driver.keys("s shift+s")
        driver.mouse((0, 0))
        driver.keys("ctrl+z ctrl+y")
        assert np.array_equal(board(), in_mid_stroke)
        driver.click("overlay", overlay.name)


@pytest.mark.parametrize(("automaton", "phases"), [("pivot", 4), ("pocket", 5), ("life", 1)])
def test_slow_motion_shows_each_phase_and_then_steps(automaton, phases):
    driver = play_on(automaton, soup=0.2)
    after = driver.world.forecast()
    for phase in range(phases):
        driver.keys("a")
        assert f"{phase + 1} {driver.world.phase_names[phase].upper()}" in driver.texts
    assert (driver.world.generation, squares(driver.snapshot.field)) == (0, squares(after.field))
    driver.keys("a")
    assert whole_state(driver.world) == whole_state(after)
    driver.keys("shift+s shift+a")
    driver.wait(1.2 * phases + 0.3, 0.25)
    assert driver.world.generation == 2


def test_next_event_visits_each_in_turn():
    driver = play("trio-line")
    seen = []
    for _ in range(3):
        driver.keys("e")
        seen.append((driver.world.generation, driver.services.notices.current.text.split()[0]))
        assert driver.board.cursor in squares(driver.world.events(driver.world.forecast())[seen[-1][1]])
    assert seen == [(0, "Swallow"), (0, "Swallow"), (1, "Release")]
    driver.keys("e")
    assert "No event" in driver.services.notices.current.text


def save_opening(driver):
    driver.keys("ctrl+s")
    driver.click("Save the opening")


STORIES = {
    "untouched": lambda driver: driver.keys("s s s"),
    "new soup": lambda driver: driver.keys("k n s s"),
    "drawn": lambda driver: (driver.keys("enter"), driver.keys("s s")),
    "edited in mid-run": lambda driver: driver.keys("s enter s k s"),
    "rewound past an edit": lambda driver: driver.keys("s s k s shift+s shift+s"),
    "saved under later rules": lambda driver: (
        driver.keys("s s k"),
        save_opening(driver),
        driver.keys("shift+s"),
    ),
    "saved and deleted": lambda driver: (
        driver.keys("enter s"),
        save_opening(driver),
        driver.click("tab", "open"),
        driver.click("delete_opening"),
    ),
}


@pytest.mark.parametrize("story", STORIES)
def test_the_rules_page_gives_a_command_that_reproduces_the_run(story, tmp_path):
    driver = play("pocket")
    STORIES[story](driver)
    driver.keys("f2")
    if not reproduction(driver.board.playback):
        driver.click("save_for_command")
    driver.click("Copy the command")
    program, *arguments = shlex.split(driver.services.clipboard.get().replace(os.sep, "/"))
    assert program == "pocket-pivot"
    assert not main([*arguments, "-o", str(tmp_path / "again.toml")])
    assert whole_state(engine.load(tmp_path / "again.toml")) == whole_state(driver.world)


@pytest.mark.parametrize("automaton", ["pivot", "pocket"])
def test_looking_never_changes_the_future(automaton):
    driver = play_on(automaton, soup=0.15, rules=REEF, size=(800, 500))
    alone, dice = driver.world.copy(), random.Random(1)
    for _ in range(120):
        driver.keys(dice.choice([*"sssaaeicpzxv", "shift+a", "shift+s", "left", "up"]))
        driver.frame(dice.random() / 4)
    alone.step(driver.world.generation)
    assert alone.generation > 20
    assert whole_state(driver.world) == whole_state(alone)
