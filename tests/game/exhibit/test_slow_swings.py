"""Flashes are counted from peak to valley, however many frames that takes."""

import numpy as np
import pygame
import pytest

from engine import Opening
from game.board.budget import Budget
from game.board.playback import Playback
from game.render.board import draw_board, new_surface
from game.render.flashing import FlashGuard
from game.render.lens import Lens
from game.render.theme import Look, built_in_themes
from tests.game.exhibit import flashes
from tests.game.exhibit.test_flashing import guarded
from tests.game.record.films import by_pillow, record
from tests.xvfb import Desktop, until

STROBE = 'automaton = "life"\n[world]\nwidth = 16\nheight = 16\n[rules]\nlife = "B0/S"\n[view]\nspeed = 8'
EVEN, UNEVEN = np.ones((90, 1)), np.linspace(0.3, 1, 90)[:, None]


def sine(hertz, amplitude, middle=0.5, rate=60, lag=0):
    """Of luminance, over a grey picture. Each column is `lag` of a cycle behind the last."""
    for time in np.arange(round(1.5 * rate)) / rate:
        light = middle + amplitude * np.sin(2 * np.pi * (hertz * time - lag * np.arange(90)))
        grey = np.round(255 * (1.055 * light ** (1 / 2.4) - 0.055)).astype(np.uint8)
        yield 1000 * time, np.dstack([grey] * 3)


@pytest.mark.parametrize(
    ("wave", "wanted"),
    [
        ((4, 0.45 * EVEN), 4),
        ((4, 0.45 * EVEN, 0.5, 144), 4),
        ((5, 0.06 * EVEN), 5),
        ((4, 0.2 * UNEVEN, 0.5, 144), 4),  # its pixels pass a tenth in different frames
        ((5, 0.3 * EVEN, 0.5, 144, 1 / 90), 5),  # a wave that travels
        ((2.5, 0.45 * EVEN), 3),
        ((5, 0.045 * EVEN), 0),
        ((5, 0.08 * EVEN, 0.9), 0),  # its valleys are too bright to count
    ],
)
def test_a_sine_is_counted_and_smoothed_only_if_it_is_over_the_limit(wave, wanted):
    raw = list(sine(*wave))
    shown = list(guarded(raw))
    assert flashes.most_flashes(raw) == pytest.approx(wanted, abs=0.5 * bool(wanted))
    assert flashes.most_flashes(shown) <= 3
    assert all(np.array_equal(a, b) for (_, a), (_, b) in zip(raw, shown, strict=True)) == (wanted <= 3)


@pytest.mark.parametrize("color", [(255, 255, 255), (255, 0, 0)])
@pytest.mark.parametrize("lit", [4, 8, 12])
def test_the_slowest_strobe_that_is_smoothed_comes_to_rest(color, lit):
    raw = ((n * 20, np.full((90, 90, 3), color, np.uint8) * (n % 16 < lit)) for n in range(420))
    assert flashes.most_flashes(frame for frame in guarded(raw) if frame[0] > 7000) <= 0.5  # it still settles


@pytest.mark.parametrize("trails", [False, True])
@pytest.mark.parametrize("theme", built_in_themes())
def test_every_theme_at_every_speed_and_frame_rate(theme, trails):
    look, surface = Look(built_in_themes()[theme], trails=trails), new_surface((24, 24))

    def frames(speed, rate, guard):
        run = Playback(Opening("life", {"life": "B0/S"}, 8, 8).world(), Budget())
        run.clock.running, run.clock.speed = True, speed
        for number in range(3 * rate if guard else rate):
            run.update(1 / rate)
            draw_board(surface, Lens((0, 0, 24, 24), 6, (0, 0)), run.snapshot(), look)
            if guard:
                guard.now = number / rate
                guard.filter(surface, (0, 0, 24, 24))
            yield 1000 * number / rate, pygame.surfarray.array3d(surface)

    assert flashes.most_flashes(frames(12, 60, None)) > 3
    for speed in (4, 6, 7, 8, 12, 30, 120):
        for rate in (20, 60, 144):
            assert flashes.most_flashes(frames(speed, rate, FlashGuard())) <= 3, (speed, rate)


@pytest.mark.parametrize("style", ["clean", "arcade"])
@pytest.mark.parametrize("theme", built_in_themes())
def test_every_theme_in_recordings(tmp_path, theme, style):
    (tmp_path / "a.toml").write_text(STROBE)
    for speed in (6, 7, 8, 30, 100):
        options = f"--theme {theme} --style {style} --speed {speed} --generations {speed} --scale 2"
        assert 1 <= flashes.in_a_gif(*by_pillow(record(tmp_path, tmp_path / "a.toml", options)[0])) <= 3


@pytest.mark.parametrize("allowed", [False, True])
def test_a_film_of_the_real_window(need, home, tmp_path, allowed):
    need("ffmpeg")
    home.mkdir()
    (home / "settings.toml").write_text('theme = "color-safe"')
    (tmp_path / "a.toml").write_text(STROBE)
    with Desktop(need, (480, 360)) as desktop:
        desktop.launch("play", tmp_path / "a.toml", "--window", "480x360", *["--allow-flashing"] * allowed)
        until(
            lambda: (desktop.pixels() == built_in_themes()["color-safe"]["panel"]).all(2).sum() > 1000,
            "a panel",
        )
        desktop.xdotool("key", "p")
        film = desktop.film(120, rate=30)[:, ::3, ::3]
    assert np.ptp(film, axis=0).mean() > 10
    assert (flashes.most_flashes(zip(np.arange(120) * 1000 / 30, film, strict=True)) > 3) == allowed
