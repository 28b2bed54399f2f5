"""The dice, which hunts through rules, and the stamps of each rule."""

import pytest

from engine.objects import survey
from tests.driver import play_on


@pytest.mark.parametrize("key", ["d", "shift+d"])
def test_a_pivot_rule_comes_with_a_flock_of_its_own_creature(key):
    driver = play_on("pivot", side=120, soup=0.3)
    before = driver.world.rules, driver.cells
    driver.keys(key)
    assert driver.world.rules != before[0] and driver.board.playback.clock.running
    driver.board.playback.skip_to(300)
    census = survey(driver.world).census()
    (creature,) = census
    assert creature.needs == "pivots" and creature.count > 1 and not census.unexplained
    assert driver.world.width == 120
    driver.keys("p ctrl+z")
    assert (driver.world.rules, driver.cells) == before


def test_a_pocket_rule_has_plenty_of_releases():
    driver = play_on("pocket", side=160, soup=0.3)
    driver.keys("d")
    releases = 0
    for generation in range(300, 320):
        driver.board.playback.skip_to(generation)
        releases += driver.world.marks()["deployed"].count()
    assert releases > 20 * 20


def test_a_drawing_is_kept_and_the_creature_becomes_the_stamp():
    driver = play_on("pivot", soup=0.2)
    driver.keys("s")
    driver.drag((1, 1), (20, 1))
    drawing = driver.cells
    driver.keys("d")
    assert driver.cells == drawing and driver.world.rules != driver.world.default_rules
    assert driver.board.painter.kit.tool == "stamp"


def test_the_stamps_are_those_that_work_under_the_rule():
    driver = play_on("pivot")

    def stamps():
        driver.settle()
        return {widget.call[1] for widget in driver.widgets if widget.call and widget.call[0] == "stamp"}

    assert {"Swift", "Churn", "Glider", "R-pentomino"} <= stamps()
    driver.run(("automaton", "life"))
    assert "Swift" not in stamps() and "Lightweight spaceship" in stamps()
    driver.run(("toggle_count", "survival", 2))
    assert "Glider" not in stamps() and "Block" in stamps()
