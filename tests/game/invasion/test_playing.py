"""Invasion through events, on each device."""

import datetime
import shutil
from pathlib import Path

import numpy as np
import pygame
import pytest
from PIL import Image

from game.commands.table import COMMANDS
from game.input.gamepad import BUTTONS
from game.modes.challenges.level_select import LevelSelect
from game.modes.invasion.arena import VIEW
from game.modes.invasion.mode import Invasion
from game.modes.invasion.round import LIVES
from game.modes.invasion.scores import Score, Scores
from game.storage.settings import Settings
from game.ui.widgets import Button, Fill, Text
from tests.driver import enter
from tests.game.exhibit.flashes import on_screen
from tests.xvfb import Desktop, until

SAMPLE = Path(__file__).with_name("format_1") / "invasion.toml"


def start(size=(1024, 600), **services):
    player = enter(LevelSelect, size, **services)
    player.run(("invasion",))
    player.frame()
    return player


def pass_time(player, seconds, step=0.1):
    """Unseen, which is quicker."""
    for _ in range(round(seconds / step)):
        player.app.update(step)
    player.frame()


def target(player, number=0):
    return player.mode.round.ships[number].target(player.mode.round.world.generation)


def pixel(player, place):
    return player.mode.lens.middle_of(tuple(map(int, place)), player.mode.round.world.field.grid)


def stop_one_and_lose(player):
    pass_time(player, 2)
    player.mouse(pixel(player, target(player)))
    pass_time(player, 35, 0.25)
    player.settle()
    assert player.mode.round.is_over
    return player.mode.round.score


def hold_key(player, name, is_down):
    if is_down:
        player.key_down(name)
    else:
        player.send(pygame.KEYUP, key=getattr(pygame, f"K_{name.upper()}"))


def hold_button(player, name, is_down):
    kind = pygame.CONTROLLERBUTTONDOWN if is_down else pygame.CONTROLLERBUTTONUP
    player.send(kind, instance_id=0, button=BUTTONS.index(name))


def test_several_hands_stop_several_ships_and_the_world_waits_for_none():
    player = start()
    pass_time(player, 3)
    played, points = player.mode.round, [pixel(player, target(player, number)) for number in (0, 1)]
    for number, point in enumerate(points):
        player.finger(pygame.FINGERDOWN, point, number)
    pass_time(player, 3)
    assert played.stopped == 2


def test_a_lifted_hand_draws_no_line_to_its_next_place():
    player = start()
    for x in (VIEW.x + 5, VIEW.x + 25):
        player.mouse(pixel(player, (x, VIEW.y + 20)))
    assert len(player.mode.round.ink.wet) == 24


@pytest.mark.parametrize(("hold", "fire"), [(hold_key, "space"), (hold_button, "a")])
def test_keys_or_a_pad_alone_hold_three_waves_with_a_rough_and_late_aim(hold, fire):
    """It looks only five times a second, and holds a direction for a time that is a fifth out."""
    player = start()
    played, sight, served = player.mode.round, player.mode.sight, set()
    errors = np.random.default_rng(0)
    while played.seconds < 48 and not played.is_over:
        player.app.update(0.2)
        if not (waiting := [ship for ship in played.flying if ship not in served]):
            continue
        ship = min(waiting, key=lambda ship: ship.arrival)
        gaps = np.subtract(ship.target(played.world.generation), sight.place)
        if abs(gaps).max() < 3:
            hold(player, fire, True)
            hold(player, fire, False)
            served.add(ship)
            continue
        ways = [
            pair[int(gap > 0)] for gap, pair in zip(gaps, [("left", "right"), ("up", "down")], strict=True)
        ]
        frames = abs(gaps) * errors.uniform(0.8, 1.2, 2) / 70 * 60
        for frame in range(int(frames.max()) + 2):
            for way, count in zip(ways, frames, strict=True):
                hold(player, way, frame < count and count > 4)
            player.app.update(1 / 60)
    assert played.lives >= LIVES - 2
    assert played.stopped >= 15


def test_a_pause_holds_the_round_and_gives_the_arrows_back_to_the_buttons():
    player = start()
    played = player.mode.round
    hold_button(player, "left", True)
    player.pad("start")
    hold_button(player, "left", False)
    before = played.seconds
    pass_time(player, 1)
    assert played.seconds == before
    player.pad("a")
    place = player.mode.sight.place
    pass_time(player, 0.3)
    assert (player.mode.sight.place, played.seconds > before) == (place, True)
    player.send(pygame.WINDOWFOCUSLOST)
    player.frame()
    player.steer_to(player.keys, "leave_round")
    player.keys("enter")
    assert isinstance(player.mode, LevelSelect)


def test_help_lists_its_keys_and_holds_the_round():
    player = start()
    player.keys("f1")
    before = player.mode.round.seconds
    pass_time(player, 1)
    own = [command for command in COMMANDS.values() if command.group == "Invasion" and command.keys]
    assert {"Aim up", *(command.key_names for command in own)} <= set(player.texts)
    assert player.mode.round.seconds == before


def test_a_score_is_kept_with_those_of_the_first_format(home):
    home.mkdir()
    shutil.copy(SAMPLE, home)
    player = start()
    score = stop_one_and_lose(player)
    assert {"Game over".upper(), "098700", f"{score:06}"} <= set(player.texts)
    table = start().mode.scores.table
    assert [each.points for each in table] == [98700, 400, score]
    assert table[0] == Score(98700, 8, datetime.date(2027, 1, 2))
    player.keys("enter")
    assert (player.mode.round.lives, player.mode.round.score) == (LIVES, 0)


@pytest.mark.parametrize("text", ["format = 2", "[[score]]\npoints = 'many'", "\0"])
def test_scores_that_cannot_be_read_are_named_and_left_alone(home, text):
    home.mkdir()
    (home / "invasion.toml").write_text(text)
    player = start()
    assert "invasion.toml" in player.services.notices.current.text
    assert stop_one_and_lose(player) == player.mode.scores.best > 0
    assert (home / "invasion.toml").read_text() == text


def test_where_nothing_is_kept_there_is_no_file_and_no_gif(home):
    scores = Scores()
    player = enter(lambda services: Invasion(services, scores), (1024, 600))
    player.services.keeps_settings = False
    assert stop_one_and_lose(player) == scores.best > 0
    player.keys("g")
    assert "GIF" not in player.texts
    assert not player.services.recordings.is_busy
    assert not home.exists()


def test_one_press_makes_a_gif_of_the_last_seconds_with_the_base_in_it(home):
    player = start()
    stop_one_and_lose(player)
    player.click("film_round")
    until(lambda: player.frame() is None or not player.services.recordings.is_busy, "the GIF")
    with Image.open(next((home / "pictures").glob("invasion-*.gif"))) as gif:
        first = np.asarray(gif.convert("RGB"), int)
        seconds = sum(gif.seek(frame) or gif.info["duration"] for frame in range(gif.n_frames)) / 1000
    assert seconds == pytest.approx(8, abs=0.3)
    assert (abs(first - player.services.look.theme["cyan"]).sum(axis=2) < 40).sum() > 500


def test_scribbling_hands_and_a_lost_round_keep_to_the_flash_limit_unguarded():
    player = start((480, 270))
    player.services.display.allows_flashing = True
    pass_time(player, 18.5)
    places = np.random.default_rng(0).uniform((140, 40), (340, 230), (240, 2)).tolist()
    assert on_screen(player, 4, lambda n: player.finger(pygame.FINGERDOWN, places[n], n % 4)) <= 3
    assert player.mode.round.is_over


@pytest.mark.parametrize("size", [(1024, 600), (600, 1024), (900, 900), (3840, 2160)])
def test_every_screen_fits_and_is_in_spanish(size):
    def words(language):
        player, seen = start(size, settings=Settings(language=language, text_size=1.5)), set()
        for act in (lambda: player.keys("p"), lambda: player.keys("p"), lambda: stop_one_and_lose(player)):
            act()
            shown = [widget for widget in player.app.page.widgets if isinstance(widget, Text | Button | Fill)]
            assert all(player.surface.get_rect().contains(widget.box) for widget in shown)
            seen |= {text for text in player.texts if any(map(str.isalpha, text))}
        assert player.mode.lens.area[2] >= 0.55 * min(size)
        return seen

    spanish = words("es")
    if size == (1024, 600):
        assert spanish & words("en") == {"GIF"}


def test_play_invasion_opens_it_in_a_real_window(need, home):
    with Desktop(need) as desktop:
        desktop.launch("play", "invasion")
        until(lambda: (desktop.pixels() == (255, 107, 107)).all(axis=2).sum() > 500, "the name in coral")
        desktop.xdotool("key", "g")
        until(lambda: list((home / "pictures").glob("invasion-*.gif")), "a GIF")
