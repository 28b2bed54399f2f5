"""Work in progress is never lost."""

import os
import signal
import tempfile
import threading

import pygame
import pytest

import engine
from game.modes.title.mode import Title
from game.storage import drafts
from tests.driver import enter, play, play_on
from tests.worlds import whole_state
from tests.xvfb import Desktop, until


def scribble(driver, y=3):
    driver.drag((2, y), (12, y))
    return whole_state(driver.world)


def linger(driver, seconds=3):
    driver.wait(seconds, 0.5)
    driver.settle()


def continued():
    """The game as it is after a new start and Continue."""
    driver = enter(Title)
    driver.click("Continue")
    return driver


def kept():
    return [whole_state(drafts.read_draft(path)[1]) for path in drafts.list_drafts()]


def test_work_is_offered_back_after_a_quit_even_in_mid_stroke():
    driver = play_on("pocket", rules={"life": "B3/S0123"})
    start = scribble(driver)
    driver.keys("s s")
    driver.drag((5, 20), (9, 20), lift=False)
    driver.app.close()
    again = continued()
    assert whole_state(again.world) == whole_state(driver.world)
    again.keys("r")
    assert whole_state(again.world) == start


def test_work_is_offered_back_after_a_kill():
    driver = play_on()
    drawing = scribble(driver)
    linger(driver)
    assert whole_state(continued().world) == drawing


def test_a_world_that_was_only_watched_is_not_work():
    driver = play("pivot")
    driver.keys("s n s d pagedown r")
    driver.app.close()
    assert not kept()


@pytest.mark.parametrize("key", ["delete", "n", "r", "pagedown"])
def test_a_drawing_outlives_what_replaced_it(key):
    driver = play_on()
    driver.keys("s")
    drawing = scribble(driver)
    driver.keys(f"{key} enter")
    driver.app.close()
    assert drawing in kept()


@pytest.mark.parametrize("before", ["", "w"])
@pytest.mark.parametrize("way_out", ["shift+escape", "w", "w n", "escape", "shift+escape drop"])
def test_a_drawing_outlives_every_way_out_of_its_board(before, way_out, tmp_path):
    driver = play_on()
    driver.keys(f"s {before}")
    drawing = scribble(driver)
    driver.keys(way_out.removesuffix("drop"))
    if way_out.endswith("drop"):
        (tmp_path / "a.rle").write_text("3o!")
        driver.drop(tmp_path / "a.rle")
    driver.app.close()
    assert drawing in kept()


def test_two_copies_keep_their_own_work_even_from_the_same_draft():
    first = play_on()
    scribble(first)
    first.app.close()
    copies = continued(), continued()
    drawings = [scribble(driver, y) for driver, y in zip(copies, (20, 25), strict=True)]
    for driver in copies:
        driver.app.close()
    assert all(drawing in kept() for drawing in drawings)


def test_only_drafts_that_are_both_many_and_old_are_dropped():
    driver = play_on()
    for _ in range(drafts.KEPT_DRAFTS + 2):
        driver.keys("enter delete")
    assert len(kept()) == drafts.KEPT_DRAFTS + 2
    for path in drafts.list_drafts():
        os.utime(path, (0, 0))
    driver.keys("enter delete")
    assert len(list(drafts.folder().iterdir())) == 2 * drafts.KEPT_DRAFTS


def test_a_draft_survives_damage_to_its_start():
    driver = play_on()
    drawing = scribble(driver)
    driver.app.close()
    next(drafts.folder().glob("*.start.toml")).write_text("[")
    assert whole_state(continued().world) == drawing


@pytest.mark.parametrize("pause", [0, 3, 40])
@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("s s", "shift+s"),
        ("s s", "shift+s shift+s"),
        ("delete", "ctrl+z ctrl+z"),
        ("enter delete", "ctrl+z ctrl+z ctrl+z"),
        ("enter s", "ctrl+z"),
        ("s s", "shift+s enter"),
        ("", "ctrl+a delete"),
    ],
)
def test_the_latest_edit_is_kept_wherever_the_player_stands(before, after, pause):
    driver = play_on(rules={"life": "B3/S012345678"})
    driver.keys(before)
    drawing = scribble(driver)
    for key in after.split():
        linger(driver, pause)
        driver.keys(key)
    linger(driver, pause)
    driver.app.close()
    assert drawing in kept()


def test_a_drawing_that_dies_out_is_kept_as_drawn():
    driver = play_on(rules={"life": "B/S"})
    driver.keys("s")
    drawing = scribble(driver)
    driver.keys("s")
    driver.app.close()
    assert kept() == [drawing]


def test_an_undone_stroke_has_its_own_draft_until_the_next_edit():
    driver = play_on()
    first, second = scribble(driver), scribble(driver, 9)
    linger(driver)
    driver.keys("ctrl+z")
    linger(driver)
    assert kept() == [first, second]
    third = scribble(driver, 20)
    linger(driver)
    assert kept() == [third]


def test_a_slow_disk_gets_only_the_newest_draft(monkeypatch):
    driver, room, syncs = play_on(), threading.Event(), []
    monkeypatch.setattr(os, "fsync", lambda _: syncs.append(room.wait(60)))
    for y in range(10):
        driver.drag((2, y), (12, y), lift=False)
        driver.send(pygame.MOUSEBUTTONUP, pos=driver.place((12, y)), button=1)
        driver.wait(3, 0.5)
    room.set()
    driver.app.close()
    assert (kept(), len(syncs)) == ([whole_state(driver.world)], 2 * 2)  # each with its start


@pytest.fixture
def failing(home):
    """A game with two drawings that it could not write."""
    home.write_text("a file where the folder should be")
    driver = play_on()
    first = scribble(driver)
    driver.keys("delete")
    drawings = [first, scribble(driver, 20)]
    linger(driver)
    return driver, drawings


def test_unsaved_work_stays_visible_and_is_tried_again(failing, home):
    driver, drawings = failing
    driver.keys("escape escape")
    linger(driver, 60)
    assert "Your work is not being kept" in driver.texts
    for keys in ("ctrl+s enter", "v", "f12"):
        driver.services.notices.dismiss()
        driver.keys(keys)
        assert driver.services.notices.current.is_error
    home.unlink()
    linger(driver)
    assert "Your work is not being kept" not in driver.texts
    assert kept() == drawings[::-1]


def test_quitting_with_unsaved_work_offers_another_place(failing, tmp_path):
    driver, drawings = failing
    driver.services.gallery.last_folder = tmp_path
    driver.keys("ctrl+q")
    assert not driver.services.is_over
    driver.click("Save elsewhere")
    driver.click("Save here")
    assert driver.services.is_over and not any(notice.is_error for notice in driver.app.close())
    saved = [whole_state(engine.load(path)) for path in tmp_path.glob("*.toml")]
    assert len(saved) == 2 and all(drawing in saved for drawing in drawings)


def test_quitting_goes_ahead_once_the_disk_is_back(failing, home):
    driver, drawings = failing
    driver.keys("ctrl+q")
    linger(driver)
    assert not driver.services.is_over
    home.unlink()
    linger(driver)
    assert driver.services.is_over and kept() == drawings[::-1]


def test_quitting_anyway_says_what_was_lost(failing):
    driver, _ = failing
    driver.keys("ctrl+q")
    driver.click("Quit anyway")
    last = driver.app.close()[-1]
    assert (last.is_error, last.text) == (True, "Lost: 2 drawings ('Untitled').")


def test_with_no_chance_to_ask_the_work_goes_to_the_temporary_folder(failing, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    farewell = failing[0].app.close()
    paths = list(tmp_path.glob("*.toml"))
    assert farewell[0].is_error and len(paths) == 2
    assert all(path.name in farewell[-1].text for path in paths)


def test_a_full_disk_leaves_the_last_draft_whole(monkeypatch):
    driver = play_on()
    drawing = scribble(driver)
    linger(driver)

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    scribble(driver, 20)
    messages = [notice.text for notice in driver.app.close()]
    assert "no space" in messages[0] and messages[-1].startswith("Lost: 1 drawing")
    assert kept() == [drawing]


@pytest.mark.parametrize("name", ["SIGHUP", "SIGINT", "SIGTERM"])
def test_a_signal_to_the_whole_group_loses_neither_the_drawing_nor_the_recording(need, home, name):
    need("setsid")
    with Desktop(need) as desktop:

        def count(color):
            return (desktop.pixels() == color).all(axis=2).sum()

        game = desktop.launch("play", "ship", "--window", "1024x600", prefix=["setsid"])
        until(lambda: count((16, 16, 32)) > 10_000, "the panels")
        before = desktop.pixels()[-150:]
        desktop.xdotool("key", "Return", "key", "g")
        until(lambda: (desktop.pixels()[-150:] != before).mean() > 0.1, "the recorder")
        before = desktop.pixels()[-150:]
        desktop.xdotool("key", "Return")
        until(lambda: (desktop.pixels()[-150:] != before).mean() > 0.1, "the board")
        os.killpg(game.pid, getattr(signal, name))
        _, errors = game.communicate(timeout=240)
    assert game.returncode == 0 and "Traceback" not in errors
    (gif,) = (home / "pictures").iterdir()
    assert gif.suffix == ".gif" and len(kept()) == 1
