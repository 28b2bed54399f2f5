"""Pointing at things on the board, the labels, the census and the badge."""

import pytest
from PIL import Image

from engine import Piece
from game.jobs import Cancelled
from game.panels.cards import FindCard
from tests.driver import play_on

GLIDER, SWIFT = "bo$2bo$3o!", "3bo$3bo$3o!"
CHURN = "6bo$5b3o$2o5bo$2o3b2o!"
GUN = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!"


def field(automaton, things, side=96, **more):
    driver = play_on(automaton, side=side, **more)
    with driver.board.playback.edit() as world:
        for (x, y), rle in things.items():
            Piece.from_text(rle).paste(world, x, y)
    driver.frame()
    return driver


def pointing_at(driver, square):
    driver.keys("i")
    driver.drag(square)
    return driver


def run_for(driver, seconds, speed=20):
    driver.board.playback.clock.speed = speed
    driver.keys("p")
    for _ in range(round(seconds * 10)):
        driver.frame(0.1)
        driver.settle()


@pytest.mark.parametrize(
    ("automaton", "rle", "square", "words"),
    [
        ("life", GLIDER, (0, 1), {"Glider", "c/4 diagonal · period 4", "xq4_153"}),
        ("pocket", "2o$2o!", (0, 0), {"Block", "still life · 4 cells", "xs4_33"}),
        ("pivot", SWIFT, (0, 1), {"Swift", "c diagonal · period 2 · needs pivots"}),
        ("pivot", CHURN, (0, 1), {"Churn", "xp68_6d5x33"}),
    ],
)
def test_an_object_is_named_across_the_seam_with_a_fire_burning_elsewhere(automaton, rle, square, words):
    rules = {"life": "B3/S23"} if automaton == "pocket" else {}
    driver = pointing_at(field(automaton, {(-1, -1): rle, (40, 40): "b2o$2o$bo!"}, rules=rules), square)
    assert words <= set(driver.texts)
    driver.drag((41, 41))
    assert "None proven here" in driver.texts and not driver.run(("isolate_object",))


def test_a_finger_and_a_pad_can_point_too():
    driver = field("life", {(47, 47): GLIDER, (10, 10): "3o!"})
    driver.pad("y")
    assert "Glider" in driver.texts
    driver.touch([driver.place((11, 10))])
    assert "Blinker" in driver.texts
    driver.pad("back")
    driver.steer_to(driver.pad, "stamp_object")
    driver.pad("a")
    assert driver.board.painter.kit.stamp.population == 3


def test_the_camera_follows_a_ship_round_the_torus_until_the_player_pans():
    driver = pointing_at(field("pivot", {(20, 20): SWIFT}), (23, 21))
    driver.keys("j i")
    run_for(driver, 3, speed=60)
    assert driver.world.generation > 96
    x, y, width, height = driver.board.camera.lens.area
    for cell in driver.cells:
        across, down = driver.place(cell)
        assert abs(across - x - width / 2) < width / 6 and abs(down - y - height / 2) < height / 6
    driver.mouse((x + 50, y + 50), (x + 90, y + 50), button=2)
    view = driver.board.camera.view
    driver.wait(0.2)
    assert driver.board.camera.view == view


def test_a_ship_that_is_wrecked_is_no_longer_claimed():
    driver = pointing_at(field("life", {(10, 10): GLIDER, (20, 20): "2o$2o!"}), (11, 12))
    run_for(driver, 0.5)
    assert "Glider" in driver.texts
    driver.board.playback.skip_to(60)
    driver.frame()
    assert "Glider" not in driver.texts


def test_isolating_leaves_the_object_alone_on_the_endless_plane_and_can_be_undone():
    driver = pointing_at(field("pivot", {(20, 20): SWIFT, (60, 20): "2o$2o!"}), (23, 21))
    before = driver.cells
    driver.keys("o")
    driver.wait(1, 0.1)
    assert (driver.world.edges, driver.world.population) == ("open", 5) and driver.world.generation
    assert driver.board.spotter.is_following
    driver.keys("p ctrl+z")
    assert driver.cells == before


def test_one_press_records_its_loop(home):
    driver = pointing_at(field("life", {(20, 20): GLIDER, (60, 20): "2o$2o!"}), (21, 22))
    driver.keys("shift+g")
    driver.app.close()
    with Image.open(home / "pictures" / "glider.gif") as gif:
        assert gif.n_frames >= 4


def test_the_badge_tells_a_lone_ships_own_period():
    driver = play_on("pivot", SWIFT, side=24)
    run_for(driver, 2, speed=60)
    assert "Period 2 · c diagonal" in driver.texts
    driver.keys("p delete")
    assert "Period 2 · c diagonal" not in driver.texts


def test_labels_name_ships_and_rare_oscillators_only():
    driver = field("pivot", {(10, 60): SWIFT, (60, 10): CHURN, (30, 30): "2o$2o!"})
    driver.click("tab", "view")
    driver.keys("l")
    assert {"Swift", "Churn"} <= set(driver.texts) and "Block" not in driver.texts
    driver.keys("l")
    assert "Swift" not in driver.texts


def test_the_census_lists_the_rarest_first_and_a_gun_apart():
    things = {(5, 80): "3o!", (15, 80): "3o!", (25, 80): "b2o$o2bo$b2o!", (30, 10): GUN}
    driver = field("life", things, edges="open")
    driver.keys("shift+l")

    def cards():
        return sorted(
            (w.box[0], w.caption.title, w.caption.rarity) for w in driver.widgets if isinstance(w, FindCard)
        )

    driver.wait(1, 0.25)
    assert [card[1:] for card in cards()] == [("Beehive", "1 on the field"), ("Blinker", "2 on the field")]
    driver.click("show_growing", True)
    assert [card[1] for card in cards()] == ["Period-30 gun"]
    driver.click("show_growing", False)
    driver.click("visit_find")
    assert "Beehive" in driver.texts and not driver.services.dialog


def test_closing_the_census_ends_its_search():
    driver = play_on("pivot", side=160, soup=0.3)
    driver.board.playback.skip_to(100)
    driver.settle()
    driver.run(("take_census",))
    while not any(isinstance(widget, FindCard) for widget in driver.widgets):
        driver.frame()
    (search,) = driver.services.jobs.running
    driver.run(("back",))
    assert isinstance(search.future.exception(60), Cancelled)
