"""The cursor, the focus, and the way in and out of screens."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import TYPE_CHECKING

from game.commands.table import commands_of
from game.play.brushes import TWO_POINT_TOOLS
from game.play.hands import CURSOR
from game.ui.dialogs.files import Files
from game.ui.dialogs.help import Help
from game.ui.dialogs.rules_page import RulesPage
from game.ui.dialogs.title import Title
from game.ui.dialogs.unsaved import Unsaved
from game.ui.widgets import Slider

if TYPE_CHECKING:
    from game.game import Game

command = commands_of("Getting around", permit="always", in_dialogs=True, ends_strokes=False)


def _move(game: Game, dx: int, dy: int) -> None:
    interface = game.interface
    if not (interface.on_panels or game.is_modal):
        game.move_cursor(dx, dy)
        return
    focus, interface.resting = interface.focus, 0
    if dx and isinstance(focus, Slider) and focus.call and interface.holds_slider:
        game.run((*focus.call, focus.nudged(dx)))
    else:
        interface.move_focus(dx, dy)


@command("Move up", "up", "up", repeats=True)
def up(game: Game) -> None:
    _move(game, 0, -1)


@command("Move down", "down", "down", repeats=True)
def down(game: Game) -> None:
    _move(game, 0, 1)


@command("Move left", "left", "left", repeats=True)
def left(game: Game) -> None:
    _move(game, -1, 0)


@command("Move right", "right", "right", repeats=True)
def right(game: Game) -> None:
    _move(game, 1, 0)


def _lift(game: Game) -> None:
    if game.hands.kit.tool not in TWO_POINT_TOOLS:  # those take a second press, as a key is hard to drag
        game.hands.release(CURSOR)


@command("Paint, or press", "enter", "a", release=_lift)
def press(game: Game) -> None:
    focus = game.interface.focus
    if game.interface.on_panels or game.is_modal:
        if isinstance(focus, Slider):
            game.interface.holds_slider = not game.interface.holds_slider
        elif focus and focus.call:
            game.press(focus.call)
    elif CURSOR in game.hands.strokes:
        game.hands.release(CURSOR)
    elif game.may_paint:
        game.shows_cursor = True
        game.begin_stroke(CURSOR, game.cursor)


@command("Board or panels", "tab shift+tab", "back")
def switch_focus(game: Game) -> None:
    game.hands.lift()
    if game.is_modal:
        game.interface.move_focus(0, 1)
    else:
        game.interface.on_panels = not game.interface.on_panels
        game.shows_cursor = not game.interface.on_panels


@command("Back", "escape", "b")
def back(game: Game) -> None:
    """Leaves the innermost thing that one is in."""
    hands = game.hands
    if game.jobs.awaited:
        game.jobs.stop_waiting()
    elif game.dialog:
        game.dialog.close()
    elif hands.strokes:
        hands.take_back()
    elif game.pattern_in_hand and hands.kit.tool == "stamp":
        hands.kit.tool = "pen"
    elif game.notice:
        game.notice = None
    elif hands.selection:
        hands.selection = None
    elif game.interface.on_panels or game.visitor:
        switch_focus(game)
    elif game.is_inspecting:
        game.is_inspecting = False
    elif hands.kit.tool in ("stamp", "select"):
        hands.kit.tool = "pen"
    elif not game.shows_panels:
        game.shows_panels = True
    elif game.is_fullscreen:
        game.is_fullscreen = False
    else:
        switch_focus(game)


@command("")
def answer(_: Game, method: Callable[..., object], *arguments: object) -> None:
    method(*arguments)


@command("Dismiss")
def dismiss(game: Game) -> None:
    """All that lies over the board."""
    game.notice, game.opened_at = None, -math.inf


@command("", permit=None)
def tab(game: Game, name: str) -> None:
    game.tab, game.is_inspecting = name, False
    game.gallery.refresh()


@command("Help", "f1 ?", permit=None, ends_strokes=True)
def help(game: Game) -> None:
    if isinstance(game.dialog, Help):
        game.dialog.close()
    else:
        game.show(Help(game))


@command("Rules & reproducibility", "f2", permit=None, in_dialogs=False, ends_strokes=True)
def rules_page(game: Game) -> None:
    game.show(RulesPage(game))


@command("Title screen", "shift+escape", permit=None, in_dialogs=False, ends_strokes=True)
def title_screen(game: Game) -> None:
    game.show(Title(game, can_resume=True))


@command("Quit", "ctrl+q", permit=None, ends_strokes=True)
def quit(game: Game) -> None:
    """Once all work is safe."""

    def saved(_: object) -> None:
        if game.autosave.problem:
            game.show(Unsaved(game))
        else:
            game.is_over = True

    game.autosave.save()
    if game.autosave.unwritten:
        game.jobs.wait_for("Saving", game.autosave.is_idle.wait, saved)
    else:
        game.is_over = True


@command("Quit, and lose what is unsaved", permit=None)
def quit_anyway(game: Game) -> None:
    game.is_over = game.has_given_up = True


@command("Choose a folder for the work that could not be kept", permit=None)
def save_elsewhere(game: Game) -> None:
    is_quitting = isinstance(game.dialog, Unsaved)

    def done() -> None:
        game.show(None)
        game.is_over = is_quitting

    game.show(Files(game, lambda folder: game.save_unsaved(folder, done)))
