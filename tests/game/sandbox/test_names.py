"""What a player calls a world is what it is called everywhere."""

import numpy as np

from game.storage.library import list_entries
from tests.driver import play
from tests.game.cli.commands import cli


def saved_as(title):
    driver = play("pivot")
    driver.keys("delete enter right enter right enter ctrl+s")
    driver.type(title)
    driver.keys("enter")
    return driver


def test_saving_names_the_world_on_screen():
    assert any("My ring" in text and "Paused" in text for text in saved_as("My ring").texts)


def test_the_command_line_knows_a_saved_opening_by_its_name():
    saved_as("My ring")
    assert "population 3" in cli("run", "my-ring").out


def test_a_draft_with_no_title_is_not_called_after_its_file():
    driver = play("pivot")
    driver.keys("delete enter s")
    driver.app.close()
    (draft,) = (entry for entry in list_entries() if entry.shelf == "draft")
    assert draft.load()[0].opening.title == "Untitled"


def test_a_drawing_across_the_seam_is_in_its_thumbnail():
    driver = play("life")
    driver.keys("delete")
    with driver.board.playback.edit() as world:
        world.paint(np.ones((2, 2), bool), -1, -1)
    driver.keys("ctrl+s enter")
    driver.click("tab", "open")
    picture = driver.services.gallery.card(next(e for e in list_entries() if e.shelf == "saved")).picture
    assert picture.get_at((picture.width // 2 + 8, picture.height // 2 + 8)).g > 200


def test_clearing_pauses_so_that_the_next_drawing_can_be_finished():
    driver = play("pivot")
    driver.keys("p delete enter")
    driver.wait(1)
    assert (driver.world.generation, driver.world.population) == (0, 1)
