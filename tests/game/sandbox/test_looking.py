"""The camera and the colors, judged by the pixels."""

import math

import numpy as np
import pygame
import pytest

from game.render.inks import ALIVE, PREVIEW, palette
from game.render.theme import built_in_themes
from tests.driver import play, play_on
from tests.game.shades import live_shades
from tests.worlds import DOT, squares, whole_state


def flat(driver, **settings):
    driver.services.change_settings(glow=False, trails=False, grid=False, motion=False, **settings)
    driver.send(pygame.WINDOWLEAVE)
    driver.frame()
    return driver


def rest(driver):
    driver.send(pygame.WINDOWLEAVE)
    driver.wait(1.5, 0.5)
    assert not driver.board.camera.is_moving


def lit(driver):
    x, y, width, height = driver.board.camera.lens.area
    return (driver.pixels[y : y + height, x : x + width] == driver.services.look.theme["life"]).all(axis=2)


def color_at(driver, square):
    return tuple(driver.surface.get_at(driver.place(square)))[:3]


@pytest.mark.parametrize("edges", ["toroidal", "bounded"])
def test_zoom_keeps_the_square_under_the_pointer(edges):
    driver = play_on(width=150, height=100, edges=edges)
    point = driver.place((35, 60))
    zooms = []
    for notches in (1, 2, 1, -1):
        driver.wheel(point, notches)
        rest(driver)
        assert driver.board.camera.lens.pick(point) == (35, 60)
        zooms.append(driver.board.camera.lens.zoom)
    assert zooms[0] < zooms[1] < zooms[2] > zooms[3]
    driver.keys("0")
    rest(driver)
    assert [len(driver.board.camera.lens.span(axis)) for axis in (0, 1)] == [150, 100]


@pytest.mark.parametrize("edges", ["toroidal", "bounded"])
@pytest.mark.parametrize("notches", [0, 1, 3])
def test_every_pixel_shows_the_square_that_a_press_on_it_picks(edges, notches):
    driver = flat(play_on(width=150, height=70, soup=0.4, edges=edges))
    driver.wheel(driver.place((20, 20)), notches)
    rest(driver)
    driver.mouse(driver.place((20, 20)), (1100, 650), button=pygame.BUTTON_MIDDLE)
    rest(driver)
    lens = driver.board.camera.lens
    x, y, width, height = lens.area
    columns = np.array([lens.pick((x + dx, y))[0] for dx in range(width)])
    rows = np.array([lens.pick((x, y + dy))[1] for dy in range(height)])
    assert np.array_equal(lit(driver), driver.world.alive[np.ix_(rows % 70, columns % 150)])
    assert set(np.unique(columns, return_counts=True)[1][1:-1]) == {lens.zoom}
    assert (columns.min() < 0) == (edges == "toroidal")


@pytest.mark.parametrize(("width", "edges"), [(2001, "bounded"), (2004, "toroidal")])
def test_zoomed_far_out_every_lone_cell_shows(width, edges):
    driver = flat(play_on(width=width, height=1500, edges=edges))
    lone = [(0, 0), (width - 1, 700), (1001, 1499), (333, 334)]
    with driver.board.playback.edit() as world:
        for square in lone:
            world.paint(DOT, *square)
    driver.frame()
    pool = driver.board.camera.lens.pool
    assert pool > 1
    assert {(x, y) for y, x in np.argwhere(lit(driver))} == {(x // pool, y // pool) for x, y in lone}


def test_the_camera_follows_the_cursor_out_of_view():
    driver = play_on(side=100)
    driver.keys("z z z z z z")
    for _ in range(25):
        driver.keys("left")
    rest(driver)
    assert pygame.Rect(driver.board.camera.lens.area).collidepoint(driver.place((25, 50)))


@pytest.mark.parametrize(
    ("automaton", "rules", "colors"),
    [
        ("pivot", {}, {"accepted": "amber", "blocked": "blue", "resting": "coral", "block": "violet"}),
        ("pocket", {"life": "B3/S0123"}, {"carrying": "gold", "neutral": "violet"}),
        ("pocket", {"life": "B3/S0123", "neutral": False}, {"carrying": "gold", "deployed": "cyan"}),
    ],
)
def test_colors_are_those_of_the_rules_and_the_first_match_wins(automaton, rules, colors):
    driver = flat(play_on(automaton, side=80, soup=0.15, edges="bounded", rules=rules))
    driver.click("tab", "story")
    driver.keys("s s s s")
    theme, unmarked, marks = driver.services.look.theme, driver.cells, driver.world.marks()
    shades = live_shades(driver.board.snapshot(), driver.services.look, driver.board.camera.lens)
    for mark, color in colors.items():
        marked = squares(marks[mark]) & unmarked
        assert {color_at(driver, square) for square in marked} == {shades[color]}
        assert f"{marks[mark].count():,}" in driver.texts
        unmarked = unmarked - marked
    assert {color_at(driver, square) for square in unmarked} == {shades["life"]}
    driver.keys("v")
    assert {color_at(driver, square) for square in driver.cells} == {theme["life"]}


@pytest.mark.parametrize("theme", built_in_themes().values(), ids=built_in_themes())
def test_live_and_dead_squares_differ_under_every_mark(theme):
    def luminance(color):
        return np.dot((np.array(color) / 255) ** 2.2, (0.2126, 0.7152, 0.0722)) + 0.05

    inks = palette(theme)
    for live in inks[ALIVE:PREVIEW]:
        for dead in inks[:ALIVE] + inks[PREVIEW + 1 :]:
            assert abs(math.log(luminance(live) / luminance(dead))) > math.log(1.5), (live, dead)


def test_each_switch_of_the_look_changes_the_picture_and_no_cell():
    driver = play_on("pivot", side=48, soup=0.3)
    driver.click("tab", "view")
    driver.keys("s s")
    rest(driver)
    before, board = whole_state(driver.world), driver.surface.subsurface(driver.board.camera.lens.area)
    pictures = {pygame.image.tobytes(board, "RGB")}
    calls = [("toggle_look", name) for name in ("glow", "trails", "grid", "scanlines", "color_view")]
    for call in [*calls, ("theme", 1), ("theme", 1)]:
        driver.click(*call)
        pictures.add(pygame.image.tobytes(board, "RGB"))
    assert len(pictures) == 8
    assert whole_state(driver.world) == before


@pytest.mark.parametrize("source", ["ship", "trio-line"])
def test_motion_shows_on_the_way_and_ends_in_the_same_picture(source):
    moving, cut = play(source), play(source)
    cut.services.change_settings(motion=False)
    for _ in range(2):
        for driver in (moving, cut):
            driver.keys("s")
            driver.frame(0.2)
        assert not np.array_equal(moving.pixels, cut.pixels)
        for driver in (moving, cut):
            driver.frame(1)
        assert np.array_equal(moving.pixels, cut.pixels)
    assert whole_state(moving.world) == whole_state(cut.world)
