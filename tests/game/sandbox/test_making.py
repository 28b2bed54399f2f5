"""Loading pockets by hand, the selection's tools, and stamps of one's own."""

import shutil
from pathlib import Path

import pytest

from engine import Piece, Symmetry
from game.storage.home import home
from game.storage.stamps import stamps_folder
from tests.driver import play_on
from tests.worlds import whole_state

HOOK = "3o$o$o$o!"


def steering(driver, press, confirm):
    def use(*wanted):
        driver.steer_to(press, *wanted)
        press(confirm)

    return use


def with_device(driver, device):
    """What presses a button of the panels with that device alone."""
    if device == "keyboard":
        driver.keys("tab")
        return steering(driver, driver.keys, "enter")
    if device == "gamepad":
        driver.pad("back")
        return steering(driver, driver.pad, "a")
    return driver.click if device == "mouse" else driver.tap


def with_a_host(edges="toroidal"):
    """A hook whose corner holds a cell that holds another, selected."""
    driver = play_on("pocket", HOOK, at=(10, 10), edges=edges)
    with driver.board.playback.redraw() as world:
        world.set_tree(10, 10, world.tree(10, 10).with_child((), 2, 1).with_child((2,), 5, 4))
    driver.click("tool", "select")
    driver.drag((10, 10), (12, 13))
    return driver


@pytest.mark.parametrize("device", ["mouse", "touch", "keyboard", "gamepad"])
def test_pockets_are_loaded_by_hand_at_any_depth(device):
    driver = play_on("pocket", size=(1920, 1080))
    driver.run(("inspect",))
    driver.settle()
    press = with_device(driver, device)
    press("put_cell")
    press("add_child", (), 3)
    press("add_child", (3,), 0)
    press("turn_cell", (3, 0), -1)
    press("nudge_timer", (3, 0), 1)
    tree = driver.world.tree(16, 16)
    assert (tree.full_pockets(), tree.heading((3, 0)), tree.timer((3, 0))) == ([3], 7, 1)
    press("remove_child", (3, 0))
    assert driver.world.tree(16, 16).full_pockets((3,)) == []
    driver.run(("undo",))
    assert driver.world.tree(16, 16) == tree


def test_a_loaded_pocket_is_part_of_the_start_and_is_released():
    driver = play_on("pocket", "o!", at=(16, 16), rules={"life": "B/S012"})
    driver.keys("i")
    driver.click("add_child", (), 0)
    driver.slide("set_timer", 0.5, 1)
    driver.keys("s")
    assert len(driver.cells) == 2
    driver.keys("r")
    assert driver.world.tree(16, 16).timer((0,)) == 255


@pytest.mark.parametrize("edges", ["toroidal", "bounded"])
def test_a_selection_turns_and_mirrors_with_its_headings_and_pockets(edges):
    driver = with_a_host(edges)
    piece, before = Piece.of(driver.world), whole_state(driver.world)
    assert "3 × 4" in driver.texts
    for quarters in range(1, 5):
        driver.click("turn_selection")
        assert Piece.cut(driver.world, *driver.board.painter.selection) == piece.turned(quarters)
    assert whole_state(driver.world) == before
    driver.click("mirror_selection")
    assert Piece.of(driver.world) == piece.mirrored()
    driver.keys("ctrl+z")
    assert whole_state(driver.world) == before


@pytest.mark.parametrize("device", ["mouse", "touch", "keyboard", "gamepad"])
def test_a_selection_is_dragged_with_its_headings_and_pockets(device):
    driver = with_a_host()
    piece, before = Piece.of(driver.world), whole_state(driver.world)
    driver.board.cursor, way = (11, 11), [driver.place((11, 11)), driver.place((12, 13))]
    {
        "mouse": lambda: driver.mouse(*way),
        "touch": lambda: driver.touch(way),
        "keyboard": lambda: driver.keys("enter right down down enter"),
        "gamepad": lambda: driver.pad("a right down down a"),
    }[device]()
    assert tuple(driver.board.painter.selection) == (11, 12, 3, 4)
    assert Piece.cut(driver.world, 11, 12, 3, 4) == piece == Piece.of(driver.world)
    driver.keys("ctrl+z")
    assert whole_state(driver.world) == before


def test_a_selection_cannot_be_dragged_over_an_edge():
    driver = with_a_host("bounded")
    before = whole_state(driver.world)
    driver.drag((10, 10), (31, 10))
    assert whole_state(driver.world) == before
    assert tuple(driver.board.painter.selection) == (10, 10, 3, 4)
    assert not driver.board.playback.is_editing


@pytest.mark.parametrize("device", ["mouse", "touch", "keyboard", "gamepad"])
def test_any_action_of_a_pivot_is_two_presses_away(device):
    driver = play_on("pivot")
    driver.run(("tab", "rules"))
    driver.settle()
    press = with_device(driver, device)
    press("pick_choice", "actions", 3)
    press("take_choice", "mirror-anti")
    assert (driver.world.rules.actions[3], driver.services.dialog) == ("mirror-anti", None)


@pytest.mark.parametrize("edges", ["toroidal", "bounded"])
def test_a_turn_that_would_lose_cells_is_refused(edges):
    driver = play_on(width=40, height=10, edges=edges, soup=0.4)
    before = driver.cells
    driver.keys("ctrl+a ctrl+t")
    assert driver.cells == before
    assert driver.services.notices.current.is_error
    assert not driver.board.playback.is_editing


@pytest.mark.parametrize("edges", ["toroidal", "bounded", "open"])
def test_a_selection_is_filled_with_soup_and_all_else_cleared(edges):
    driver = play_on(soup=0.3, edges=edges)
    box = {(x, y) for x in range(4, 15) for y in range(6, 17)}
    before = driver.cells
    driver.click("tool", "select")
    driver.drag((4, 6), (14, 16))
    driver.click("symmetry", "quarter-turn")
    driver.click("fill_selection")
    assert driver.cells - box == before - box
    inside, piece = driver.cells & box, Piece.cut(driver.world, 4, 6, 11, 11)
    assert inside
    assert piece == piece.image(Symmetry.CW)
    driver.click("clear_outside")
    assert driver.cells == inside


def test_a_kept_stamp_is_there_at_the_next_launch_with_its_pockets():
    driver = with_a_host()
    piece = Piece.of(driver.world)
    driver.click("keep_stamp")
    driver = play_on("pocket")
    driver.settle()
    driver.click("own_stamp")
    driver.drag((20, 20))
    assert Piece.of(driver.world) == piece
    driver.click("discard_stamp")
    assert not list(stamps_folder().iterdir())
    assert [path.name for path in (home() / "trash").iterdir()] == ["stamp-3x4.rle"]


def test_a_stamp_of_format_1_opens_beside_a_damaged_one():
    stamps_folder().mkdir(parents=True)
    shutil.copy(Path(__file__).parent / "format_1" / "stamp-1.rle", stamps_folder())
    (stamps_folder() / "broken.rle").write_text("x = 3, y = 1, rule = B9/S\n3o!")
    driver = play_on("pocket")
    driver.settle()
    assert any("broken.rle" in text for text in driver.texts)
    driver.click("own_stamp")
    driver.drag((11, 12))
    assert driver.world.tree(10, 10).heading((2, 5)) == 4
