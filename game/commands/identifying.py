"""The objects on the board."""

from game.board.board import Board
from game.commands.finds import open_find, record_find, stamp_find
from game.commands.table import commands_of
from game.services.services import Services

command = commands_of("Looking")


def _has_target(board: Board, *_: Services) -> bool:
    return board.spotter.target is not None


@command("Follow this object", "j", when=_has_target)
def follow_object(board: Board, /) -> None:
    if board.spotter.is_following:
        board.spotter.is_following = False
    else:
        board.spotter.ride()


@command("Isolate it", "o", when=_has_target)
def isolate_object(board: Board, services: Services, /) -> None:
    assert board.spotter.target
    open_find(services, board.spotter.target.object)


@command("Take it as a stamp", "shift+o", when=_has_target)
def stamp_object(board: Board, services: Services, /) -> None:
    assert board.spotter.target
    stamp_find(services, board.spotter.target.object)


@command("Record its loop", "shift+g", when=_has_target)
def record_object(board: Board, services: Services, /) -> None:
    assert board.spotter.target
    record_find(services, board.spotter.target.object)


@command("Label the creatures", "l")
def toggle_labels(board: Board, /) -> None:
    board.spotter.shows_labels = not board.spotter.shows_labels
