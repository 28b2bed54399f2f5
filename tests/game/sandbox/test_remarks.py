"""However a text with several patterns comes in, the user hears that only the first was read."""

import pygame
import pytest

from tests.driver import play, play_on
from tests.engine.test_finding import SAVED
from tests.game.cli.commands import cli

TWO = SAVED / "two-patterns.txt"


def test_on_the_command_line():
    said = cli("run", TWO, "--generations", 10)
    assert "population 11" in said.out and "two-patterns.txt: more than one pattern" in said.err
    assert cli("run", SAVED / "fence.txt").err == ""


@pytest.mark.parametrize("way", ["drop", "paste"])
def test_with_the_pattern_in_hand(way):
    driver = play_on("life")
    pygame.scrap.put_text(TWO.read_text())
    driver.drop(TWO) if way == "drop" else driver.keys("ctrl+v")
    driver.settle()
    assert "More than one pattern" in driver.services.notices.current.text
    driver.drag((9, 20))
    assert len(driver.cells) == 5


def test_in_a_window_that_opens_on_it():
    driver = play(str(TWO))
    assert "More than one pattern" in driver.services.notices.current.text and len(driver.cells) == 5
