import threading
from pathlib import Path

import numpy as np
import pygame
import pytest

import engine
from game.commands.receiving import receive
from game.storage.settings import Settings, load_settings
from tests.driver import play, play_on
from tests.game.cli.commands import cli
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


def test_the_opening_and_the_moment_reopen_with_their_view(home):
    driver = play_on("pocket", soup=0.15, rules={"life": "B3/S0123"})
    start = scribble(driver)
    driver.keys("s s s z z equals c")
    moment, view = whole_state(driver.world), driver.board.view()
    save(driver, "Start")
    driver.keys("ctrl+s")
    driver.type("Moment")
    driver.keys("tab")
    driver.type("Три шага")
    driver.click("Save this moment")
    for name, state in (("start", start), ("moment", moment)):
        other = play()
        other.drop(home / "openings" / f"{name}.toml")
        assert (whole_state(other.world), other.board.view()) == (state, view)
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
    driver.services.gallery.current = "life"
    driver.keys("pagedown")
    assert "bad.toml" in driver.services.notices.current.text
    driver.keys("pagedown pagedown")
    assert driver.board.playback.start.opening.title == "Good"


def test_the_page_keys_walk_the_gallery_with_captions():
    driver = play("one-pivot", size=(800, 500))
    driver.keys("h")
    titles = set()
    for _ in driver.services.gallery.entries:
        driver.keys("pagedown")
        about = driver.board.playback.start.opening
        assert about.caption in " ".join(driver.texts)
        titles.add(about.title)
    assert len(titles) >= 20
    driver.keys("pageup")
    assert driver.services.gallery.current == "life"


def test_opening_a_file_inside_the_game(tmp_path):
    (tmp_path / "patterns").mkdir()
    (tmp_path / "patterns" / "BAR.RLE").write_text(HIGHLIFE)
    driver = play()
    driver.services.gallery.last_folder = tmp_path
    driver.keys("ctrl+o")
    driver.click(tmp_path / "patterns")
    driver.click(tmp_path / "patterns" / "BAR.RLE")
    assert (str(driver.world.rules.life), len(driver.cells)) == ("B36/S23", 3)
    driver.keys("ctrl+o")
    driver.click("Your openings")
    assert driver.services.notices.current is None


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
    assert "bad.txt" in driver.services.notices.current.text and cause in driver.services.notices.current.text
    assert whole_state(driver.world) == before


def test_a_slow_load_can_be_cancelled():
    driver, finish = play_on(), threading.Event()
    before = scribble(driver)
    receive(driver.services, lambda: finish.wait(60) and engine.Opening("pivot"))
    job = driver.services.jobs.awaited
    driver.frame(1)
    driver.click("Cancel")
    finish.set()
    job.future.result()
    driver.settle()
    assert whole_state(driver.world) == before


def test_a_screenshot_is_the_board(home):
    driver = play("life")
    driver.keys("f12 f12")
    driver.keys("escape")
    board = driver.surface.subsurface(driver.board.camera.lens.area)
    pictures = [pygame.surfarray.array3d(pygame.image.load(path)) for path in (home / "pictures").iterdir()]
    assert len(pictures) == 2
    assert np.array_equal(pictures[0], pygame.surfarray.array3d(board))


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


@pytest.mark.parametrize("odd", ["sparkle = true", "glow = 3", "[window]\nwidth = 3"])
def test_an_odd_setting_costs_only_itself_and_is_mentioned_once(home, odd):
    home.mkdir()
    (home / "settings.toml").write_text(text := f'Theme = "daylight"\nsound = false\n{odd}')
    problems = []
    assert load_settings(problems) == load_settings(problems) == Settings(theme="daylight", sound=False)
    assert len(problems) == 1 and (home / "settings.damaged").read_text() == text


def test_a_save_never_takes_a_built_in_name_and_an_old_one_is_not_shadowed(home):
    driver = play_on(rle="3o!")
    save(driver, "Ship")
    assert saved(home) == ["my-ship.toml"]
    assert "my-ship" in driver.services.notices.current.text
    assert "population 3" in cli("run", "my-ship").out
    assert "population 5" in cli("run", "ship").out
    (home / "openings/my-ship.toml").rename(home / "openings/ship.toml")
    said = cli("run", "ship")
    assert "population 3" in said.out and "not the built-in" in said.err


@pytest.mark.parametrize("keys", ["escape", "b", "f1", "ctrl+s"])
def test_the_word_on_a_pattern_in_hand_goes_with_it_and_covers_no_dialog(keys):
    driver = play_on()
    driver.send(pygame.DROPTEXT, text=HIGHLIFE)
    driver.settle()
    assert any("in your hand" in text for text in driver.texts)
    driver.keys(keys)
    assert not any("in your hand" in text for text in driver.texts)


def test_clearing_the_whole_field_ignores_the_selection():
    driver = play_on(rle="3o!")
    driver.click("tool", "select")
    driver.drag((0, 0), (5, 5))
    driver.click("Clear")
    assert not driver.cells


def test_each_automaton_keeps_its_rule_while_another_is_tried():
    driver = play_on("pivot", rules={"dead_triggers": [1], "life": "B3/S2"})
    rules = driver.world.rules
    driver.click("tab", "rules")
    for name in ("life", "pocket", "pivot"):
        driver.click("automaton", name)
    assert driver.world.rules == rules
    driver.keys("r")
    assert driver.world.rules == rules
    assert driver.find("pick_choice", "actions", 1).hint.startswith("With 1 neighbor:")


def test_escape_leaves_one_thing_at_a_time_and_fullscreen_last():
    driver = play_on(rle="3o!")
    driver.click("tool", "select")
    driver.keys("f ctrl+a ctrl+c escape")
    assert driver.board.painter.selection
    driver.keys("escape escape")
    assert (driver.board.painter.selection, driver.services.display.is_fullscreen) == (None, True)
    driver.keys("escape")
    assert not driver.services.display.is_fullscreen
