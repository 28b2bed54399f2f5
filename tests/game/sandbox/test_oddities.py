"""Titles, file names and screens that are rare but real."""

import ctypes
import os
import signal
import struct
import sys

import numpy as np
import pygame
import pytest

import engine
from game.app.window import Window
from game.storage import drafts
from tests.driver import play
from tests.game.record.films import NEON, by_pillow, record
from tests.xvfb import Desktop, until

BLINKER = 'automaton = "life"\n[world]\nwidth = 8\nheight = 8\n[start]\nrle = "3o!"'


@pytest.mark.parametrize("title", ["\ufe0f", "\u034f\u180b", "\U000e0100", "\u200b", "\u0301"])
def test_a_title_with_no_width_is_shown_and_recorded(home, tmp_path, title):
    (home / "openings").mkdir(parents=True)
    (home / "openings/a.toml").write_text(f'title = "{title}"\ncaption = "{title}"\n{BLINKER}', "utf-8")
    player = play()
    player.click("tab", "open")
    assert any(title in text for text in player.texts)
    assert len(by_pillow(record(tmp_path, home / "openings/a.toml", "--title --loop")[0])[0]) == 2


@pytest.fixture
def window(monkeypatch):
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    monkeypatch.setattr(sys, "setswitchinterval", lambda _: None)
    window = Window((400, 300), 0, fullscreen=False)
    window.events()
    yield window
    window.close()


def drop(kind, data):
    """As SDL queues it, in bytes: pygame can post only text."""
    sdl = ctypes.CDLL(pygame.base.__file__)
    sdl.SDL_strdup.restype = ctypes.c_void_p
    sdl.SDL_PushEvent(struct.pack("IIP", kind, 0, sdl.SDL_strdup(data)).ljust(56, b"\0"))


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a file's name is always Unicode")
def test_a_drop_that_is_not_utf_8_opens_and_costs_no_other_event(window, tmp_path):
    path = tmp_path / os.fsdecode(b"caf\xe9.toml")
    path.write_text(BLINKER)
    pygame.event.post(pygame.Event(pygame.USEREVENT))
    drop(pygame.DROPFILE, bytes(path))
    drop(pygame.DROPTEXT, b"#C caf\xe9\n3o!")
    pygame.event.post(pygame.Event(pygame.USEREVENT))
    before, file, text, after = window.events()
    assert before.type == after.type == pygame.USEREVENT
    assert text.text.endswith("\n3o!")

    player = play()
    player.app.handle(file)
    player.settle()
    assert player.world.population == 3
    player.keys("enter")
    player.app.close()
    assert engine.load(drafts.list_drafts()[0]).population == player.world.population


def test_a_16_bit_screen_shows_the_same_picture(need, home, tmp_path):
    need("ffmpeg")
    home.mkdir()
    (home / "settings.toml").write_text("glow = false")
    (tmp_path / "a.toml").write_text(BLINKER)
    with Desktop(need, (640, 480), depth=16) as desktop:

        def count(color):
            return (np.abs(desktop.film(1)[0] - np.array(NEON[color])) < 8).all(axis=2).sum()

        desktop.launch("play", tmp_path / "a.toml", "--window", "640x480")
        until(lambda: count("life") > 2500 and count("field") > 50_000, "the blinker")
