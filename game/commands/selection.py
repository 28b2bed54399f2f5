"""The selection's tools, and the stamps that are kept from it."""

from pathlib import Path

from engine import BadInput, Symmetry
from engine.bits.region import Region
from game.board import selection
from game.board.board import Board
from game.commands.table import commands_of
from game.services.services import Services

command = commands_of("Painting", when=lambda board, *_: board.painter.selection)


def _box(board: Board) -> Region:
    assert board.painter.selection
    return Region(*board.painter.selection)


def _replace_with_image(board: Board, symmetry: Symmetry) -> None:
    with board.playback.redraw() as world:
        board.painter.selection = selection.move(world, _box(board), 0, 0, symmetry)


@command("Turn the selection", "ctrl+t")
def turn_selection(board: Board, /) -> None:
    _replace_with_image(board, Symmetry.CW)


@command("Mirror the selection", "ctrl+shift+t")
def mirror_selection(board: Board, /) -> None:
    _replace_with_image(board, Symmetry.MIRROR_H)


@command("Clear all but the selection")
def clear_outside(board: Board, /) -> None:
    with board.playback.redraw() as world:
        selection.clear_outside(world, _box(board))


@command("Fill the selection with soup")
def fill_selection(board: Board, services: Services, /) -> None:
    seed = services.dice.randrange(10**6)
    with board.playback.redraw() as world:
        selection.fill(world, _box(board), board.soup_density, seed, board.painter.kit.symmetry)


@command("Keep the selection among the stamps")
def keep_stamp(board: Board, services: Services, /) -> None:
    piece = board.painter.selected()[0].trimmed()
    if not piece.population:
        raise BadInput("There are no cells to keep.")

    def kept(path: Path) -> None:
        services.notices.say(f"Kept among the stamps as {path.stem}.", seconds=4)

    services.gallery.stamps.keep(piece, board.world.rules, kept)
    board.painter.selection = None
    board.take_stamp(piece)


@command("Take a stamp of your own", when=None)
def own_stamp(board: Board, services: Services, /, path: Path) -> None:
    board.take_stamp(services.gallery.stamps.pieces[path], path.name)


@command("Move this stamp to the trash folder", when=None)
def discard_stamp(board: Board, services: Services, /, path: Path) -> None:
    services.gallery.stamps.discard(path)
    board.painter.kit.tool = "pen"
    services.notices.say(f"{path.name} is in the trash folder.", seconds=4)
