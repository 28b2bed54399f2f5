import numpy as np
import pygame
import pytest

import assets
from engine.formats.sources import open_source
from game.board.start import Start
from game.modes.sandbox.mode import Sandbox
from game.render.board import new_surface
from game.render.flashing import FlashGuard
from tests.driver import enter, play
from tests.game.exhibit import flashes
from tests.game.exhibit.shows import built_in, exhibit, playlist, visit
from tests.game.record.films import by_ffmpeg, by_pillow, record

SMALL_WORLD = 'automaton = "life"\n[world]\nwidth = 48\nheight = 48\n[view]\nspeed = 20\n'
STROBES = {
    "field": SMALL_WORLD + '[rules]\nlife = "B012345678/S"',
    "stripes": SMALL_WORLD + f'[rules]\nlife = "B6/S"\n[start]\nrle = "{"48o2$" * 23}48o!"',
}
SOUPS = [name for name in assets.toml_files("openings") if open_source(name).soup is not None]
SCREEN = 480, 360


@pytest.fixture(params=STROBES)
def strobe(request, tmp_path):
    (tmp_path / "strobe.toml").write_text(STROBES[request.param])
    return tmp_path / "strobe.toml"


def running(source, allowed=False, panels=False):
    player = enter(lambda services: Sandbox(services, Start(open_source(source))), SCREEN)
    player.services.display.allows_flashing, player.mode.panels.are_shown = allowed, panels
    player.board.playback.clock.running = True
    player.frame(0)
    return player


def blinking(colors, times, side=90):
    """The pictures of a square that takes the colors in turn, at these milliseconds."""
    for number, time in enumerate(times):
        picture = np.zeros((90, 90, 3), np.uint8)
        picture[:side, :side] = colors[number % len(colors)]
        yield time, picture


def guarded(timed_frames):
    guard, surface = FlashGuard(), new_surface((90, 90))
    for time, picture in timed_frames:
        pygame.surfarray.blit_array(surface, picture)
        guard.now = time / 1000
        guard.filter(surface, (0, 0, 90, 90))
        yield time, pygame.surfarray.array3d(surface)


BLACK, WHITE, RED = (0, 0, 0), (255, 255, 255), (150, 0, 0)  # that red has under a tenth of the luminance


@pytest.mark.parametrize(
    ("colors", "rate", "side", "wanted"),
    [
        ((BLACK, WHITE), 6, 90, 3),
        ((BLACK, WHITE), 7, 90, 3.5),
        ((BLACK, WHITE), 20, 15, 10),
        ((BLACK, WHITE), 20, 14, 0),
        ((BLACK, (80, 80, 80)), 20, 90, 0),
        ((BLACK, RED), 20, 90, 10),
        ((BLACK, (0, 0, 255)), 20, 90, 0),
    ],
)
def test_the_checker_counts_and_the_guard_touches_only_what_is_over_the_limit(colors, rate, side, wanted):
    raw = list(blinking(colors, np.arange(40) * 1000 / rate, side))
    shown = list(guarded(raw))
    assert flashes.most_flashes(raw) == wanted
    assert flashes.most_flashes(shown) <= 3
    assert all(np.array_equal(a, b) for (_, a), (_, b) in zip(raw, shown, strict=True)) == (wanted <= 3)


@pytest.mark.parametrize("seed", range(8))
def test_the_guard_holds_through_any_changes_of_pace(seed):
    dice = np.random.default_rng(seed)
    holds = np.concatenate(
        [[dice.choice([1, 4, 9, 10, 10, 11, 30])] * dice.integers(3, 14) for _ in range(8)]
    )
    colors = [(BLACK, WHITE)[n % 2] for n, hold in enumerate(holds) for _ in range(hold)]
    raw = list(blinking(colors, np.arange(len(colors)) * 1000 / 60))
    assert flashes.most_flashes(guarded(raw)) <= 3 < flashes.most_flashes(raw)


def test_a_strobe_on_screen_is_smoothed_and_the_simulation_left_alone(strobe):
    free, safe = running(strobe, allowed=True), running(strobe)
    assert flashes.on_screen(safe, 1.5) <= 3 < flashes.on_screen(free, 1.5)
    assert safe.world.generation == free.world.generation >= 29
    assert np.array_equal(safe.world.alive, free.world.alive)
    for player in (free, safe):
        player.keys("p")
        player.wait(2.5, step=0.1)
    assert np.array_equal(safe.pixels, free.pixels)


def test_a_strobe_stays_smooth_while_the_view_zooms(strobe):
    player = running(strobe, panels=True)
    assert (
        flashes.on_screen(player, 2, lambda n: n % 20 or player.run((("fit", "zoom_in")[n % 40 > 0],))) <= 3
    )


def test_the_recorders_preview_is_smoothed(strobe):
    player = running(strobe, panels=True)
    player.keys("g")
    assert flashes.on_screen(player, 1.5) <= 3
    assert player.services.display.guard.is_smoothing


def test_a_visitor_cannot_make_it_flash(strobe, tmp_path):
    shown = playlist(tmp_path, '[[scene]]\nopening = "strobe.toml"')
    assert flashes.on_screen(exhibit(shown, SCREEN), 2) <= 3
    player = visit(shown, size=(1280, 720))
    assert not player.run(("toggle_flash_guard",))
    player.keys("i p")  # the magnifier is a second picture of the board
    assert flashes.on_screen(player, 0.6) <= 3
    assert player.services.display.guard.is_smoothing


@pytest.mark.parametrize(
    "options",
    [
        "--generations 24",
        "--loop",
        "--generations 3",
        "--generations 99 --speed 150",
        "--loop --style arcade --title",
    ],
)
def test_a_strobe_in_a_recording_is_slowed_and_it_says_so(strobe, tmp_path, options):
    path, said = record(tmp_path, strobe, f"{options} --scale 4 --allow-flashing")
    assert flashes.in_a_gif(*by_pillow(path)) > 3
    assert "Slowed" not in said
    path, said = record(tmp_path, strobe, f"{options} --scale 4")
    assert 1 <= flashes.in_a_gif(*by_pillow(path)) <= 3
    assert "Slowed to" in said


def test_a_video_is_slowed_too(strobe, tmp_path, need):
    need("ffmpeg")
    frames = by_ffmpeg(record(tmp_path, strobe, "--generations 4 --scale 4", "a.mp4")[0], (192, 192, 3))
    assert 1 <= flashes.in_a_gif(frames, [20] * len(frames)) <= 3


def test_a_red_strobe_in_a_recording_is_slowed(tmp_path, home):
    neon = assets.toml_files("themes")["neon"].read_text()
    (home / "themes").mkdir(parents=True)
    (home / "themes/red.toml").write_text(neon.replace("#6ff0b0", "#960000"))
    (tmp_path / "a.toml").write_text(STROBES["field"])
    path, said = record(tmp_path, tmp_path / "a.toml", "--theme red --generations 20 --scale 1")
    frames, delays = by_pillow(path)
    assert (frames[1] == RED).all()
    assert flashes.in_a_gif(frames, delays) <= 3
    assert "Slowed" in said


def test_motion_that_flashes_is_left_out(tmp_path):
    path, said = record(tmp_path, "relay", "--style arcade --crop 7,3,2,2 --generations 6 --speed 3")
    frames, delays = by_pillow(path)
    assert "Slowed" in said
    assert len(frames) <= 6
    assert sum(delays) < 12_000


@pytest.mark.parametrize("soup", SOUPS)
def test_built_in_soups_are_recorded_untouched(tmp_path, soup):
    for options in ("--generations 60 --scale 1", "--generations 20 --scale 2 --style arcade"):
        safe = record(tmp_path, soup, options)[0].read_bytes()
        assert safe == record(tmp_path, soup, f"{options} --allow-flashing")[0].read_bytes()


@pytest.mark.parametrize("soup", SOUPS)
def test_built_in_soups_are_shown_untouched(soup):
    player = play(soup)
    player.keys("p")
    for _ in range(45):
        player.frame(1 / 15)
        assert not player.services.display.guard.is_smoothing


def test_the_built_in_show_needs_no_smoothing():
    smoothed = set()
    for number, scene in enumerate(built_in().scenes):
        player = exhibit(size=(640, 360), first_scene=number)
        for _ in range(100):
            player.frame(1 / 25)
            smoothed |= {scene.entry.opening} if player.services.display.guard.is_smoothing else set()
    assert not smoothed
