"""The stamps to choose from, built in and the player's own."""

from functools import lru_cache

import numpy as np

from engine import Piece
from game.board.board import Board
from game.render.lens import Box
from game.services.services import Services
from game.ui.page import Column, Page, inset
from game.ui.pictures import PatternIcon
from game.ui.sizes import SMALL

_LARGEST_ICON = 26  # squares a side; more share a pixel


def add_own_stamps(column: Column, board: Board, services: Services) -> None:
    page, kit, own = column.page, board.painter.kit, services.gallery.stamps
    if own.pieces or own.unreadable:
        column.heading("Your stamps")
    for (path, piece), box in column.grid(own.pieces.items(), 5, 50):
        in_hand = kit.tool == "stamp" and kit.stamp_name == path.name
        page.button(box, ("own_stamp", path), is_on=in_hand, hint=path.stem)
        add_picture(page, box, kit.stamp if in_hand else piece)
        if in_hand:
            page.button(column.row()[0], ("discard_stamp", path), "Delete this stamp", "trash")
    for problem in own.unreadable:
        column.paragraph(problem, SMALL, "coral")


def add_picture(page: Page, box: Box, piece: Piece) -> None:
    page.add(PatternIcon, inset(box, min(box[2:]) // 6), rows=_rows(piece))


@lru_cache(64)
def _rows(piece: Piece) -> tuple[str, ...]:
    cells, pool = piece.cells, -(-max(piece.cells.shape) // _LARGEST_ICON)
    for axis in (0, 1):
        cells = np.logical_or.reduceat(cells, range(0, cells.shape[axis], pool), axis)
    return tuple("".join(".o"[alive] for alive in row) for row in cells.tolist())
