"""Widgets that show cells, graphs and images."""

from functools import lru_cache

import numpy as np
import pygame

from game.render.flashing import FlashGuard
from game.render.kernels.pixels import draw_curve
from game.render.pen import pixels_of
from game.ui.canvas import Canvas
from game.ui.widgets import Widget


class Guarded(Widget, frozen=True, kw_only=True):
    """A picture that may flash, and so is always drawn whole, once a frame."""

    guard: FlashGuard | None = None
    tick: float = 0  # changes for as long as the guard is smoothing

    def covers(self, region: pygame.Rect) -> bool:
        return self.reach.contains(region)


class Image(Guarded, frozen=True, kw_only=True):
    """A surface, scaled to its box."""

    image: pygame.Surface

    def draw(self, canvas: Canvas) -> None:
        canvas.surface.blit(_scaled(self.image, self.box[2:]), self.box)
        if self.guard and canvas.surface.get_rect().contains(self.box):
            self.guard.filter(canvas.surface, self.box)


@lru_cache(40)
def _scaled(image: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    return image if image.size == size else pygame.transform.smoothscale(image, size)


class PatternIcon(Widget, frozen=True, kw_only=True):
    """A small pattern, from rows with "o" for a live square."""

    rows: tuple[str, ...]
    color: str = "life"
    empty: str = ""

    def draw(self, canvas: Canvas) -> None:
        x, y, width, height = self.box
        pitch = max(1, min(width // max(3, len(self.rows[0])), height // max(3, len(self.rows))))
        left, top = x + (width - pitch * len(self.rows[0])) // 2, y + (height - pitch * len(self.rows)) // 2
        side = pitch - (pitch > 2) - (pitch > 11)
        for down, row in enumerate(self.rows):
            for across, letter in enumerate(row):
                if color := self.color if letter == "o" else self.empty:
                    canvas.rounded((left + across * pitch, top + down * pitch, side, side), color, side // 5)


class Graph(Widget, frozen=True, kw_only=True):
    """Numbers over time, as a shaded line."""

    values: tuple[float, ...]
    color: str = "life"

    def draw(self, canvas: Canvas) -> None:
        x, y, width, height = self.box
        if len(self.values) < 2 or min(width, height) < 4:
            return
        line = max(1.5, 1.3 * canvas.scale)
        heights = np.interp(
            np.linspace(0, len(self.values) - 1, width + 1), range(len(self.values)), self.values
        )
        tops = (height - line - 1) * (1 - 0.9 * heights / max(1, *self.values))
        upper, lower = np.minimum(tops[:-1], tops[1:]), np.maximum(tops[:-1], tops[1:]) + line
        colors = canvas.color(self.color), canvas.color(f"{self.color} 13")
        ink, shade = (canvas.surface.map_rgb(color) & 0xFFFFFFFF for color in colors)
        area = self.reach.clip(canvas.surface.get_clip())
        columns = np.s_[area.left - x : area.right - x]
        if area:
            corner = area.left, y
            draw_curve(
                pixels_of(canvas.surface),
                corner,
                (area.top - y, area.bottom - y),
                upper[columns],
                lower[columns],
                ink,
                shade,
            )
