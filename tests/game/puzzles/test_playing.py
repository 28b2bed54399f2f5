"""Puzzles as players reach them, by every device."""

import random
import shutil
import time
from pathlib import Path

import pygame
import pytest

from game.modes.challenges.level_select import LevelSelect
from game.modes.invasion.projector import ArenaView
from game.modes.puzzles.levels import levels
from game.modes.puzzles.mode import Solving
from game.modes.sandbox.mode import Sandbox
from game.render.fonts import rendered, text_width
from game.services.sound import Speaker
from game.storage.library import Entry
from game.storage.progress import load_progress
from game.storage.settings import Settings
from game.ui.widgets import Fill, Text
from tests.driver import enter, play
from tests.game.exhibit.flashes import on_screen
from tests.xvfb import Desktop, until

SAMPLES = Path(__file__).parent / "format_1"
SMALL = 640, 400


def select(size=SMALL, **services):
    return enter(LevelSelect, size, **services)


def level(name, size=SMALL, **services):
    player = select(size, **services)
    player.click("open_level", name)
    return player


def solve(player, press):
    state = player.mode.state
    for place, choice in state.puzzle.solution.items():
        for _ in range(8):
            if state.choice_at(place) != choice:
                press(*(("set_dial", place, choice) if isinstance(place, str) else ("press_square", place)))
    press("play_attempt")
    player.wait(6, step=2)


def keep_progress(player):
    problems = []
    player.services.progress = load_progress(player.services.jobs.write, problems)
    return problems


def test_every_level_is_won_by_mouse_one_after_another():
    player = level("first-bite")
    for name in levels():
        assert player.mode.name == name
        solve(player, player.click)
        assert player.services.progress.stars(name) == 3
        player.click("next_puzzle")
    assert isinstance(player.mode, LevelSelect) and "60/60" in player.texts


def test_the_lessons_run_in_turn_from_the_first_not_won_and_lead_to_the_other_puzzles():
    player, seen = play("ship", SMALL), []
    player.services.progress.record("first-bite", 3)
    player.run(("lessons",))
    while isinstance(player.mode, Solving):
        seen.append(player.mode.name)
        player.keys("pagedown")
    assert seen == ["take-aim", "tiebreak", "first-spin", "hush", "homeward"]
    assert [type(mode) for mode in player.services.modes] == [Sandbox, LevelSelect]


def test_any_presses_leave_the_moves_within_the_budget():
    dice, player = random.Random(1), select()
    for name in levels():
        player.run(("open_level", name))
        state = player.mode.state
        for _ in range(25):
            player.frame(dice.choice([0, 0.3, 2]))
            calls = [w.call for w in player.widgets if w.call and "puzzle" not in w.call[0]]
            kind = dice.choice(sorted({call[0] for call in calls}))
            player.run(dice.choice([call for call in calls if call[0] == kind]))
            assert len(state.attempt) <= state.puzzle.budget
        player.run(("leave_puzzle",))


@pytest.mark.parametrize("name", ["take-aim", "safecracker", "ghost"])
@pytest.mark.parametrize("device", ["touch", "keys", "pad"])
def test_each_kind_of_move_by_each_device_alone(name, device):
    player = select()

    def press(*wanted):
        if device == "touch":
            player.tap(*wanted)
        else:
            buttons = getattr(player, device)
            player.steer_to(buttons, *wanted)
            buttons("enter" if device == "keys" else "a")

    press("open_level", name)
    solve(player, press)
    assert player.services.progress.stars(name) == 3
    press("leave_puzzle")
    assert isinstance(player.mode, LevelSelect)


@pytest.mark.parametrize("device", ["click", "tap", "keys", "pad"])
def test_any_heading_takes_two_presses_and_one_move(device):
    player = level("take-aim")

    def press(*wanted):
        act = getattr(player, device)
        if device in ("click", "tap"):
            act(*wanted)
        else:
            player.steer_to(act, *wanted)
            act("enter" if device == "keys" else "a")

    press("press_square", (4, 4))
    for heading in (7, 2, 5):
        press("aim_compass", (4, 4), heading)
        assert player.mode.state.attempt == {(4, 4): heading}
    assert player.mode.state.aims[3, 3] == 7
    press("aim_compass", (4, 4), 0)
    assert not player.mode.state.attempt


@pytest.mark.parametrize("size", [(1280, 720), (600, 1024)])
def test_the_hint_of_the_button_under_the_mouse_hides_neither_a_miss_nor_the_board(size):
    player = level("ghost", size)
    player.click("play_attempt")
    player.wait(6, step=2)
    miss = next(w for w in player.widgets if isinstance(w, Text) and w.text.startswith("Step 4"))
    hint = next(w for w in player.widgets if isinstance(w, Fill) and w.border == "dim")
    assert hint.reach.collidelist([miss.reach, player.find("press_square", (4, 6)).reach]) == -1


@pytest.mark.parametrize("motion", [True, False])
def test_the_invasion_card_plays_unless_motion_is_off(motion):
    player = select(settings=Settings(motion=motion))
    player.wait(1, step=0.25)
    arena = next(widget for widget in player.widgets if isinstance(widget, ArenaView))
    assert (arena.scene.second > 0) == motion != player.mode.is_still


@pytest.mark.parametrize(("accented", "plain"), ["ÁA", "ÉE", "ÍI", "ÓO", "ÚU", "ÑN", "ÜU"])
def test_an_accented_capital_is_the_plain_one_under_an_accent(accented, plain):
    tall, letter = (
        pygame.mask.from_surface(rendered(each, "pixel", 16, "white")) for each in (accented, plain)
    )
    lower = (tall.get_size()[1] - letter.get_size()[1]) // 2
    assert tall.overlap_area(letter, (0, lower)) == letter.count() < tall.count()


def test_a_miss_rewinds_with_the_attempt_in_place_and_says_why():
    player = level("russian-dolls")
    player.click("press_square", (3, 4))
    player.click("press_square", (4, 4))
    player.keys("space")
    player.wait(2.5, step=0.5)
    assert player.snapshot.moment.world.generation == 3
    player.wait(2, step=0.5)
    world = player.snapshot.moment.world
    assert world.generation == 0 and world.field[3, 4] and world.field[4, 4]
    assert "Step 3 · The nest here was only 2 deep." in player.texts
    assert not player.services.progress.stars("russian-dolls") and player.app.is_still


def test_the_budget_holds_and_moves_can_be_taken_back():
    player = level("ghost")
    for square in [(4, 2), (5, 2), (6, 2), (7, 2)]:
        player.click("press_square", square)
    state = player.mode.state
    assert list(state.attempt) == [(4, 2), (5, 2), (6, 2)] and state.was_refused
    player.click("press_square", (5, 2))
    player.keys("r")
    assert not state.attempt
    player.keys("ctrl+z")
    assert list(state.attempt) == [(4, 2), (6, 2)]


def test_hints_give_a_sentence_and_then_the_moves():
    player = level("ghost")
    state = player.mode.state
    assert "HINT" in player.texts and player.texts.count("HINT") == 1
    player.pad("y")
    assert any(text.startswith("Draw on one") for text in player.texts) and not state.given_away
    player.pad("y y y")
    assert state.given_away == state.puzzle.solution and not player.run(("take_hint",))


def test_the_best_stars_are_kept_and_nothing_is_written_unless_asked(home):
    player = level("first-bite")
    solve(player, player.click)
    player.settle()
    assert not home.exists()

    player = level("russian-dolls")
    keep_progress(player)
    for extra, best in [((7, 6), 2), (None, 3), ((7, 6), 3)]:
        player.keys("r")
        if extra:
            player.click("press_square", extra)
        solve(player, player.click)
        player.settle()
        assert load_progress(print, []).stars("russian-dolls") == best


def test_progress_of_format_1_opens_for_ever_and_two_windows_share_it(home):
    player = level("hush")
    keep_progress(player)
    home.mkdir()
    shutil.copy(SAMPLES / "progress.toml", home)
    solve(player, player.click)
    player.settle()
    assert list(map(load_progress(print, []).stars, ["first-bite", "ghost", "hush"])) == [3, 2, 3]


@pytest.mark.parametrize("text", ["format = 2\n", "[stars\n", "[stars]\nhush = 9\n"])
def test_progress_that_cannot_be_read_is_reported_and_left(home, text):
    home.mkdir()
    (home / "progress.toml").write_text(text)
    player = level("hush")
    assert "progress.toml" in keep_progress(player)[0]
    solve(player, player.click)
    player.settle()
    assert (home / "progress.toml").read_text() == text and player.services.progress.stars("hush") == 3


def test_a_teachers_file_opens_like_any_source_and_leaves_the_sandbox_as_it_was(tmp_path):
    player, path = play("ship", SMALL), SAMPLES / "puzzle.toml"
    cells = player.cells
    player.drop(path)
    solve(player, player.click)
    assert player.mode.state.stars == 3
    player.run(("open_entry", Entry("saved", path)))
    player.settle()
    assert isinstance(player.mode, Solving) and not player.mode.state.attempt
    player.keys("escape")
    assert isinstance(player.mode, Sandbox) and player.cells == cells

    (bad := tmp_path / "bad.toml").write_text(path.read_text().replace("budget", "budgit"))
    player.drop(bad)
    assert (
        isinstance(player.mode, Sandbox) and "did you mean 'budget'" in player.services.notices.current.text
    )


def test_a_win_sounds_and_keeps_to_the_flash_limit():
    class Ear(Speaker):
        def play(self, name, now):
            heard.append(name)

    heard = []
    player = level("first-bite", (480, 300), speaker=Ear())
    player.click("press_square", (4, 4))
    player.keys("space")
    assert on_screen(player, 2.5) <= 3
    assert [name for name in heard if name != "button"] == ["swallow", "solved", "star 1", "star 2", "star 3"]


@pytest.mark.parametrize("size", [(1024, 600), (3840, 2160), (600, 1024), (1080, 1920)])
@pytest.mark.parametrize("language", ["en", "es"])
def test_all_fits_the_screen_and_no_text_is_cut(size, language):
    player = select(settings=Settings(language=language))
    player.services.display.size = size

    def check():
        page = player.app.make_page()
        assert not any(scroller.most for scroller in page.scrollers.values())
        for widget in page.widgets:
            assert pygame.Rect(page.screen).contains(widget.box), widget
            if isinstance(widget, Text):
                assert text_width(widget.text, widget.face, round(0.8 * widget.size)) <= widget.box[2], widget
            if widget.call:
                assert min(widget.box[2:]) >= 22, widget

    check()
    for name in levels():
        player.run(("open_level", name))
        player.run(("take_hint",))
        check()
        player.run(("leave_puzzle",))


def test_play_opens_a_level_by_name_in_a_real_window_and_its_stars_outlast_it(need, home):
    def try_once():
        desktop.xdotool("key", "Return", "space")  # any turn of a carrier wins, once the splash is gone
        time.sleep(2)
        return (home / "progress.toml").exists()

    with Desktop(need) as desktop:
        desktop.launch("play", "tiebreak")
        until(try_once, "a win")
    assert load_progress(print, []).stars("tiebreak") == 3


def test_the_invasion_card_leads_there():
    player = select()
    player.tap("invasion")
    assert type(player.mode).__module__.startswith("game.modes.invasion")
