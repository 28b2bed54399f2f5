"""What lights up, the one camera, the inspector and the light cone."""

from dataclasses import replace

import numpy as np
import pygame
import pytest

from engine import Opening
from engine.formats.rle import read_rle
from game.modes.compare.pictures import LightCone
from game.ui.widgets import Button
from tests.driver import play, play_on
from tests.game.compare.pairs import (
    SOUP,
    cells,
    color_at,
    drawn,
    place,
    snapshots,
    split,
    squares,
    versus,
    views,
    worlds,
)
from tests.game.exhibit import flashes

GLIDER = read_rle(b"bo$2bo$3o!").cells
SHAPES = (32, 32, "toroidal"), (45, 27, "toroidal"), (19, 60, "bounded"), (32, 32, "open"), (51, 20, "open")


@pytest.mark.parametrize("first", SHAPES)
@pytest.mark.parametrize("second", SHAPES[1:4])
def test_the_lit_squares_are_those_that_differ_with_the_middles_together(first, second):
    a, b = (Opening("life", {}, *shape, **SOUP) for shape in (first, second))
    driver = versus(a, replace(b, seed=6), size=(640, 400))
    driver.keys("s s s")
    dx, dy = b.width // 2 - a.width // 2, b.height // 2 - a.height // 2
    left, right = cells(driver)
    right = {(x - dx, y - dy) for x, y in right}
    for snapshot, (x0, y0), own in zip(snapshots(driver), ((0, 0), (dx, dy)), worlds(driver), strict=True):
        for layer, expected in zip(snapshot.layers, (left - right, right - left), strict=False):
            there = {(x + x0, y + y0) for x, y in expected}
            assert squares(layer.squares) == {square for square in there if own.square(*square) == square}
    assert f"{len(left - right):,}" in driver.texts and f"{len(right - left):,}" in driver.texts


def test_a_cell_that_differs_is_the_brightest_and_shows_as_a_ghost_on_the_other_side():
    driver = split(rle="2o$2o!", side=96)
    driver.mouse(place(driver, 1, (10, 10)))
    driver.hover((0, 0))
    block = min(cells(driver)[0])
    alone, shared, ghost, empty = (
        sum(color_at(driver, *at)) for at in ((1, (10, 10)), (1, block), (0, (10, 10)), (0, (80, 10)))
    )
    assert alone > shared > ghost > empty
    driver.keys("3")
    assert color_at(driver, 0, (10, 10)) == color_at(driver, 0, (80, 10))


def test_one_camera_zooms_and_pans_both_from_either_board():
    small, large = (Opening("life", width=side, height=side, cells=GLIDER) for side in (40, 65))
    driver = versus(small, large)
    point = place(driver, 1, (33, 31))
    driver.wheel(point, 3)
    driver.wait(1)
    left, right = (view.lens for view in views(driver))
    assert left.zoom == right.zoom > 10 and right.pick(point) == (33, 31)
    driver.mouse(point, (point[0] + 30, point[1] - 20), button=2)
    (ax, ay), (bx, by) = place(driver, 0, (20, 20)), place(driver, 1, (32, 32))
    assert ay == by and (ax, ay) != left.middle_of((20, 20), worlds(driver)[0].field.grid)
    driver.mouse((ax, ay))
    driver.mouse((bx, by))
    assert driver.mode.pair.difference.counts == [0, 0] and len(cells(driver)[0]) != 5


def test_the_camera_follows_the_cells_of_both_on_the_endless_plane():
    a, b = (Opening("life", edges="open", cells=ship) for ship in (GLIDER, GLIDER[::-1, ::-1]))
    driver = versus(a, b, size=(800, 500))
    driver.keys("equals " * 6 + "p")
    driver.wait(1.5)
    driver.keys("p")
    driver.wait(1.5)
    for view, world in zip(views(driver), worlds(driver), strict=True):
        assert world.generation > 500 and view.lens.region.margin_around(world.field.extent()) >= 0


def test_the_inspector_gives_the_account_of_both_sides():
    driver = split(rle="3o!")
    driver.click("tab", "rules")
    driver.click("toggle_count", "birth", 3)
    x, y = sorted(cells(driver)[0])[1]
    driver.keys("i")
    driver.mouse(place(driver, 0, (x, y - 1)))
    assert {"is born: 3 is a birth count", "stays empty: 3 is not a birth count"} <= set(driver.texts)
    assert [view.cursor for view in views(driver)] == [(x, y - 1)] * 2


def test_flipping_one_cell_shows_a_difference_that_spreads_no_faster_than_light():
    driver = play_on("life", side=96, **SOUP)
    driver.keys("shift+w")
    x, y = driver.board.cursor
    for _ in range(8):
        a, b = cells(driver)
        assert max(max(abs(u - x), abs(v - y)) for u, v in a ^ b) <= driver.world.generation
        driver.wait(0.5, 0.25)
    assert len(a ^ b) > 30
    left, top, width, height = drawn(driver, LightCone).box
    picture = driver.pixels[top : top + height, left : left + width].astype(int)
    lit = (picture[..., 0] > picture[..., 2] + 20).sum(axis=1)
    assert 0 < lit[: height // 10].max() < lit[-height // 4 :].max() / 3


def test_the_cell_under_the_cursor_is_the_one_flipped_and_undo_takes_the_cone_away():
    driver = play_on("life", "2o$2o!")
    driver.keys("left left left left")
    square = driver.board.cursor
    driver.run(("speed", 0))
    driver.keys("shift+w")
    a, b = cells(driver)
    assert a ^ b == {square}
    driver.keys("ctrl+z")
    assert not any(isinstance(widget, LightCone) for widget in driver.widgets)


@pytest.mark.parametrize("size", [(1024, 600), (1920, 1080), (600, 1024), (1080, 1920), (400, 300)])
def test_the_boards_and_buttons_fit_any_screen_without_overlap(size):
    driver = play("pocket", size)
    driver.keys("shift+w")
    boxes = [pygame.Rect(view.box) for view in views(driver)]
    assert boxes[0].size == boxes[1].size and (min(boxes[0].size) >= 160 or min(size) < 600)
    boxes += [widget.reach for widget in driver.widgets if isinstance(widget, Button) and widget.reach]
    for box in boxes:
        assert driver.surface.get_rect().contains(box) and len(box.collidelistall(boxes)) == 1


def test_what_is_repainted_is_what_a_whole_picture_would_be():
    driver = versus(*(Opening("life", width=side, height=side, **SOUP) for side in (40, 65)))
    driver.keys("z s s x x shift+w")
    driver.wait(0.5)
    partly = driver.pixels
    driver.send(pygame.WINDOWEXPOSED)
    driver.surface.fill("white")
    driver.app.draw(driver.surface)
    assert np.array_equal(partly, driver.pixels)


@pytest.mark.parametrize("rule", ["B012345678/S", "B/S"])
def test_two_boards_keep_within_the_flash_limit(rule):
    strobe = Opening("life", {"life": "B012345678/S"}, 24, 24)
    free, safe = (versus(strobe, replace(strobe, settings={"life": rule}), size=(320, 200)) for _ in range(2))
    free.services.display.allows_flashing = True
    for driver in (free, safe):
        driver.keys("h equals p")
    assert flashes.on_screen(safe, 1.3) <= 3 < flashes.on_screen(free, 1.3)


def test_the_objects_of_both_sides_are_labelled():
    driver = split(rle="bo$2bo$3o!")
    driver.keys("l")
    assert [text.lower() for text in driver.texts].count("glider") == 2
