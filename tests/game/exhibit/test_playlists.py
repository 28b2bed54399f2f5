import ast
import dataclasses
import logging
import re
import sys
from pathlib import Path

import numpy as np
import pygame
import pytest
from msgspec.structs import replace
from PIL import Image

import engine
import game
from engine import AUTOMATA, Opening
from game.board.budget import Budget
from game.modes.exhibit.show import Show
from game.modes.exhibit.visit_screen import KEY_LABELS
from game.panels.board_view import BoardView
from game.render.board import draw_board
from game.render.inks import MARK_COLORS
from game.services.services import Services
from tests.game.cli.commands import cli, finish, launch
from tests.game.exhibit.shows import built_in, exhibit, playlist, visit
from tests.game.shades import live_shades

FAULTY = """
idle = 0
theme = "noen"
languages = ["en", "fr", "missing.toml"]
allow = ["paint", "quit"]
suond = true

[[scene]]
opening = "pivto"
secnods = 5

[[scene]]
opening = "pivot"
overlays = ["timers"]
speed = -1

[[scene]]
opening = "broken.toml"

[[scene]]
opening = "huge.toml"

[[scene]]
opening = "large.toml"
skip = 9000

[[scene]]
caption = "Of what?"

[[scene]]
opening = "life"
"""


def test_check_reports_every_fault_at_once(tmp_path):
    world = 'automaton = "life"\n[world]\nwidth = {0}\nheight = {0}'
    playlist(tmp_path, FAULTY, broken='automaton = "lief"', huge=world.format(4096), large=world.format(2048))
    lines = cli("exhibit", tmp_path / "show.toml", "--check", status=2).err.splitlines()
    wanted = [
        ("idle", ">= 1"),
        ("allow", "'quit'"),
        ("suond", "'sound'"),
        ("theme", "'neon'"),
        ("languages", "'fr' needs a words file"),
        ("missing.toml", "no such file"),
        ("scene 1", "'seconds'"),
        ("scene 1", "did you mean 'pivot'"),
        ("scene 2", "speed"),
        ("scene 2", "'timers'"),
        ("scene 3", "broken.toml"),
        ("scene 4", "2048 × 2048"),
        ("scene 5", "skip: at most 128"),
        ("scene 6", "opening"),
    ]
    for line, words in zip(lines, wanted, strict=True):
        assert all(word in line for word in ("show.toml", *words))


def test_check_mentions_a_second_pattern_in_a_scene(tmp_path):
    (tmp_path / "two.rle").write_text("x = 3, y = 1\n3o!\n" * 2)
    (tmp_path / "show.toml").write_text('[[scene]]\nopening = "two.rle"\nsize = [40, 40]')
    said = cli("exhibit", tmp_path / "show.toml", "--check", status=2).err
    assert "scene 1: two.rle: more than one pattern" in said


def test_the_built_in_playlist_is_good_and_checking_needs_no_display():
    assert f"{len(built_in().scenes)} good scenes" in finish(launch("exhibit", "--check")).out


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_display_a_trial_in_a_window_says_so_and_ends():
    assert "there is no display" in finish(launch("exhibit", "--window", "640x360"), status=2).err


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("scene = []", "no [[scene]]"),
        ("format = 2", "newer"),
        ("[[scene", "not valid TOML"),
        ("[scene]", "expected a list"),
    ],
)
def test_a_playlist_that_cannot_be_shown(tmp_path, text, cause):
    (tmp_path / "a.toml").write_text(text)
    assert cause in cli("exhibit", tmp_path / "a.toml", "--check", status=2).err


def test_the_documented_playlist_is_good(tmp_path):
    guide = (Path(game.__file__).parents[1] / "docs/exhibit.md").read_text("utf-8")
    (tmp_path / "patterns").mkdir()
    (tmp_path / "patterns/glider.rle").write_text("bo$2bo$3o!")
    Image.new("RGB", (9, 9), "red").save(tmp_path / "logo.png")
    shown = playlist(tmp_path, guide.split("```toml")[1].split("```")[0])
    assert (shown.faults, shown.scene_faults, len(shown.scenes)) == ([], [], 3)


def test_paths_are_relative_to_the_file_and_typing_is_forgiven(tmp_path):
    (tmp_path / "more").mkdir()
    (tmp_path / "more/a.rle").write_text("3o!")
    text = '\ufeffTheme = "Daylight"\r\n[[Scene]]\r\nOpening = "more/a.rle"\r\nSpeed = 3\r\ntitle.ES = "Hola"'
    shown = playlist(tmp_path, text)
    (scene,) = shown.scenes
    assert (scene.opening.world().population, scene.opening.view.speed) == (3, 3)
    assert shown.theme.is_light
    assert shown.languages[1].say(scene.title) == "Hola"


@pytest.mark.parametrize("automaton", ["pocket", "pivot"])
def test_each_automaton_is_explained_in_about_a_minute(automaton):
    scenes = built_in().tour(automaton).scenes
    assert 50 <= sum(scene.entry.seconds for scene in scenes) <= 70
    assert any(scene.entry.slow_motion for scene in scenes)


def seconds_shown(shown):
    show, seconds = Show(shown, Services()), 0
    while show.number == 0:
        show.update(0.25)
        seconds += 0.25
    return seconds, show


@pytest.mark.parametrize(
    ("start", "seconds"),
    [("rle = 'o!'", 7), ("rle = '2o$2o!'", 7), ("rle = '3o!'", 30), ("rle = 'bo$2bo$3o!'", 30)],
)
def test_a_scene_that_dies_or_freezes_ends_early_but_a_chosen_oscillator_stays(tmp_path, start, seconds):
    shown = playlist(tmp_path, '[[scene]]\nopening = "a.toml"', a=f'automaton = "life"\n[start]\n{start}')
    assert seconds_shown(shown)[0] == seconds


@pytest.mark.parametrize(
    ("automaton", "seed"), [("life", 1), ("life", 2), ("pivot", 1), ("pivot", 2), ("pivot", 3)]
)
def test_a_soup_ends_when_only_oscillators_and_ships_remain(tmp_path, automaton, seed):
    soup = f'automaton = "{automaton}"\nseed = {seed}\n[world]\nwidth = 90\nheight = 70\n[start]\nsoup = 0.35'
    shown = playlist(tmp_path, '[[scene]]\nopening = "a.toml"\nspeed = 20\nseconds = 900', a=soup)
    seconds, _ = seconds_shown(shown)
    world, populations = engine.load(tmp_path / "a.toml"), []
    for _ in range(round(seconds * 20) + 100):
        populations.append(world.population)
        world.step()

    def is_ash(end):
        recent = populations[max(0, end - 72) : end]
        return any(recent[n:] == recent[:-n] for n in range(1, 31))

    assert seconds < 900
    assert is_ash(round((seconds - 3) * 20) + 68)
    assert not is_ash(round((seconds - 3) * 20) + 50)


def test_a_scene_that_fails_is_logged_and_skipped(tmp_path, caplog):
    shown = playlist(tmp_path, "".join(f'[[scene]]\nopening = "{n}"\n' for n in ("ship", "relay", "life")))
    shown.scenes[1] = dataclasses.replace(shown.scenes[1], opening=Opening("no such automaton"))
    faults = []

    def timer():
        if faults:
            raise faults.pop()
        return 0

    show = Show(shown, Services(budget=Budget(timer=timer)))
    faults.append(ZeroDivisionError)
    with caplog.at_level(logging.ERROR):
        show.update(1)
    assert show.scene.entry.opening == "life"
    assert [record.args for record in caplog.records] == [("ship",), ("relay",)]


def test_no_card_stays_on_the_same_pixels_even_with_one_scene(tmp_path):
    player = exhibit(playlist(tmp_path, '[[scene]]\nopening = "ship"\nseconds = 2'), size=(1280, 720))
    places = []
    for _ in range(20):
        places.append({(w.text, w.box) for w in player.widgets if getattr(w, "text", "")})
        player.wait(2, step=1)
    assert all(places)
    assert not set.intersection(*places)
    assert not player.app.shows_pointer


def all_texts(folder, code):
    shown, seen = playlist(folder, f'languages = ["{code}"]'), set()
    for number in range(len(shown.scenes)):
        player = exhibit(shown, (960, 540), number)
        for _ in range(30 if player.show.board.playback.slow_motion else 1):
            player.app.update(0.25)
            player.app.make_page()
            seen |= set(player.texts)
        player.key_down("f2")
        for call in ("left", "ask_why", "show_more", "play", "preset", "clear"):
            player.run((call,))
            player.app.update(0.1)
            player.app.make_page()
            seen |= set(player.texts)
        player.frame(shown.header.idle + 1)
        seen |= set(player.texts)
    return seen


def test_all_that_a_visitor_reads_is_plain_and_has_spanish(tmp_path):
    english, spanish = all_texts(tmp_path, "en"), all_texts(tmp_path, "es")
    assert {text for text in english & spanish if text.strip("0123456789 &.,")} == {
        "POCKET",
        "PIVOT",
        "Neutral",
    }
    assert not re.findall(r"(?i)B\d*/S\d*|claim radi|deploy|commit", "\n".join(english))


def test_reasons_too_rare_to_wait_for_have_spanish_too():
    asked, spanish = list(KEY_LABELS), built_in().languages[1]
    for file in (Path(game.__file__).parent / "panels/wording").glob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if (
                getattr(getattr(node, "func", None), "id", "") == "Sentence"
                or getattr(node, "name", "") == "life_why"
            ):
                texts = (getattr(inner, "value", None) for inner in ast.walk(node))
                asked += [text for text in texts if isinstance(text, str) and " " in text]
    for kind in AUTOMATA.values():
        world = kind(edges="bounded")
        layers = [layer for phase in world.phases(world.forecast()) for layer in phase.layers]
        asked += [kind.tagline, *kind.presets, *kind.phase_names]
        asked += [thing.label for thing in (*world.legend, *layers)]
    assert set(asked) - set(spanish.words) == set()
    assert all(("{count}" in key) == ("{count}" in text) for key, text in spanish.words.items())


def test_a_third_language_comes_from_a_file(tmp_path):
    french = 'code = "fr"\nname = "Français"\n[words]\nClear = "Vider"'
    text = 'languages = ["en", "es", "fr.toml"]\n[[scene]]\nopening = "ship"\nseconds = 2\n'
    shown = playlist(tmp_path, text + 'caption = { en = "Hi", es = "Hola", fr = "Salut" }', fr=french)
    player = exhibit(shown)
    assert {"Hi", "Hola"} <= set(player.texts)
    player.wait(2, step=1)
    assert {"Hi", "Salut"} <= set(player.texts)
    player = visit(shown)
    player.tap("Español")
    assert {"Vaciar", "Hola"} <= set(player.texts)
    player.tap("Français")
    assert {"Vider", "Salut", "More", "English"} <= set(player.texts)


@pytest.mark.parametrize(
    ("number", "color"),
    [
        (number, color)
        for number, scene in enumerate(built_in().scenes)
        for color in MARK_COLORS
        if color in f"{scene.entry.title} {scene.entry.caption}".lower()
    ],
)
def test_a_color_that_the_show_names_is_on_the_board_long_enough_to_be_seen(number, color):
    player, seen = exhibit(first_scene=number), []
    player.wait(1, step=0.2)
    for _ in range(20):
        player.frame(0.13)
        (board,) = (widget for widget in player.widgets if isinstance(widget, BoardView))
        player.surface.fill("black")  # the cards have these colors too
        draw_board(
            player.surface, board.lens, player.snapshot, replace(board.look, glow=False, scanlines=False)
        )
        shade = live_shades(player.snapshot, board.look, board.lens)[color]
        seen.append(pygame.mask.from_threshold(player.surface, shade, (9, 9, 9)).count() > 0)
    assert np.mean(seen) > 1 / 3
