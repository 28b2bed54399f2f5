"""A run and a rule as text."""

import pygame
import pytest

from engine import Piece, read_rule_line
from game.storage.settings import load_settings
from tests.driver import play, play_on
from tests.worlds import whole_state

RUNS = {
    "life": ("life", {"life": "B36/S23"}, "bounded"),
    "pivot": ("pivot", {"living_triggers": [0, 3], "actions": ["half"] * 9}, "toroidal"),
    "open pivot": ("pivot", {"dead_triggers": [3]}, "open"),
    "pocket": ("pocket", {"life": "B3/S0123", "neutral_turns": 3}, "toroidal"),
}
LINE = "pivot/B3/S23/live=03/actions=ARLRLRURL"


def later(world):
    world = world.copy()
    world.step(40)
    return world.rules, sorted(map(str, world.cell_records())), world.state()


@pytest.mark.parametrize("copy", ["copy", "copy_for_forum"])
@pytest.mark.parametrize("run", RUNS)
def test_text_comes_back_as_the_very_same_run_on_any_board(run, copy):
    automaton, rules, edges = RUNS[run]
    driver = play_on(automaton, rules=rules, edges=edges, soup=0.15, seed=7)
    driver.keys("s s s s s")
    driver.click(copy)
    expected = later(driver.world)
    for other in ("life", "pivot", "pocket"):
        receiver = play_on(other, "3o!", side=20)
        receiver.keys("ctrl+v")
        assert later(receiver.world) == expected
    driver.keys("delete ctrl+v")
    driver.click("open_pattern")
    assert later(driver.world) == expected


def test_cells_from_another_rule_can_still_be_stamped_on_purpose():
    source = play("ship")
    source.keys("ctrl+c")
    driver = play_on("life", "3o!")
    before = whole_state(driver.world)
    driver.keys("ctrl+v")
    driver.click("stamp_instead")
    assert whole_state(driver.world) == before
    assert driver.board.painter.kit.stamp == Piece.of(source.world)


def test_plain_rle_on_a_board_with_another_rule_says_so():
    driver = play_on("pivot")
    pygame.scrap.put_text("x = 3, y = 1, rule = B3/S23\n3o!")
    driver.keys("ctrl+v")
    assert "plain B3/S23" in driver.services.notices.current.text


def test_a_post_is_short_and_names_no_file(tmp_path):
    path = tmp_path / "secret-name.rle"
    path.write_text("x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!")
    driver = play_on()
    driver.drop(path)
    driver.click("open_pattern")
    driver.click("copy_for_forum")
    post = pygame.scrap.get_text()
    assert "secret" not in post
    assert len(post.splitlines()) <= 9
    assert "bo$2bo$3o!" in post.partition("[code]")[2].partition("[/code]")[0]


def test_a_pasted_rule_line_keeps_the_drawing():
    driver = play_on("pocket", "3o!")
    before = driver.cells
    pygame.scrap.put_text(f" {LINE}\r\n")
    driver.keys("ctrl+v")
    assert (driver.world.rules, driver.cells) == (read_rule_line(LINE), before)


def test_fullscreen_is_remembered():
    driver = play_on()
    driver.keys("f")
    assert load_settings([]).fullscreen
    driver.keys("escape")
    assert not load_settings([]).fullscreen
