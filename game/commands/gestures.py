"""What pointers and sticks do to a board. Places are in pixels."""

from collections.abc import Hashable

from game.board.board import Board
from game.commands.receiving import offer_stamp
from game.commands.table import commands_of
from game.commands.viewing import ZOOM_STEP
from game.render.lens import Point
from game.services.services import Services

command = commands_of(is_gesture=True, ends_strokes=False)


@command(when=lambda board, _: not board.is_inspecting)
def begin_stroke(
    board: Board, services: Services, /, hand: Hashable, point: Point | None, erase: bool = False
) -> None:
    """With no point, at the cursor."""
    if board.painter.kit.tool != "stamp" or board.painter.stamp_fits:
        board.painter.press(hand, board.camera.lens.pick(point) if point else board.cursor, erase)
    else:  # it would land on itself
        offer_stamp(board, services)


@command()
def move_stroke(board: Board, /, hand: Hashable, before: Point, point: Point) -> None:
    stroke = board.painter.strokes.get(hand)
    if stroke and stroke.kit.tool == "pan":
        board.camera.pan(point[0] - before[0], point[1] - before[1])
    else:
        board.painter.move(hand, board.camera.pick(point))


@command(in_dialogs=True)
def let_go(board: Board, /, hand: Hashable = None) -> None:
    """A finger, button or key has come up."""
    board.painter.release(hand)
    board.playback.history.end_gesture()


@command(when=lambda board: board.is_inspecting)
def inspect_at(board: Board, /, point: Point) -> None:
    board.inspect(board.camera.pick(point))


@command()
def pan(board: Board, /, dx: float, dy: float) -> None:
    board.camera.pan(dx, dy)


@command()
def pinch(board: Board, /, way: Point, factor: float, middle: Point) -> None:
    if board.painter.strokes:
        board.painter.take_back()
    board.camera.pan(*way)
    board.camera.pinch(factor, middle)


@command()
def zoom_at(board: Board, /, notches: float, point: Point) -> None:
    board.camera.zoom_by(ZOOM_STEP**notches, point)
