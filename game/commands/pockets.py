"""Looking into the pockets of the inspected cell, and loading them by hand."""

from collections.abc import Callable

import numpy as np

from engine.pocket.rules import HEADINGS, MAX_TIMER
from engine.pocket.tree import Tree
from engine.pocket.world import PocketWorld
from game.board.board import Board
from game.commands.table import commands_of

command = commands_of("Painting")

Path = tuple[int, ...]  # the pockets that lead to a stored cell; empty for the visible one


@command("Look inside a pocket", ends_strokes=False)
def open_pocket(board: Board, /, depth: int, pocket: int) -> None:
    path = board.opened_pockets
    board.opened_pockets = path[:depth] + ([] if path[depth : depth + 1] == [pocket] else [pocket])


def _change(board: Board, change: Callable[[Tree], Tree], gesture: object = None) -> None:
    """The run pauses, or the next step would let out what has just been put in."""
    board.playback.clock.running = False
    with board.playback.redraw(gesture) as world:
        assert isinstance(world, PocketWorld)
        world.set_tree(*board.cursor, change(world.tree(*board.cursor)))


@command("Put a cell on this square")
def put_cell(board: Board, /) -> None:
    board.playback.clock.running = False
    with board.playback.redraw() as world:
        world.paint(np.ones((1, 1), np.bool_), *board.cursor, board.painter.kit.heading)


@command("Put a cell in this pocket")
def add_child(board: Board, /, path: Path, pocket: int) -> None:
    _change(board, lambda tree: tree.with_child(path, pocket, tree.heading(path)))
    board.opened_pockets = [*path, pocket]


@command("Take it out, with all that it holds")
def remove_child(board: Board, /, path: Path) -> None:
    _change(board, lambda tree: tree.without(path))
    board.opened_pockets = list(path[:-1])


@command("Turn this cell")
def turn_cell(board: Board, /, path: Path, way: int) -> None:
    _change(board, lambda tree: tree.with_heading(path, (tree.heading(path) + way) % len(HEADINGS)))


@command("The steps for which this cell stays neutral")
def set_timer(board: Board, /, path: Path, timer: int) -> None:
    _change(board, lambda tree: tree.with_timer(path, timer), gesture=("timer", path))


@command("The steps for which this cell stays neutral")
def nudge_timer(board: Board, /, path: Path, way: int) -> None:
    _change(board, lambda tree: tree.with_timer(path, (tree.timer(path) + way) % (MAX_TIMER + 1)))
