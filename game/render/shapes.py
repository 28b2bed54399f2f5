"""Small drawings as coverage masks, rasterized from SVG so that they are smooth at any size."""

import io
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame

from game.render.fonts import rendered
from game.render.kernels.pixels import Bytes

COMPASS = '<path d="M0 -27L18 21L0 10L-18 21Z"/>'


class Mask(NamedTuple):
    """How much of each pixel a shape covers."""

    cover: Bytes  # [y, x]
    dx: int = 0  # from the place that it is stamped at
    dy: int = 0


def stroked(path: str, width: float) -> str:
    rounded = 'stroke-linecap="round" stroke-linejoin="round"'
    return f'<path d="{path}" fill="none" stroke="#fff" stroke-width="{width}" {rounded}/>'


def turned(drawing: str, degrees: float) -> str:
    return f'<g transform="rotate({degrees})">{drawing}</g>'


def rasterize(drawing: str, size: int, units: float) -> pygame.Surface:
    """A white drawing whose origin is the middle of a square `units` wide."""
    frame = f"translate({size / 2} {size / 2}) scale({size / units})"
    svg = f'<svg width="{size}" height="{size}"><g fill="#fff" transform="{frame}">{drawing}</g></svg>'
    return pygame.image.load(io.BytesIO(svg.encode()), "drawing.svg")


@lru_cache(512)
def shape(drawing: str, body: int, reach: int = 0) -> Mask:
    """A drawing in hundredths of a cell `body` pixels wide, which may stick out by `reach` pixels."""
    size = body + 2 * reach
    return _cropped(rasterize(drawing, size, 100 * size / body), -reach, -reach)


@lru_cache(512)
def label(text: str, height: int, x: int, y: int) -> Mask:
    """Text centered on a point of a cell."""
    image = rendered(text, "body", height, "white")
    ink = image.get_bounding_rect()
    return _cropped(image, x - ink.centerx, y - ink.centery)


@lru_cache(128)
def bar(width: int, height: int, opacity: float, dx: int = 0, dy: int = 0) -> Mask:
    return Mask(np.full((max(0, height), max(0, width)), round(255 * opacity), np.uint8), dx, dy)


def _cropped(image: pygame.Surface, dx: int, dy: int) -> Mask:
    ink = image.get_bounding_rect()
    cover = pygame.surfarray.array_alpha(image).T[ink.top : ink.bottom, ink.left : ink.right]
    return Mask(cover.copy(), dx + ink.left, dy + ink.top)
