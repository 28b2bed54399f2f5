"""The light that live cells shed: blurred small, and stretched only as the board is drawn."""

import math
from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray

from game.render.camera import Lens
from game.render.inks import ALIVE, INKS, MARK_COLORS, MARKED_ALIVE
from game.render.kernels.squares import Bytes
from game.render.theme import Color, Theme

_MOST_SAMPLES = 200  # along the longer side
_BRIGHT_MARKS = ("amber", "gold", "cyan")


def glow_rows(inks: Bytes, lens: Lens, theme: Theme, like: pygame.Surface) -> tuple[Bytes, NDArray[np.int32]]:
    """Rows of light as wide as the board, and for each pixel row: the one above, the next one's weight."""
    pitch, shorter = max(1.0, lens.zoom), min(inks.shape)
    skip = math.ceil(max(inks.shape) / _MOST_SAMPLES / 1.8)
    split = 1 if shorter > 70 else 2 if shorter > 30 else 3
    # Skipping from a fixed square, so that the light holds still while the camera pans.
    left, top = (-(lens.span(axis).start // lens.pool) % skip for axis in (0, 1))
    samples = inks[top::skip, left::skip]
    samples = np.pad(samples.repeat(split, 0).repeat(split, 1) if split > 1 else samples, 2)
    rows, columns = samples.shape
    source = pygame.image.frombuffer(samples.data, (columns, rows), "P")
    source.set_palette(_emission(theme, close=split > 1))
    light = pygame.transform.box_blur(pygame.transform.box_blur(source.convert(like), 1), 1)

    spacing = pitch * skip / split
    x, y = (
        lens.to_pixels(lens.span(axis).start, axis) + first * pitch - 1.5 * spacing
        for axis, first in enumerate((left, top))
    )
    wide = pygame.transform.smoothscale(light, (round((columns - 1) * spacing), rows))
    table = np.frombuffer(wide.get_buffer().raw, np.uint8).reshape(rows, -1)
    places = np.clip((np.arange(lens.area[3]) - y) / spacing, 0, rows - 1.001)
    start = 4 * min(max(0, round(-x)), wide.width - lens.area[2])
    return np.ascontiguousarray(table[:, start : start + 4 * lens.area[2]]), np.array(
        [places, places % 1 * 256], np.int32
    )


@lru_cache(8)
def _emission(theme: Theme, close: bool) -> list[Color]:
    colors: list[Color] = [(0, 0, 0)] * INKS
    for ink, name in ((ALIVE, "life"), *enumerate(MARK_COLORS, MARKED_ALIVE)):
        strength = (
            (0.3 if close else 0.46) * (1.7 if name in _BRIGHT_MARKS else 1) * (0.5 if theme.is_light else 1)
        )
        red, green, blue = (
            round((255 - part if theme.is_light else part) * strength) for part in theme[name]
        )
        colors[ink] = red, green, blue
    return colors
