"""The title screen."""

import numpy as np
import pygame
import pytest

from game.modes.title.mode import Title
from game.storage.settings import Settings
from game.ui.pictures import Guarded
from game.ui.widgets import Button, Fill
from tests.driver import enter
from tests.game.exhibit.flashes import on_screen

SMALL = 1024, 600


@pytest.mark.parametrize(
    ("wanted", "mode"),
    [
        (("open_entry",), "Sandbox"),
        (("take_tour", "pocket"), "Tour"),
        (("take_tour", "pivot"), "Tour"),
        (("challenges",), "LevelSelect"),
        (("lessons",), "Solving"),
        (("invasion",), "Invasion"),
        (("hunt",), "Hunt"),
    ],
)
def test_each_thing_to_do_is_one_press_away(wanted, mode):
    player = enter(Title, SMALL)
    player.steer_to(player.pad, *wanted)
    player.tap(*wanted)
    assert type(player.mode).__name__ == mode
    player.app.close()


def test_the_language_button_translates_every_word():
    player = enter(Title, SMALL)
    english = {*player.texts}
    player.click("Español")
    assert english & {*player.texts} <= {"POCKET", " & ", "PIVOT", ""}


def test_every_picture_lives_and_none_flashes_even_unguarded():
    player = enter(Title, (640, 360))
    player.services.display.allows_flashing, before = True, player.pixels
    assert on_screen(player, 2) <= 3
    boxes = [widget.box for widget in player.widgets if isinstance(widget, Guarded)]
    assert len(boxes) == 5
    for x, y, width, height in boxes:
        assert (player.pixels != before)[y : y + height, x : x + width].any()


@pytest.mark.parametrize(
    ("size", "text_size"), [(SMALL, 1), (SMALL, 1.5), ((600, 1024), 1), ((3840, 2160), 1)]
)
def test_rows_line_up_and_leave_the_heart_in_view(size, text_size):
    player = enter(Title, size, settings=Settings(text_size=text_size))
    backdrop, *previews = (widget for widget in player.widgets if isinstance(widget, Guarded))
    world = backdrop.moment().world
    x, y = (np.multiply((world.width, world.height), backdrop.lens.zoom / 2) - backdrop.lens.origin).tolist()
    heart = pygame.Rect(0, 0, *[13 * backdrop.lens.zoom] * 2).move_to(center=(x, y))
    covers = [
        widget.box
        for widget in player.widgets
        if isinstance(widget, Fill | Button) and widget.box[2] < size[0]
    ]
    assert player.surface.get_rect().contains(heart.unionall(covers))
    assert heart.collidelist(covers) < 0
    heights = [preview.box[3] for preview in previews]
    assert max(heights) - min(heights) <= 1 < 40 < min(heights)
