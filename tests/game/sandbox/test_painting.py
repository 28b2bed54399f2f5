import numpy as np
import pygame
import pytest

from engine import Piece
from engine.formats.rle import read_rle
from game.board.brushes import stamps
from tests.driver import play, play_on
from tests.worlds import squares, whole_state

GLIDER = "bo$2bo$3o!"


def box(xs, ys):
    return {(x, y) for x in xs for y in ys}


def with_tool(tool, automaton="life", **opening):
    driver = play_on(automaton, **opening)
    driver.click("tool", tool)
    return driver


def test_the_pen_toggles_on_a_click_and_never_erases_on_a_drag():
    driver = play_on()
    driver.drag((3, 4))
    assert driver.cells == {(3, 4)}
    driver.drag((3, 4), (9, 4), (3, 4), (9, 4))
    assert driver.cells == box(range(3, 10), [4])
    driver.drag((5, 4))
    assert driver.cells == box(range(3, 10), [4]) - {(5, 4)}
    driver.drag((0, 4), (20, 4), button=pygame.BUTTON_RIGHT)
    assert not driver.cells


def test_a_stroke_within_one_frame_has_no_gaps():
    driver = play_on()
    driver.send(pygame.MOUSEBUTTONDOWN, pos=driver.place((1, 1)), button=1)
    driver.send(pygame.MOUSEMOTION, pos=driver.place((25, 25)))
    driver.send(pygame.MOUSEBUTTONUP, pos=driver.place((25, 2)), button=1)
    assert driver.cells == {(n, n) for n in range(1, 26)} | box([25], range(2, 26))


def test_a_torus_goes_on_past_its_edge_and_can_be_painted_there():
    driver = play_on()
    driver.click("tool", "line")
    (x, y), zoom = driver.place((30, 5)), driver.board.camera.lens.zoom
    driver.mouse((x, y), (x + 4 * zoom, y))
    assert driver.cells == box([30, 31, 0, 1, 2], [5])
    driver.hover((0, 0))
    cell, repeat, empty = (driver.surface.get_at((x + way * zoom, y)).g for way in (0, 3, 6))
    assert cell > repeat > empty + 20


def test_a_stroke_that_leaves_the_board_stops_at_its_edge():
    driver = play_on(edges="bounded")
    driver.mouse(driver.place((28, 5)), (1279, driver.place((28, 5))[1]))
    assert driver.cells == box(range(28, 32), [5])


@pytest.mark.parametrize(
    ("tool", "path", "expected"),
    [
        ("square", [(10, 10)], box(range(8, 13), range(8, 13))),
        ("round", [(10, 10)], box(range(8, 13), range(8, 13)) - box([8, 12], [8, 12])),
        ("square", [(0, 0)], box([30, 31, 0, 1, 2], [30, 31, 0, 1, 2])),
        ("line", [(2, 2), (20, 3), (6, 6)], {(n, n) for n in range(2, 7)}),
        ("rectangle", [(6, 5), (20, 20), (2, 2)], box(range(2, 7), range(2, 6)) - box([3, 4, 5], [3, 4])),
        ("pan", [(2, 2), (9, 9)], set()),
        ("select", [(2, 2), (9, 9)], set()),
    ],
)
def test_what_each_tool_covers(tool, path, expected):
    driver = with_tool(tool)
    driver.drag(*path)
    assert driver.cells == expected


def test_the_eraser_and_its_size():
    driver = with_tool("eraser", soup=1.0)
    driver.slide("brush_size", 0)
    driver.keys("period")
    driver.drag((5, 5), (9, 5))
    assert box(range(32), range(32)) - driver.cells == box(range(4, 10), [4, 5])


@pytest.mark.parametrize("density", [0.1, 0.7])
def test_the_spray_keeps_its_density_however_often_it_is_retraced(density):
    driver = with_tool("spray")
    driver.slide("brush_size", 1)
    driver.slide("spray_density", density)
    driver.board.painter.kit.size = 17
    driver.drag(*[(10, 16), (22, 16)] * 4)
    assert driver.world.alive[11:22, 8:25].mean() == pytest.approx(density, abs=0.12)


@pytest.mark.parametrize("tool", ["pen", "round", "spray", "compass"])
def test_the_preview_is_what_a_click_paints(tool):
    driver = with_tool(tool, "pocket")
    driver.keys("y")
    for _ in range(2):
        driver.hover(driver.place((5, 9)))
        preview, before = squares(driver.snapshot.preview), driver.cells
        assert preview
        driver.drag((5, 9))
        assert driver.cells == before | preview or (tool == "pen" and not driver.cells)


@pytest.mark.parametrize("side", [32, 33])
def test_symmetry_mirrors_cells_and_compass_headings(side):
    driver = with_tool("compass", "pocket", side=side)
    driver.click("heading", 1)
    driver.click("symmetry", "two mirrors")
    driver.drag((2, 5))
    far_x, far_y = side - 3, side - 6
    assert {(cell["x"], cell["y"]): cell["heading"] for cell in driver.world.cell_records()} == {
        (2, 5): "NE",
        (far_x, 5): "NW",
        (2, far_y): "SE",
        (far_x, far_y): "SW",
    }


def test_every_stamp_lands_whole():
    driver = play_on()
    driver.settle()
    for name, stamp in driver.board.stamps.items():
        cells = stamp.cells
        driver.keys("delete")
        driver.click("stamp", name)
        driver.drag((16, 16))
        top, left = 16 - np.array(cells.shape) // 2
        assert driver.cells == {(left + x, top + y) for y, x in np.argwhere(cells)}


def test_turning_a_stamp_by_key_keeps_its_preview_under_the_mouse():
    driver = play_on()
    driver.settle()
    driver.click("stamp", "Glider")
    driver.hover(driver.place((10, 10)))
    driver.keys("t shift+t")
    preview = squares(driver.snapshot.preview)
    driver.drag((10, 10))
    assert np.array_equal(driver.world.alive[9:12, 9:12], driver.board.stamps["Glider"].cells.T)
    assert preview == driver.cells


def test_cut_and_paste():
    driver = with_tool("select", rle=GLIDER)
    glider = driver.cells
    driver.drag((14, 14), (20, 20))
    driver.keys("ctrl+x")
    assert not driver.cells
    assert np.array_equal(read_rle(pygame.scrap.get_text().encode()).cells, stamps()["Glider"].cells)
    driver.keys("ctrl+v")
    driver.drag((6, 26))
    assert driver.cells == {(x - 10, y + 10) for x, y in glider}


def test_a_selection_may_cross_the_seam_and_a_click_drops_it():
    driver = with_tool("select", rle=GLIDER, at=(31, 31))
    driver.board.cursor = 30, 30
    driver.keys("enter" + " right down" * 4 + " enter ctrl+c")
    assert np.array_equal(read_rle(pygame.scrap.get_text().encode()).cells, stamps()["Glider"].cells)
    driver.drag((9, 9))
    assert driver.board.painter.selection is None


def test_the_cursor_toggles_and_draws_while_enter_is_held():
    driver = play_on()
    driver.keys("enter right enter enter")
    assert driver.cells == {(16, 16)}
    key = driver.key_down("enter")
    driver.keys("down down")
    driver.send(pygame.KEYUP, key=key)
    assert driver.cells == {(16, 16)} | box([17], [16, 17, 18])


def test_a_stroke_holds_a_running_world_until_the_hand_lifts():
    driver = play_on()
    driver.keys("p")
    driver.drag((2, 2), (12, 2), lift=False)
    driver.wait(0.5, 0.1)
    assert driver.cells == box(range(2, 13), [2])
    held_at = driver.world.generation
    driver.send(pygame.WINDOWFOCUSLOST)
    driver.wait(0.5, 0.1)
    assert driver.world.generation > held_at


EDITS = {
    "stroke": lambda driver: driver.drag((2, 2), (20, 9), (4, 30)),
    "erase": lambda driver: driver.drag((0, 0), (31, 31), (31, 0), button=3),
    "clear": lambda driver: driver.keys("delete"),
    "cut": lambda driver: driver.keys("ctrl+a ctrl+x"),
    "soup": lambda driver: driver.keys("n"),
    "reset": lambda driver: driver.keys("r"),
    "load": lambda driver: driver.keys("pagedown"),
    "preset": lambda driver: driver.keys("k"),
    "dice": lambda driver: driver.keys("d"),
    "chip": lambda driver: driver.click("toggle_count", "birth", 1),
    "switch": lambda driver: driver.click("toggle_setting", "immunity"),
    "slider": lambda driver: driver.slide("set_setting", 0.2, 0.5, 0.9),
    "edges": lambda driver: driver.click("edges", "bounded"),
    "automaton": lambda driver: driver.click("automaton", "pivot"),
    "size": lambda driver: (driver.click("ask_size"), driver.fill_in("12", "40")),
    "seed": lambda driver: (driver.click("ask_seed"), driver.fill_in("77")),
}


@pytest.mark.parametrize("edit", EDITS)
def test_one_undo_returns_to_the_moment_before_an_edit(edit):
    driver = play_on("pocket", soup=0.15, rules={"life": "B3/S0123"})
    driver.click("tab", "rules")
    driver.keys("s s s s")
    before = whole_state(driver.world)
    EDITS[edit](driver)
    assert whole_state(driver.world) != before
    driver.keys("s s")
    after = whole_state(driver.world)
    driver.keys("ctrl+z")
    assert whole_state(driver.world) == before
    assert not driver.board.playback.history.past
    driver.keys("ctrl+y")
    assert whole_state(driver.world) == after


def test_redo_in_mid_stroke_only_ends_the_stroke():
    driver = play_on()
    driver.keys("enter ctrl+z")
    driver.drag((2, 2), lift=False)
    driver.keys("ctrl+y")
    assert driver.cells == {(2, 2)}


def test_two_drags_of_a_slider_undo_apart():
    driver = play("pocket")
    driver.click("tab", "rules")
    driver.slide("set_setting", 0.5, 0)
    driver.slide("set_setting", 0.5, 1)
    driver.keys("ctrl+z")
    assert driver.world.rules.neutral_turns == 0


def test_a_stroke_that_changes_nothing_costs_neither_the_future_nor_redo():
    driver = play_on(rle=GLIDER)
    driver.keys("s s shift+s")
    driver.drag((1, 1))
    driver.keys("ctrl+z")
    driver.drag((1, 1), (5, 1), button=3)
    assert driver.board.playback.timeline.latest == 2
    driver.keys("ctrl+y")
    assert (1, 1) in driver.cells


def test_reset_returns_to_what_was_drawn_after_a_clear_in_mid_run():
    driver = play_on(soup=0.3)
    driver.keys("s s s delete")
    driver.drag((3, 3), (9, 3))
    driver.keys("s s r")
    assert driver.cells == box(range(3, 10), [3])


@pytest.mark.parametrize("turns", [0, 1, 3])
def test_cut_and_paste_keep_headings_timers_and_pockets(turns):
    driver = play_on("pocket", soup=0.1, rules={"life": "B3/S0123"}, edges="bounded")
    driver.keys("s " * 12)
    piece = Piece.cut(driver.world, 0, 0, 32, 32).trimmed()
    assert driver.world.stored
    driver.keys("ctrl+a ctrl+x s ctrl+v" + " t" * turns)
    driver.drag((16, 16))
    assert Piece.cut(driver.world, 0, 0, 32, 32).trimmed() == piece.turned(turns)
