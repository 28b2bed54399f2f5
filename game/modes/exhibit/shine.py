"""Wet ink shines, so that a hand can tell its own stroke from the cells around it."""

from functools import lru_cache

import numpy as np
import pygame

from game.board.board import Board
from game.render.theme import Color
from game.ui.canvas import Canvas
from game.ui.page import Page
from game.ui.widgets import Widget

_SMALLEST = 3  # pixels a square


def add_shine(page: Page, board: Board) -> None:
    lens, ink = board.camera.lens, board.painter.wet
    if not (ink and ink.is_on_board and lens.zoom >= _SMALLEST):
        return
    xs, ys = (each.ravel() for each in np.meshgrid(lens.span(0), lens.span(1)))
    is_wet = ink.squares.at(xs, ys)
    lefts, tops = (lens.to_pixels(each[is_wet], axis) + lens.area[axis] for axis, each in enumerate((xs, ys)))
    corners = tuple(zip(lefts.tolist(), tops.tolist(), strict=True))
    page.add(Shine, lens.area, corners=corners, side=int(lens.zoom))


class Shine(Widget, frozen=True, kw_only=True):
    """Bright squares over a board."""

    corners: tuple[tuple[int, int], ...]
    side: int

    def draw(self, canvas: Canvas) -> None:
        square = _square(self.side, canvas.color("text"))
        canvas.surface.fblits((square, corner) for corner in self.corners)


@lru_cache(4)
def _square(side: int, color: Color) -> pygame.Surface:
    square = pygame.Surface((side, side), pygame.SRCALPHA)
    pygame.draw.rect(square, (*color, 225), square.get_rect(), border_radius=side // 5)
    return square
