"""The real window, on an X server with no window manager."""

import json
import signal
import sys

import pygame

import engine
from game.app.window import Window
from game.cli.arguments import make_parser
from game.cli.first_screen import start_game
from game.storage import drafts
from tests.driver import Driver
from tests.xvfb import Desktop, until

LIFE, PANEL = (111, 240, 176), (16, 16, 32)


def test_playing_in_a_real_window(need, home, tmp_path, monkeypatch):
    for name in ("XDG_CURRENT_DESKTOP", "DESKTOP_SESSION"):
        monkeypatch.delenv(name, raising=False)
    home.mkdir()
    (home / "settings.toml").write_text("glow = false")
    (tmp_path / "empty.toml").write_text('automaton = "life"\n[world]\nwidth = 16\nheight = 16')
    with Desktop(need) as desktop:

        def count(color):
            return (desktop.pixels() == color).all(axis=2).sum()

        def board_is_up():
            return count(PANEL) > 10_000

        game = desktop.launch("play", tmp_path / "empty.toml", "--window", "1024x600", "--stats")
        until(board_is_up, "the panels")
        left, top, _, _ = desktop.geometry
        before = count(LIFE)
        desktop.xdotool("mousemove", left + 480, top + 280, "mousedown", 1)
        desktop.xdotool("mousemove", left + 540, top + 280, "mouseup", 1)
        until(lambda: count(LIFE) > before + 1000, "the stroke")
        until(drafts.list_drafts, "the autosave")
        drawn = engine.load(drafts.list_drafts()[0])
        assert drawn.population >= 3 and drawn.alive.any(axis=1).sum() == 1

        desktop.xdotool("key", "s", "key", "question")
        until(lambda: count(PANEL) > 400_000, "the help")
        desktop.xdotool("key", "Escape", "key", "f")
        until(lambda: desktop.geometry == (0, 0, *desktop.size), "fullscreen")
        until(lambda: not count((0, 0, 0)), "a picture in every corner")
        desktop.xdotool("key", "F11")
        until(lambda: desktop.geometry[2:] == (1024, 600), "the window again")
        desktop.xdotool("windowmove", desktop.window, 0, 0, "windowsize", desktop.window, 600, 760)
        until(lambda: count((0, 0, 0)) == 1280 * 800 - 600 * 760, "a picture of the new size")

        panels = count(PANEL)
        desktop.xdotool("key", "s", "key", "ctrl+s")
        until(lambda: abs(count(PANEL) - panels) > 5000, "the form")
        desktop.xdotool("sleep", 0.5, "type", "Made it")
        desktop.xdotool("key", "Return")
        until((home / "openings" / "made-it.toml").exists, "the save")
        game.terminate()
        output, errors = game.communicate(timeout=60)

    assert (game.returncode, errors) == (0, "")
    stats = json.loads(output)
    assert stats.keys() == {"frames", "generations", "seconds", "work_ms_median", "work_ms_p99"}
    assert stats["generations"] == 2
    drawn.step(2)
    assert (engine.load(drafts.list_drafts()[0]).alive == drawn.alive).all()


def test_a_drawing_is_offered_back_after_a_kill(need, tmp_path):
    (tmp_path / "empty.toml").write_text('automaton = "life"\n[world]\nwidth = 16\nheight = 16')
    with Desktop(need) as desktop:

        def count(color):
            return (desktop.pixels() == color).all(axis=2).sum()

        def start():
            game = desktop.launch("play", tmp_path / "empty.toml", "--window", "1024x600")
            until(lambda: count(PANEL) > 10_000, "the panels")
            return game

        game = start()
        desktop.xdotool("key", "Return")
        until(drafts.list_drafts, "the autosave")
        game.kill()
        until(lambda: not desktop.window, "the end of the window")

        options = make_parser().parse_args(["play", str(tmp_path / "empty.toml")])
        twin = Driver(start_game(options, lambda *_: None), (1024, 600))  # which knows where things are
        offer, (x, y) = twin.find("Continue it").reach.center, map(int, twin.place((8, 8)))
        start()
        left, top, _, _ = desktop.geometry
        assert desktop.pixels()[top + y, left + x, 1] < 100
        desktop.xdotool("mousemove", left + offer[0], top + offer[1], "click", 1)
        until(lambda: desktop.pixels()[top + y, left + x, 1] > 200, "the drawing")


def test_on_a_dense_screen_the_mouse_is_reported_in_pixels(monkeypatch):
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    monkeypatch.setattr(sys, "setswitchinterval", lambda _: None)

    class DenseWindow(Window):
        surface = pygame.Surface((800, 600))

    window = DenseWindow((400, 300), 0, fullscreen=False)
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(10, 20), button=1))
    presses = [event.pos for event in window.events() if event.type == pygame.MOUSEBUTTONDOWN]
    window.close()
    assert presses == [(20, 40)]
