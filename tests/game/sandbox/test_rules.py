import pytest

import engine
from engine import AUTOMATA
from game.commands.rules import presets
from tests.driver import play, play_on
from tests.worlds import whole_state

GLIDER = "bo$2bo$3o!"


def editing(*arguments, **opening):
    driver = play_on(*arguments, **opening)
    driver.click("tab", "rules")
    return driver


def test_pivots_editors():
    driver = editing("pivot")
    for call in [("birth", 6), ("survival", 0), ("living_triggers", 8), ("dead_triggers", 2)]:
        driver.click("toggle_count", *call)
    driver.click("pick_choice", "actions", 4)
    driver.click("take_choice", "half")
    assert driver.world.rules == driver.world.default_rules.changed(
        life="B3/S023",
        living_triggers=[0, 1, 3, 5, 7],
        dead_triggers=[2, 6],
        actions=["ccw", "cw", "ccw", "cw", "half", "cw", "ccw", "cw", "ccw"],
    )
    assert {"B3/S023", "Custom rules", "Life runs everywhere under B3/S023."} <= set(driver.texts)


def test_pockets_editors():
    driver = editing("pocket")
    switches = dict.fromkeys(["neutral", "neutral_for_everyone", "immunity"], False)
    for key in switches:
        driver.click("toggle_setting", key)
    driver.slide("set_setting", 1)
    driver.click("nudge_setting", "neutral_turns", 1)
    driver.click("nudge_setting", "neutral_turns", -1)
    assert driver.world.rules == driver.world.default_rules.changed(neutral_turns=254, **switches)


def test_a_slider_met_from_the_side_is_passed_over_until_it_is_pressed():
    driver = editing()
    driver.keys("tab")
    driver.steer_to(driver.keys, "record")
    driver.keys("left left right")
    assert (driver.services.interface.focus.call, driver.board.playback.clock.speed) == (("speed",), 12)
    driver.keys("enter right enter right")
    assert (driver.services.interface.focus.call, driver.board.playback.clock.speed) == (("record",), 20)


@pytest.mark.parametrize(
    ("button", "texts", "cause"),
    [
        ("ask_rule", ["B9/S"], "counts to 9"),
        ("ask_size", ["7", "9"], "8 to 8192"),
        ("ask_seed", ["x"], "whole"),
    ],
)
def test_a_form_refuses_bad_text_and_stays_open(button, texts, cause):
    driver = editing(rle=GLIDER)
    before = whole_state(driver.world)
    driver.click(button)
    driver.fill_in(*texts)
    assert cause in " ".join(driver.texts)
    assert whole_state(driver.world) == before


def test_a_typed_rule():
    driver = editing()
    driver.click("ask_rule")
    driver.fill_in("23/36")
    assert str(driver.world.rules.life) == "B36/S23"


@pytest.mark.parametrize("automaton", AUTOMATA)
def test_presets_go_round_and_keep_the_drawing(automaton):
    driver = editing(automaton, GLIDER)
    drawing, known = driver.cells, presets(AUTOMATA[automaton])
    for name in reversed(known):
        driver.click("preset", -1)
        assert name in driver.texts
        assert (driver.world.rules, driver.cells) == (known[name], drawing)


@pytest.mark.parametrize("steps", ["", "s s"])
def test_switching_automaton_keeps_the_drawing(steps):
    driver = editing("life", GLIDER)
    driver.drag((1, 1), (9, 1))
    start = driver.cells
    driver.keys(steps)
    drawing = driver.cells
    for automaton in ("pocket", "pivot", "life"):
        driver.click("automaton", automaton)
        assert (driver.world.automaton, driver.cells) == (automaton, drawing)
    driver.keys("r")
    assert driver.cells == start


def test_resizing_keeps_the_middle_in_the_middle():
    driver = editing("life", GLIDER)
    drawing = driver.cells
    driver.click("ask_size")
    driver.fill_in("51", "10")
    assert driver.cells == {(x + 9, y - 11) for x, y in drawing}


def test_a_new_seed_gives_the_world_that_the_command_line_would():
    for source in ("pocket", "trio-line"):
        driver = play(source)
        driver.click("tab", "rules")
        driver.click("ask_seed")
        driver.fill_in("9")
        assert whole_state(driver.world) == whole_state(engine.load(source, seed=9))


def test_the_density_slider_stirs_an_unstarted_soup_and_undoes_as_one():
    driver = editing(soup=0.35)
    soup = driver.cells
    driver.slide("soup_density", 0.5, 0.7)
    driver.slide("soup_density", 1)
    assert len(driver.cells) == 32 * 32
    driver.keys("ctrl+z ctrl+z")
    assert driver.cells == soup


def test_a_world_can_be_made_to_fill_the_screen():
    driver = play("life")
    driver.keys("shift+f")
    assert driver.board.camera.lens.area == (0, 0, 1280, 720)
