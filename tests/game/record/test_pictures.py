from functools import partial

import numpy as np
import pygame
import pytest

import engine
from engine.formats.sources import open_source
from game.record.film import Film
from game.record.options import Options
from game.record.recorder import record as record_take
from game.record.takes import OpeningTake
from game.render.theme import built_in_themes
from tests.game.cli.commands import pattern
from tests.game.record.films import (
    NEON,
    by_ffmpeg,
    by_pillow,
    flat_picture,
    lit,
    record,
    run_of,
    without_repeats,
)

GLIDER = "bo$2bo$3o!"


@pytest.mark.parametrize("style", ["clean", "plain"])
@pytest.mark.parametrize(
    ("source", "edges", "scale"), [("pivot", "bounded", 3), ("reef", "toroidal", 2), ("life", "toroidal", 1)]
)
def test_flat_styles_are_the_engines_state_to_both_decoders(tmp_path, need, style, source, edges, scale):
    need("ffmpeg")
    options = f"--size 67x41 --edges {edges} --generations 40 --scale {scale} --style {style}"
    path, _ = record(tmp_path, source, options)
    look = partial(flat_picture, scale=scale, colors=style == "clean")
    wanted = run_of(engine.load(source, size=(67, 41), edges=edges), 40, look)
    assert np.array_equal(by_pillow(path)[0], wanted)
    assert np.array_equal(by_ffmpeg(path, wanted.shape), wanted)


@pytest.mark.parametrize("theme", built_in_themes())
@pytest.mark.parametrize("source", ["pivot", "reef"])
def test_captions_leave_the_board_exact(tmp_path, theme, source):
    options = (
        f"--size 60x40 --edges bounded --generations 8 --scale 5 --theme {theme} --title --counter --legend"
    )
    frames, _ = by_pillow(record(tmp_path, source, options)[0])
    look = partial(flat_picture, scale=5, theme=built_in_themes()[theme])
    wanted = run_of(engine.load(source, size=(60, 40), edges="bounded"), 8, look)
    assert np.array_equal(frames[:, 24:224], wanted)
    assert len({frame[:24].tobytes() for frame in frames}) == 8  # the counter
    assert len(np.unique(frames[0, 224:].reshape(-1, 3), axis=0)) > 4  # the legend


@pytest.mark.parametrize(
    ("source", "slow_motion", "options"),
    [
        ("ship", False, {"style": "arcade"}),
        ("relay", False, {"style": "arcade", "title": "Relay", "legend": True}),
        ("blue-edge", False, {"overlays": frozenset({"claims", "resting", "blocks", "actions"})}),
        ("relay", False, {"overlays": frozenset({"headings", "intake", "releases", "timers"})}),
        ("ship", True, {"style": "arcade", "counter": True}),
    ],
)
def test_other_styles_are_the_renderers_picture_in_one_palette(tmp_path, need, source, slow_motion, options):
    need("ffmpeg")
    take = OpeningTake(open_source(source), 3, 2, slow_motion)
    options = Options(theme=NEON, scale=12, allow_flashing=True, **options)
    record_take(take, options, tmp_path / "a.gif")
    frames, delays = by_pillow(tmp_path / "a.gif")
    assert np.array_equal(by_ffmpeg(tmp_path / "a.gif", frames.shape), frames)
    film, ends = Film(take, options), np.cumsum(delays) / 1000
    palette = np.array(film.palette)
    for shot, time in film.shots():
        drawn = pygame.surfarray.array3d(film.draw(shot.snapshot, time)).swapaxes(0, 1)
        shown = frames[np.searchsorted(ends, time + shot.seconds / 2)]
        pairs = np.unique(np.ascontiguousarray(np.dstack([drawn, shown])).view("V6"))
        drawn, shown = np.hsplit(pairs.view(np.uint8).reshape(-1, 6).astype(int), 2)
        assert len(np.unique(drawn, axis=0)) == len(pairs)  # no dither
        assert set(map(tuple, shown.tolist())) <= set(film.palette)
        nearest = np.linalg.norm(drawn[:, None] - palette, axis=2).min(axis=1)
        # Pillow looks colors up by their top six bits, which moves each by up to 3 in each channel.
        assert (np.linalg.norm(drawn - shown, axis=1) <= nearest + 2 * np.sqrt(27)).all()


@pytest.mark.parametrize(
    ("source", "overlay"),
    [("blue-edge", name) for name in ("claims", "resting", "blocks", "actions")]
    + [("relay", name) for name in ("headings", "intake", "releases", "timers")],
)
def test_each_overlay_shows(tmp_path, source, overlay):
    options = "--generations 6 --scale 12 --speed 2"
    bare, _ = by_pillow(record(tmp_path, source, options)[0])
    marked, _ = by_pillow(record(tmp_path, source, f"{options} --overlay {overlay}")[0])
    assert bare.shape[1:] == marked.shape[1:]
    assert not np.array_equal(bare, marked)


def test_large_clean_cells_have_gaps_and_show_their_state_and_plain_ones_stay_exact(tmp_path):
    world = engine.load("relay")
    frame = by_pillow(record(tmp_path, "relay", "--generations 1 --scale 20")[0])[0][0]
    cells = frame.reshape(19, 20, 19, 20, 3).swapaxes(1, 2)[world.alive]
    assert cells[:, 0].max() < 30 and len({cell.tobytes() for cell in cells}) > 8
    frame = by_pillow(record(tmp_path, "relay", "--generations 1 --scale 20 --style plain")[0])[0][0]
    assert np.array_equal(frame, flat_picture(world, 20, colors=False))


@pytest.mark.parametrize("scale", [1, 8])
def test_the_whole_rule_is_shown_however_narrow_the_picture(tmp_path, scale):
    rule = "pivot/B3/S23/live=03/actions=ARLRLRUR"
    options = f"--soup 0 --size 60x60 --generations 1 --scale {scale} --show-rule --rule {rule}"
    one, other = (by_pillow(record(tmp_path, "pivot", options + last)[0])[0] for last in "HV")
    assert not np.array_equal(one, other)


def test_arcade_shows_the_motion_between_generations(tmp_path):
    _, delays = by_pillow(record(tmp_path, "ship", "--style arcade --generations 4 --speed 2 --scale 10")[0])
    assert len(delays) > 20
    assert sum(delays) == 2000


@pytest.mark.parametrize(("source", "phases"), [("ship", 4), ("trio-line", 5)])
def test_slow_motion_shows_each_phases_field(tmp_path, source, phases):
    options = "--slow-motion --generations 2 --speed 2 --style plain --scale 2"
    frames, delays = by_pillow(record(tmp_path, source, options)[0])
    assert delays == [500] * 2 * (phases + 1)
    world = engine.load(source)
    wanted = run_of(world, 2, lambda w: [w.alive, *(p.field.to_array() for p in w.phases(w.forecast()))])
    unmarked = [n for n in range(len(frames)) if n % (phases + 1) < 3]  # later ones have arrows on them
    assert np.array_equal(lit(frames[unmarked, 24:], 2), np.concatenate(wanted)[unmarked])


@pytest.mark.parametrize("corner", [(10, 20), (150, 155), (999999999, 0)])
def test_a_crop_shows_those_squares_even_across_the_seam(tmp_path, corner):
    frames, _ = by_pillow(
        record(tmp_path, "pivot", "--crop {},{},30,20 --scale 1 --generations 4".format(*corner))[0]
    )
    whole = run_of(engine.load("pivot"), 4, partial(flat_picture, across=20))
    assert np.array_equal(frames, np.roll(whole, np.negative(corner), (2, 1))[:, :20, :30])


def test_the_view_is_the_openings_camera(tmp_path):
    file = tmp_path / "a.toml"
    file.write_text('automaton = "life"\n[view]\ncenter = [30, 50]\nspan = 20\n[start]\nsoup = 0.4')
    frames, _ = by_pillow(record(tmp_path, file, "--crop view --scale 1 --generations 1")[0])
    assert np.array_equal(lit(frames[0]), engine.load(file).alive[40:60, 20:40])


def test_the_action_is_all_that_changes(tmp_path):
    file = pattern(tmp_path, "2o$2o30$30bo$31bo$29b3o!", "B3/S23:T100,100")
    frames, _ = by_pillow(record(tmp_path, file, "--crop action --scale 1 --generations 40")[0])
    assert max(frames.shape[1:3]) < 25
    assert lit(frames).sum(axis=(1, 2)).tolist() == [5] * 40  # the glider, and not the block


@pytest.mark.parametrize("options", ["--generations 400", "--loop", "--generations 60 --edges bounded"])
def test_the_camera_follows_a_ship_even_across_the_seam(tmp_path, options):
    file = pattern(tmp_path, GLIDER, "B3/S23:T60,60")
    frames, _ = by_pillow(record(tmp_path, file, f"--crop follow --scale 1 {options}")[0])
    assert len(frames) >= (4 if options == "--loop" else 60)
    assert frames.shape[1] < 25
    assert set(lit(frames)[:, 6:-6, 6:-6].sum(axis=(1, 2))) == {5}


@pytest.mark.parametrize("crop", ["action", "follow", "view"])
def test_an_empty_world_can_be_framed(tmp_path, crop):
    frames, delays = by_pillow(
        record(tmp_path, "life", f"--soup 0 --scale 4 --crop {crop} --generations 12")[0]
    )
    assert delays == [1000]
    assert (frames == NEON["field"]).all()


def test_a_dying_run_merges_and_keeps_its_time(tmp_path):
    file = pattern(tmp_path, "o$bo$2bo$3bo!")
    frames, delays = by_pillow(record(tmp_path, file, "--generations 50 --speed 10 --scale 1")[0])
    assert np.array_equal(frames, without_repeats(run_of(engine.load(file), 50)))
    assert delays == [100, 100, 4800]


@pytest.mark.parametrize("speed", [0.1, 1, 3, 7, 12, 29.97, 30, 45, 49, 50, 51, 60, 120, 1000, 1e6])
def test_the_length_is_right_and_no_delay_too_short_for_a_browser(tmp_path, speed):
    options = f"--size 40x40 --scale 1 --generations 90 --speed {speed} --allow-flashing"
    frames, delays = by_pillow(record(tmp_path, "pocket", options)[0])
    assert min(delays) >= 20
    assert abs(sum(delays) - max(40, 90_000 / speed)) <= 5
    assert len(frames) == max(2, min(90, int(90 / speed * 50)))
    run = run_of(engine.load("pocket", size=(40, 40)), 90)
    shown = [(run == frame).all(axis=(1, 2, 3)).nonzero()[0][0] for frame in frames]
    late = np.arange(len(frames)) * 90 // len(frames) - shown
    held_back = 3 * (speed > 50)  # so that skipping hides no cycle
    assert shown == [0, 1] or 0 <= late.min() <= late.max() <= held_back


def test_a_delay_longer_than_a_gif_can_say_is_split(tmp_path):
    file = pattern(tmp_path, "2o$2o!")
    frames, delays = by_pillow(record(tmp_path, file, "--generations 200 --speed 0.1 --scale 3")[0])
    assert (len(delays), sum(delays)) == (4, 2_000_000)
    assert (frames == flat_picture(engine.load(file), 3)).all()


def test_the_default_is_ten_seconds_even_for_an_opening_at_full_speed(tmp_path):
    file = tmp_path / "a.toml"
    file.write_text('automaton = "life"\n[world]\nwidth = 8\nheight = 8\n[view]\nspeed = 1000000')
    assert sum(by_pillow(record(tmp_path, file)[0])[1]) == 10_000
