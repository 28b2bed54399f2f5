import os
import threading
from pathlib import Path

import numpy as np
import pygame
import pytest

import engine
from game.input.receiving import receive
from game.storage import drafts
from game.storage.settings import Settings, load_settings
from game.ui.dialogs.title import Title
from tests.driver import play, play_on
from tests.worlds import whole_state

HIGHLIFE = "#N Bar\nx = 3, y = 1, rule = B36/S23\n3o!"


def save(driver, title, action="Save the opening"):
    driver.keys("ctrl+s")
    driver.type(title)
    driver.click(action)


def saved(home):
    return sorted(path.name for path in (home / "openings").iterdir())


def scribble(driver, y=3):
    driver.drag((2, y), (12, y))
    return whole_state(driver.world)


def continued():
    """The game as it is after a new start and Continue."""
    driver = play()
    driver.game.show(Title(driver.game))
    driver.frame()
    driver.click("Continue")
    return driver


def kept():
    return [whole_state(drafts.read_draft(path)[1]) for path in drafts.list_drafts()]


def test_the_opening_and_the_moment_reopen_with_their_view(home):
    driver = play_on("pocket", soup=0.15, rules={"life": "B3/S0123"})
    start = scribble(driver)
    driver.keys("s s s z z equals c")
    moment, view = whole_state(driver.world), driver.game.view()
    save(driver, "Start")
    driver.keys("ctrl+s")
    driver.type("Moment")
    driver.keys("tab")
    driver.type("Три шага")
    driver.click("Save this moment")
    for name, state in (("start", start), ("moment", moment)):
        other = play()
        other.drop(home / "openings" / f"{name}.toml")
        assert (whole_state(other.world), other.game.view()) == (state, view)
    assert "Три шага" in other.texts


@pytest.mark.parametrize(
    "title", ["../../up", "/etc/x", "a\0b\n[c]", "CON", ".", "𝔸" * 200, "\ud800"], ids=ascii
)
def test_a_title_never_becomes_a_path_and_nothing_is_overwritten(home, tmp_path, title):
    driver = play_on(rle="3o!")
    save(driver, title)
    save(driver, title)
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert [(path.parent, engine.load(path).population) for path in files] == [(home / "openings", 3)] * 2


def test_rename_delete_and_undo(home):
    driver = play_on(rle="3o!")
    save(driver, "One")
    save(driver, "Two")
    driver.click("tab", "open")
    driver.click("rename_opening")
    driver.fill_in("Two")
    assert saved(home) == ["two-2.toml", "two.toml"]
    driver.click("delete_opening")
    assert saved(home) == ["two.toml"]
    driver.keys("ctrl+z")
    assert saved(home) == ["two-2.toml", "two.toml"]
    driver.click("delete_opening")
    scribble(driver, 20)
    driver.keys("ctrl+z")
    assert (len(driver.cells), saved(home)) == (3, ["two.toml"])
    driver.click("Undo delete")
    assert len(saved(home)) == 2


def test_one_bad_file_costs_only_its_own_card(home):
    driver = play_on(rle="3o!")
    save(driver, "Good")
    (home / "openings" / "bad.toml").write_text("automaton = ")
    (home / "openings" / "end.toml").write_text(f'automaton = "life"\n[start]\ngeneration = {2**62}')
    driver.click("tab", "open")
    driver.settle()
    assert {"bad.toml", "Good"} <= set(driver.texts)
    driver.game.gallery.current = "life"
    driver.keys("pagedown")
    assert "bad.toml" in driver.game.notice.text
    driver.keys("pagedown pagedown")
    assert driver.game.session.start.about.title == "Good"


def test_the_page_keys_walk_the_gallery_with_captions():
    driver = play("one-pivot", size=(800, 500))
    driver.keys("h")
    titles = set()
    for _ in driver.game.gallery.entries:
        driver.keys("pagedown")
        about = driver.game.session.start.about
        assert about.caption in " ".join(driver.texts)
        titles.add(about.title)
    assert len(titles) >= 20
    driver.keys("pageup")
    assert driver.game.gallery.current == "life"


def test_opening_a_file_inside_the_game(tmp_path):
    (tmp_path / "patterns").mkdir()
    (tmp_path / "patterns" / "BAR.RLE").write_text(HIGHLIFE)
    driver = play()
    driver.game.last_folder = tmp_path
    driver.keys("ctrl+o")
    driver.click(tmp_path / "patterns")
    driver.click(tmp_path / "patterns" / "BAR.RLE")
    assert (str(driver.world.rules.life), len(driver.cells)) == ("B36/S23", 3)
    driver.keys("ctrl+o")
    driver.click("Your openings")
    assert driver.game.notice is None


@pytest.mark.parametrize("way", ["file", "text", "paste"])
def test_a_pattern_becomes_the_stamp_or_a_world(tmp_path, way):
    driver = play_on("pivot")
    (tmp_path / "bar.rle").write_text(HIGHLIFE)
    pygame.scrap.put_text(HIGHLIFE)
    {
        "file": lambda: driver.drop(tmp_path / "bar.rle"),
        "text": lambda: driver.send(pygame.DROPTEXT, text=HIGHLIFE),
        "paste": lambda: driver.keys("ctrl+v"),
    }[way]()
    driver.settle()
    driver.drag((9, 20))
    assert (driver.world.automaton, driver.cells) == ("pivot", {(8, 20), (9, 20), (10, 20)})
    driver.click("Open as a world")
    assert (driver.world.automaton, str(driver.world.rules.life)) == ("life", "B36/S23")


def test_a_pattern_that_does_not_fit_offers_a_larger_world_at_each_press():
    driver = play_on(rle="o!")
    driver.send(pygame.DROPTEXT, text="50o!")
    driver.settle()
    driver.frame(60)
    driver.drag((9, 20))
    assert len(driver.cells) == 1
    driver.click("Enlarge this world")
    driver.drag((50, 25))
    assert len(driver.cells) == 51


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "no such file"), ("", "empty"), ("999999999o!", "8192"), ('automaton = "pockt"', "'pocket'")],
)
def test_a_failed_load_leaves_the_world(tmp_path, content, cause):
    driver, path = play_on(), tmp_path / "bad.txt"
    before = scribble(driver)
    if content is not None:
        path.write_text(content)
    driver.drop(path)
    assert "bad.txt" in driver.game.notice.text and cause in driver.game.notice.text
    assert whole_state(driver.world) == before


def test_a_slow_load_can_be_cancelled():
    driver, finish = play_on(), threading.Event()
    before = scribble(driver)
    receive(driver.game, lambda: finish.wait(60) and engine.Opening("pivot"))
    task = driver.game.tasks.awaited
    driver.frame(1)
    driver.click("Cancel")
    finish.set()
    task.future.result()
    driver.settle()
    assert whole_state(driver.world) == before


def test_a_screenshot_is_the_board(home):
    driver = play("life")
    driver.keys("f12 f12")
    driver.keys("escape")
    board = driver.surface.subsurface(driver.game.camera.lens.area)
    pictures = [pygame.surfarray.array3d(pygame.image.load(path)) for path in (home / "pictures").iterdir()]
    assert len(pictures) == 2
    assert np.array_equal(pictures[0], pygame.surfarray.array3d(board))


def test_work_is_offered_back_after_a_quit_even_in_mid_stroke():
    driver = play_on("pocket", rules={"life": "B3/S0123"})
    start = scribble(driver)
    driver.keys("s s")
    driver.drag((5, 20), (9, 20), lift=False)
    driver.machine.close()
    again = continued()
    assert whole_state(again.world) == whole_state(driver.world)
    again.keys("r")
    assert whole_state(again.world) == start


def test_work_is_offered_back_after_a_kill():
    driver = play_on()
    drawing = scribble(driver)
    driver.wait(3, 0.5)
    driver.settle()
    assert whole_state(continued().world) == drawing


def test_a_world_that_was_only_watched_is_not_work():
    driver = play("pivot")
    driver.keys("s n s d pagedown r")
    driver.machine.close()
    assert not kept()


@pytest.mark.parametrize("key", ["delete", "n", "r", "pagedown"])
def test_a_drawing_outlives_what_replaced_it(key):
    driver = play_on()
    driver.keys("s")
    drawing = scribble(driver)
    driver.keys(f"{key} enter")
    driver.machine.close()
    assert drawing in kept()


def test_two_copies_keep_their_own_work_even_from_the_same_draft():
    first = play_on()
    scribble(first)
    first.machine.close()
    copies = continued(), continued()
    drawings = [scribble(driver, y) for driver, y in zip(copies, (20, 25), strict=True)]
    for driver in copies:
        driver.machine.close()
    assert all(drawing in kept() for drawing in drawings)


def test_only_drafts_that_are_both_many_and_old_are_dropped(monkeypatch):
    monkeypatch.setattr(drafts, "KEPT_DRAFTS", 2)
    driver = play_on()
    for _ in range(4):
        driver.keys("enter delete")
    assert len(kept()) == 4
    for path in drafts.list_drafts():
        os.utime(path, (0, 0))
    driver.keys("enter delete")
    assert len(list(drafts.folder().iterdir())) == 2 * 2


def test_a_draft_survives_damage_to_its_start():
    driver = play_on()
    drawing = scribble(driver)
    driver.machine.close()
    next(drafts.folder().glob("*.start.toml")).write_text("[")
    assert whole_state(continued().world) == drawing


def test_an_unwritable_home_is_reported_once_and_tried_again(home):
    home.write_text("a file where the folder should be")
    driver = play_on()
    scribble(driver)
    driver.wait(3, 0.5)
    driver.settle()
    assert "not being kept" in driver.game.notice.text
    driver.keys("escape")
    drawing = scribble(driver, 20)
    driver.wait(3, 0.5)
    driver.settle()
    assert driver.game.notice is None
    for action in (lambda: save(driver, "Mine"), lambda: driver.keys("v"), lambda: driver.keys("f12")):
        driver.game.notice = None
        action()
        assert driver.game.notice.is_error
    home.unlink()
    driver.machine.close()
    assert kept() == [drawing]


def test_a_full_disk_leaves_the_last_draft_whole(monkeypatch):
    driver = play_on()
    drawing = scribble(driver)
    driver.wait(3, 0.5)
    driver.settle()

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    scribble(driver, 20)
    driver.machine.close()
    assert "no space" in driver.game.notice.text
    assert kept() == [drawing]


def test_settings_are_saved_as_one_goes():
    play().keys("v m")
    assert load_settings([]) == Settings(color_view=False, sound=False)


@pytest.mark.parametrize("damage", [b"\xff\0", b"glow = 3", b"text_size = nan", b"["])
def test_damaged_settings_cost_only_that_file(home, damage):
    home.mkdir()
    (home / "settings.toml").write_bytes(damage)
    problems = []
    assert load_settings(problems) == Settings()
    assert "settings.toml" in problems[0]
    assert Path(home / "settings.damaged").read_bytes() == damage
