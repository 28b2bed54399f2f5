"""The ways into a comparison and out of it, by each device, and the work that is kept."""

import pytest

from engine import load
from game.modes.compare.mode import Comparison
from game.storage.library import list_entries
from tests.driver import play, play_on
from tests.game.compare.pairs import SOUP, cells, generations, place, split, squares, worlds


def drafts(driver):
    driver.app.close()
    return [squares(entry.load()[1].field) for entry in list_entries() if entry.shelf == "draft"]


@pytest.mark.parametrize("device", ["click", "tap", "keys", "pad"])
def test_any_one_device_can_split_change_a_side_and_keep_it(device):
    driver = play_on("pocket", **SOUP)
    use = getattr(driver, device)

    def press(*wanted):
        if device in ("click", "tap"):
            return use(*wanted)
        if not driver.services.interface.on_panels:
            use("tab" if device == "keys" else "back")
        driver.steer_to(use, *wanted)
        return use("enter" if device == "keys" else "a")

    for call in (("tab", "view"), ("compare",), ("tab", "rules"), ("choose_side", 0)):
        press(*call)
    press("toggle_setting", "neutral")
    press("step")
    assert [world.rules.neutral for world in worlds(driver)] == [False, True] and generations(driver) == [
        1,
        1,
    ]
    press("keep_side", 0)
    assert not isinstance(driver.mode, Comparison)
    assert (driver.world.rules.neutral, driver.world.generation) == (False, 1)


def test_a_finger_paints_the_side_that_it_lands_on_and_shoulders_choose_one():
    driver = split(rle="o!")
    (cell,) = cells(driver)[0]
    driver.touch([place(driver, 0, (3, 3))])
    driver.pad("rightshoulder a")
    assert cells(driver) == [{cell, (3, 3)}, {cell} ^ {driver.board.cursor}]


def test_a_press_between_the_boards_paints_nothing():
    driver = split(rle="o!")
    before, (left, y), (right, _) = cells(driver), place(driver, 0, (31, 5)), place(driver, 1, (0, 5))
    driver.mouse(((left + right) / 2, y))
    assert cells(driver) == before


def test_leaving_at_once_finds_the_board_with_its_history():
    driver = play_on(**SOUP)
    driver.keys("s s s w escape shift+s")
    assert not isinstance(driver.mode, Comparison) and driver.world.generation == 2


@pytest.mark.parametrize("leaving", ["", "w", "1 w", "pagedown", "n", "r", "ctrl+z ctrl+z"])
def test_the_edits_of_both_sides_are_kept_however_one_leaves(leaving):
    driver = split(rle="2o$2o!")
    driver.keys("s")
    for number, corner in ((0, 3), (1, 20)):
        driver.mouse(place(driver, number, (corner, 3)), place(driver, number, (corner + 2, 3)))
    drawn = cells(driver)
    driver.keys(leaving)
    kept = drafts(driver)
    assert drawn[0] != drawn[1] and all(side in kept for side in drawn)


def test_looking_at_a_comparison_leaves_no_draft():
    driver = split()
    driver.keys("s s r 1 s")
    assert drafts(driver) == []


@pytest.mark.parametrize("name", ["neutral", "immunity"])
def test_the_gallery_opens_its_pairs_as_comparisons(name):
    driver = play("pocket")
    driver.click("tab", "open")
    entries = [entry for entry in list_entries() if str(entry.source).startswith(name)]
    assert len(entries) == 1
    driver.click("open_entry", entries[0])
    driver.keys("s " * 12)
    alone = [load(f"{name}-{state}") for state in ("on", "off")]
    for world in alone:
        world.step(12)
    assert cells(driver) == [squares(world.field) for world in alone] and cells(driver)[0] != cells(driver)[1]
