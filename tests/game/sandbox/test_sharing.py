"""A run and a rule as text."""

from concurrent.futures import wait

import pygame
import pytest

from engine import Piece, read_rule_line
from engine.formats.sources import read_data, read_source
from game.storage.home import pictures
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


def test_the_editor_shows_copies_and_takes_a_whole_rule():
    driver = play_on("life", "3o!")
    driver.click("tab", "rules")
    driver.click("ask_rule_line")
    for key in LINE.lower():
        driver.click("type_key", key)
    driver.click("submit")
    assert driver.world.rules == read_rule_line(LINE)
    assert LINE in "".join(driver.texts)
    driver.click("copy_text")
    assert pygame.scrap.get_text() == LINE


def test_a_faulty_rule_line_is_named_and_changes_nothing():
    driver = play_on("pivot", "3o!")
    before = whole_state(driver.world)
    pygame.scrap.put_text("pivot/B3/S23/lvie=03")
    driver.keys("ctrl+v")
    assert "lvie" in driver.services.notices.current.text
    assert whole_state(driver.world) == before


def test_a_ship_becomes_a_gif_and_a_post_in_four_presses():
    driver = play("ship")
    ship = Piece.of(driver.world)
    presses = [
        lambda: driver.find("inspect").reach.center,
        lambda: driver.place(min(driver.cells)),
        lambda: driver.find("record_object").reach.center,
        lambda: driver.find("copy_for_forum").reach.center,
    ]
    for place in presses:
        driver.mouse(place())
        driver.wait(0.1)
        driver.settle()
    post = pygame.scrap.get_text()
    wait([job.future for job in driver.services.jobs.running])
    [gif] = pictures().glob("*.gif")
    assert "ship" in post
    for opening in (read_data(post.encode()).opening(), read_source(gif)):
        world = opening.world()
        assert world.rules == driver.world.rules
        assert ship in [Piece.of(world.step() or world) for _ in range(8)]


def test_fullscreen_is_remembered():
    driver = play_on()
    driver.keys("f")
    assert load_settings([]).fullscreen
    driver.keys("escape")
    assert not load_settings([]).fullscreen
