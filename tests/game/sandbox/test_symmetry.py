import numpy as np
import pytest

from engine import Piece
from game.board.symmetries import IMAGES
from game.storage.reproduce import reproduction
from tests.driver import play_on

KINDS = [kind for kind in IMAGES if kind != "off"]


def symmetries_of(world):
    piece = Piece.cut(world, 0, 0, world.width, world.height)
    return {symmetry for symmetry, image in piece.images().items() if image == piece}


@pytest.mark.parametrize("side", [32, 33])
def test_strokes_and_soups_have_just_the_chosen_symmetry(side):
    driver = play_on(side=side)
    for kind in KINDS:
        driver.click("symmetry", kind)
        driver.keys("delete")
        driver.drag((2, 5), (9, 7))
        assert symmetries_of(driver.world) == set(IMAGES[kind])
        driver.keys("n")
        assert symmetries_of(driver.world) == set(IMAGES[kind])
        assert 0.2 < driver.world.alive.mean() < 0.5


@pytest.mark.parametrize(
    ("automaton", "rules", "first"),
    [
        ("life", {}, "eightfold"),
        ("pivot", {}, "quarter-turn"),
        ("pivot", {"actions": ["mirror-h"] * 9}, "two mirrors"),
        ("pocket", {"life": "B/S012345678"}, "quarter-turn"),
    ],
)
def test_the_first_symmetry_on_offer_lasts(automaton, rules, first):
    driver = play_on(automaton, rules=rules, side=33)
    driver.keys("y n")
    assert driver.board.painter.kit.symmetry == first
    world = driver.world.copy()
    world.step(20)
    assert world.population
    assert symmetries_of(world) >= set(IMAGES[first])


def test_a_symmetric_soup_is_what_is_saved_and_stirred_again():
    driver = play_on("pivot")
    driver.keys("y n")
    playback = driver.board.playback
    assert np.array_equal(playback.start.as_opening().world().alive, driver.world.alive)
    assert reproduction(playback) is None
    driver.run(("soup_density", 70))
    driver.settle()
    assert driver.world.alive.mean() > 0.55
    assert symmetries_of(driver.world) == set(IMAGES["quarter-turn"])


def test_on_an_oblong_torus_no_turned_image_wraps_round():
    driver = play_on(width=41, height=21)
    driver.click("symmetry", "quarter-turn")
    driver.drag((2, 9))
    driver.drag((18, 9))
    assert driver.cells == {(2, 9), (38, 11), (18, 9), (21, 8), (22, 11), (19, 12)}
