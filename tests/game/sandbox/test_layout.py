from itertools import combinations

import pygame
import pytest

from game.render.board import new_surface
from game.render.fonts import shortened, text_width
from game.storage.settings import TEXT_SIZES
from game.ui import widgets
from game.ui.canvas import Canvas
from game.ui.widgets import Button, Fill, Slider, Switch, Text
from tests.driver import finish_jobs, play

SCREENS = [
    *([("tab", name)] for name in ("paint", "rules", "view", "open", "story")),
    [("tab", "paint"), ("tool", "spray")],
    [("next_phase",)],
    [("next_event",)],
    *([(name,)] for name in ("help", "rules_page", "save", "ask_size", "ask_seed", "ask_rule", "browse")),
    [("record",)],
    [("title_screen",)],
    [("toggle_panels",)],
    [("tab", "rules"), ("preset", -1)],
]


def each_screen(driver):
    for calls in SCREENS:
        driver.services.close_dialogs()
        driver.services.modes.pop()
        driver.mode.panels.are_shown, driver.board.is_inspecting = True, False
        for call in calls:
            driver.run(call)
        finish_jobs(driver.services.jobs)
        driver.services.notices.dismiss()
        driver.app.update(0)
        driver.app.make_page()
        yield calls[-1]


def ink(widget):
    """Where a text's letters are, or a control's box."""
    x, y, width, height = widget.box
    if not isinstance(widget, Text):
        return pygame.Rect(widget.box)
    used = min(width, text_width(widget.text, widget.face, widget.size))
    return pygame.Rect(x + (width - used) * widget.align, y + (height - widget.size) // 2, used, widget.size)


def flaws(driver, monkeypatch):
    shown = [widget for widget in driver.widgets if isinstance(widget, Text | Button | Switch | Slider)]
    found, screen = [], driver.surface.get_rect()
    frames = [pygame.Rect(each.box) for each in driver.widgets if isinstance(each, Fill) and each.border]
    typed = getattr(driver.services.dialog, "fields", {}).values()

    def watched(text, *room):
        if text and text not in typed and shortened(text, *room) != text:
            found.append(f"shortened: {text}")
        return text

    with monkeypatch.context() as patch:
        patch.setattr(widgets, "shortened", watched)
        canvas = Canvas(new_surface((1, 1)), driver.services.look.theme, "life", driver.app.page.scale)
        for widget in shown:
            widget.draw(canvas)
    for widget in shown:
        room = pygame.Rect(widget.clip or screen)
        box = ink(widget)
        inside = room.left <= box.left and box.right <= room.right if widget.clip else room.contains(box)
        cards = [card for card in frames if card.collidepoint(box.topleft)]
        inside &= bool(widget.clip) or not cards or cards[-1].contains(box)
        if not (inside and screen.contains(room)) or (
            isinstance(widget, Text) and widget.box[3] < widget.size
        ):
            found.append(f"clipped: {widget}")
    for under, over in combinations(shown, 2):
        is_label = isinstance(under, Button) and not under.label and ink(under).contains(ink(over))
        seen = [ink(widget).clip(widget.clip or screen) for widget in (under, over)]
        if seen[0].colliderect(seen[1]) and not is_label:
            found.append(f"overlapping: {under} and {over}")
    return found


@pytest.mark.parametrize("text_size", TEXT_SIZES)
@pytest.mark.parametrize(
    "size", [(1024, 600), (1920, 1080), (3840, 2160), (1080, 1920), (600, 1024)], ids=str
)
def test_nothing_is_clipped_shortened_or_overlapping(monkeypatch, tmp_path, size, text_size):
    found = []
    for source in ("pivot", "pocket"):
        driver = play(source, size)
        driver.services.change_settings(text_size=text_size)
        driver.services.gallery.last_folder = tmp_path.parents[-1]
        found += [(screen, flaw) for screen in each_screen(driver) for flaw in flaws(driver, monkeypatch)]
    assert not found, "\n".join(dict.fromkeys(flaw for _, flaw in found))


@pytest.mark.parametrize("text_size", TEXT_SIZES)
def test_the_title_of_every_opening_fits(monkeypatch, text_size):
    driver, found = play("life", (1024, 600)), []
    driver.services.change_settings(text_size=text_size)
    driver.frame()
    driver.click("tab", "open")
    for entry in driver.services.gallery.entries:
        driver.click("open_entry", entry)
        driver.hover((0, 0))
        driver.frame(60)  # the caption has gone
        found += flaws(driver, monkeypatch)
    assert not found, "\n".join(dict.fromkeys(found))


@pytest.mark.parametrize("size", [(1, 1), (40, 30), (300, 20), (20, 300), (480, 360)], ids=str)
def test_a_tiny_window_is_no_error(size):
    driver = play("pocket", size)
    driver.services.change_settings(text_size=TEXT_SIZES[-1])
    for _ in each_screen(driver):
        driver.wheel((size[0] // 2, size[1] // 2), 1)
        driver.keys("down")
        assert driver.widgets


@pytest.mark.parametrize("size", [(1024, 600), (1280, 720), (1920, 1080), (1080, 1920), (600, 1024)], ids=str)
def test_the_board_has_most_of_the_screen_and_no_text_is_small(size):
    driver = play("pivot", size)
    assert pygame.Rect(driver.app.page.board).width * driver.app.page.board[3] > 0.53 * size[0] * size[1]
    assert min(each.size for each in driver.widgets if isinstance(each, Text | Button)) >= 11


@pytest.mark.parametrize("size", [(1024, 600), (1080, 1920)], ids=str)
@pytest.mark.parametrize("call", [("tab", "paint"), ("tab", "rules"), ("record",), ("ask_rule",)], ids=str)
def test_no_hint_covers_a_control(size, call):
    driver = play("pivot", size)
    driver.run(("dismiss",))
    driver.run(call)
    driver.settle()
    controls = [each for each in driver.widgets if each.call and each.reach]
    for control in (each for each in controls if each.hint):
        driver.send(pygame.MOUSEMOTION, pos=control.reach.center)
        driver.app.update(1)
        hint = [each for each in driver.app.make_page().widgets if isinstance(each, Fill)][-1]
        assert hint.border == "dim"
        assert not hint.reach.collidelistall([each.reach for each in controls]), control.hint
