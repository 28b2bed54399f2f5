"""The cursor, the focus, and the way back."""

from game.board.board import Board
from game.board.brushes import TWO_POINT_TOOLS
from game.board.painter import CURSOR
from game.commands import table
from game.services.services import Services
from game.ui.widgets import Slider

command = table.commands_of("Getting around", in_dialogs=True, ends_strokes=False, steers=True)


def _board_in_focus(services: Services) -> Board | None:
    return None if services.interface.on_panels or services.is_modal else services.board


def _move(services: Services, dx: int, dy: int) -> None:
    interface = services.interface
    if board := _board_in_focus(services):
        interface.shows_cursor = True
        board.move_cursor(dx, dy)
        return
    focus, interface.resting = interface.focus, 0
    if dx and isinstance(focus, Slider) and focus.call and interface.holds_slider:
        table.run(services, (*focus.call, focus.nudged(dx)))
    else:
        interface.move_focus(dx, dy)


@command("Move up", "up", "up", repeats=True)
def up(services: Services, /) -> None:
    _move(services, 0, -1)


@command("Move down", "down", "down", repeats=True)
def down(services: Services, /) -> None:
    _move(services, 0, 1)


@command("Move left", "left", "left", repeats=True)
def left(services: Services, /) -> None:
    _move(services, -1, 0)


@command("Move right", "right", "right", repeats=True)
def right(services: Services, /) -> None:
    _move(services, 1, 0)


@command("Paint, or press", "enter", "a", release="lift_cursor")
def press(services: Services, /) -> None:
    interface, board = services.interface, _board_in_focus(services)
    if board and CURSOR in board.painter.strokes:
        board.painter.release(CURSOR)
    elif board:
        interface.shows_cursor |= table.run(services, ("begin_stroke", CURSOR, None))
    elif isinstance(interface.focus, Slider):
        interface.holds_slider = not interface.holds_slider
    elif interface.focus and interface.focus.call:
        table.press(services, interface.focus.call)


@command(is_gesture=True)
def lift_cursor(board: Board, /) -> None:
    if board.painter.kit.tool not in TWO_POINT_TOOLS:  # those take a second press, as a key is hard to drag
        board.painter.release(CURSOR)


@command("Board or panels", "tab shift+tab", "back", ends_strokes=True)
def switch_focus(services: Services, /) -> None:
    interface = services.interface
    if services.is_modal or not services.board:
        interface.move_focus(0, 1)
    else:
        interface.on_panels, interface.shows_cursor = not interface.on_panels, interface.on_panels


@command("Back", "escape", "b")
def back(services: Services, /) -> None:
    """Leaves the innermost thing that one is in."""
    board = services.board
    if services.jobs.awaited:
        services.jobs.stop_waiting()
    elif services.dialog:
        services.close_dialog()
    elif not board:
        services.mode.back()
    elif board.painter.strokes:
        board.painter.take_back()
    elif board.pattern_in_hand and board.painter.kit.tool == "stamp":
        board.painter.kit.tool = "pen"
    elif services.notices.current:
        services.notices.dismiss()
    elif board.painter.selection:
        board.painter.selection = None
    elif services.interface.on_panels or not services.mode.back():
        switch_focus(services)


@command("Dismiss")
def dismiss(services: Services, /) -> None:
    services.notices.dismiss()
