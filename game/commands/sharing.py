"""A run or a rule as text on the clipboard."""

from typing import Any

from engine import BadInput, Piece, World, write_rule_line
from engine.wording import counted
from game.board.board import Board
from game.commands.painting import erase_selection
from game.commands.table import commands_of
from game.services.services import Services

command = commands_of("Painting")


def _selected_run(board: Board) -> tuple[Piece, str]:
    """The selection, or else all cells, and the text that gives them back in their place and time."""
    piece, x, y = board.painter.selected()
    if not piece.population:
        raise BadInput("There are no cells to copy.")
    extent, piece = piece.extent, piece.trimmed()
    return piece, piece.text(board.world, (x + extent.x, y + extent.y))


@command("Copy as text", "ctrl+c")
def copy(board: Board, services: Services, /) -> None:
    piece, text = _selected_run(board)
    services.clipboard.put(text)
    services.notices.say(f"Copied {counted(piece.population, 'cell')}.", seconds=2)


@command("Cut", "ctrl+x", when=lambda board, _: board.painter.selection)
def cut(board: Board, services: Services, /) -> None:
    copy(board, services)
    erase_selection(board)


@command("Copy for a forum", "ctrl+shift+c")
def copy_for_forum(board: Board, services: Services, /) -> None:
    """The object under the inspector, or else the selection, or else all."""
    if board.is_inspecting and board.spotter.target:
        found = board.spotter.target.object
        what, text = found.description, found.piece.text(found.rules)
    else:
        piece, text = _selected_run(board)
        what = counted(piece.population, "cell")
    services.clipboard.put(_post(board.world, what, text))
    services.notices.say(f"Copied for a forum: {what}.", seconds=3)


def _post(world: World[Any], what: str, text: str) -> str:
    """It has no title, as that may be the name of a file of the player's."""
    return (
        f"{world.title}: {what}. Rule: {write_rule_line(world.rules)}\n"
        f"[code]\n{text.rstrip()}\n[/code]\n"
        "Paste it into Pocket & Pivot for the very same run.\n"
    )
