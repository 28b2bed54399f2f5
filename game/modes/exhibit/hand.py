"""The ghost hand, which invites by really drawing on the world on show."""

import math
import random
from functools import lru_cache

import pygame

from game.board.board import Board
from game.modes.exhibit.drawings import FINGERTIP, HAND, HAND_OUTLINE
from game.render.lens import Point
from game.render.shapes import rasterize
from game.render.theme import Color
from game.ui.canvas import Canvas
from game.ui.page import Page
from game.ui.widgets import Widget

TURN = 7.0  # seconds in which it comes, draws, goes, and leaves time to watch

_COMING, _DRAWING = 0.8, 1.2  # seconds
_SIZE = 0.36  # of the screen's shorter side
_NAME = "ghost"


class GhostHand:
    """A pretended hand that draws one stroke in each turn, with the board's own brush."""

    def __init__(self, board: Board, seed: int) -> None:
        self._board, self._dice = board, random.Random(seed)
        self._seconds, self._drawn = 0.0, 0.0
        self._choose_stroke()

    def _choose_stroke(self) -> None:
        dice, is_line = self._dice, not self._board.world.rules.life.birth
        self._way, self._curl = dice.choice((-1, 1)), 0 if is_line else dice.uniform(0.06, 0.1)
        self._height, self._slope = dice.choice((-1, 1)) * dice.uniform(0.12, 0.22), dice.uniform(-0.1, 0.1)

    def update(self, seconds: float) -> None:
        painter, lens = self._board.painter, self._board.camera.lens
        self._seconds += seconds
        part = min(1, (self._seconds - _COMING) / _DRAWING)
        if part > self._drawn:
            if not self._drawn:
                painter.press(_NAME, lens.pick(self._place(0)))
            painter.move(_NAME, lens.pick(self._place(part)))
            self._drawn = part
            if part == 1:
                painter.release(_NAME)
        if self._seconds >= TURN:
            self._seconds = self._drawn = 0
            self._choose_stroke()

    def _place(self, part: float) -> Point:
        """The pixel at this part of the stroke."""
        x, y, width, height = self._board.camera.lens.area
        angle, along = 4 * math.pi * part, part - 0.5
        length = 0.7 if self._curl else 0.6 * max(width, height) / min(width, height)
        across = self._way * (length * along + self._curl * math.sin(angle))
        down = self._height + self._slope * along + self._curl * math.cos(angle)
        if height > width and not self._curl:  # a line takes the long way
            across, down = down, across
        return x + width / 2 + across * min(width, height), y + height / 2 + down * min(width, height)

    def add(self, page: Page) -> None:
        part = (self._seconds - _COMING) / _DRAWING
        away = max(0, -part, part - 1) * _DRAWING / _COMING
        if away < 1:
            (x, y), size = self._place(min(max(part, 0), 1)), max(1, round(_SIZE * min(page.screen[2:])))
            left = x + size * (0.4 * away**2 - 0.5 - FINGERTIP[0])
            top = y + size * (0.9 * away**2 - 0.5 - FINGERTIP[1])
            page.add(Hand, (round(left), round(top), size, size), opacity=round(255 * (1 - away**2)))


class Hand(Widget, frozen=True, kw_only=True):
    """A see-through hand with an outline, which shows on any theme and any field."""

    opacity: int  # out of 255

    def draw(self, canvas: Canvas) -> None:
        image = _picture(self.box[2], canvas.color("text"), canvas.color("background"))
        image.set_alpha(self.opacity)
        canvas.surface.blit(image, self.box)


@lru_cache(4)
def _picture(size: int, ink: Color, shade: Color) -> pygame.Surface:
    picture = pygame.Surface((size, size), pygame.SRCALPHA)
    for drawing, color in ((HAND, (*shade, 170)), (HAND, (*ink, 110)), (HAND_OUTLINE, (*ink, 255))):
        layer = rasterize(drawing, size, 100)
        layer.fill((255, 255, 255), special_flags=pygame.BLEND_RGB_MAX)
        layer.fill(color, special_flags=pygame.BLEND_RGBA_MULT)
        picture.blit(layer)
    return picture
