"""The camera, the ghost hand and the soups of the show."""

import numpy as np
import pytest

from game.modes.exhibit.hand import Hand
from game.modes.exhibit.show import Show
from game.services.services import Services
from tests.game.exhibit.shows import built_in, exhibit, number_of, playlist

SIZES = [(640, 360), (360, 640)]


def moments(opening, size, seconds):
    """The world and the lens, twice a second."""
    show = Show(built_in(), Services(), number_of(opening))
    for frame in range(seconds * 10):
        lens = show.board.camera.lens_for((0, 0, *size), show.board.world)
        if frame % 5 == 0:
            yield show.board.world, lens
        show.update(0.1)


@pytest.mark.parametrize("size", SIZES)
def test_the_camera_never_loses_the_ship(size):
    for world, lens in moments("ship", size, 10):
        assert world.cells_in(lens.region.padded(-2, -2)).sum() == world.population


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("opening", ["rake", "collision", "mirrors"])
def test_a_small_beginning_is_seen_close_up(opening, size):
    world, lens = next(moments(opening, size, 1))
    assert world.cells_in(lens.region).sum() == world.population
    assert world.field.extent().longer_side * lens.zoom > min(size) / 3


@pytest.mark.parametrize("size", SIZES)
def test_the_rose_window_stays_on_its_axis(size):
    for world, lens in moments("rose-window", size, 29):
        assert lens.pick((size[0] / 2, size[1] / 2)) == (world.width // 2, world.height // 2)


def test_a_soup_differs_from_lap_to_lap(tmp_path):
    show = Show(playlist(tmp_path, '[[scene]]\nopening = "pivot"'), Services())
    first = show.board.world.alive
    show.next_scene()
    assert (first != show.board.world.alive).mean() > 0.3


@pytest.mark.parametrize("theme", ["neon", "color-safe", "daylight"])
def test_the_hand_is_large_and_plain_to_see_and_really_draws(tmp_path, theme):
    text = f'theme = "{theme}"\n[[scene]]\nopening = "trio-line"\nspan = 30\nhand = 0'
    player = exhibit(playlist(tmp_path, text))
    player.wait(1.6, 0.1)
    x, y, width, height = next(widget.box for widget in player.widgets if isinstance(widget, Hand))
    away = abs(player.pixels[y : y + height, x : x + width] - np.array(player.services.look.theme["field"]))
    assert height > 450 / 3 and (away.max(axis=2) > 60).sum() > 450**2 / 40
    assert player.show.board.world.population > 15


def test_the_hand_comes_at_the_end_and_the_caption_goes(tmp_path):
    player = exhibit(playlist(tmp_path, '[[scene]]\nopening = "ship"\nseconds = 20\ncaption = "Five cells"'))
    player.wait(12, 1)
    assert "Five cells" in player.texts and not player.show.board.playback.edits
    player.wait(4, 0.5)
    assert "Five cells" not in player.texts and player.show.board.playback.edits
