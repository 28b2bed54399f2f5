"""The shape of a cell at one size.

A cell is the same in all four corners and plain between them, so a tile is one corner: place 0 is the gap
between cells, and place `n` lies `n - 1` pixels in from the cell's nearer side.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from game.render.camera import Lens
from game.render.inks import ALIVE, INKS, PREVIEW, palette
from game.render.theme import Look, mix

CLOSE_UP = 14  # pixels a square from which there is room for detail


def gap_width(size: int, look: Look) -> int:
    return 0 if size < 4 or not look.grid else max(1, round(size / 12), min(2, size // 6))


def corner_radius(size: int, look: Look) -> float:
    return 0 if size < 5 or not look.grid else size * 0.17


def rim_width(size: int) -> float:
    return max(1.2, size * 0.055)


@lru_cache(64)
def make_tiles(size: int, look: Look, hollow: bool, shifts: tuple[int, ...]) -> NDArray[np.uint32]:
    """[ink, y, x] in a surface's own pixel format. `hollow` cells leave room for something inside."""
    radius, rim = corner_radius(size, look), rim_width(size) * hollow
    inward = np.arange(int(max(radius, rim) + 0.99) + 1) + 0.5
    beyond = np.maximum(radius - inward, 0)
    depth = np.minimum(
        np.minimum.outer(inward, inward),
        np.where(np.outer(beyond, beyond), radius - np.hypot.outer(beyond, beyond), np.inf),
    )
    cover, inside = (
        np.pad(np.clip(depth - edge + 0.5, 0, 1), ((1, 0), (1, 0)))[..., None] for edge in (0, rim)
    )

    rims = np.array(palette(look.theme), float)
    fills = rims.copy()
    if hollow:
        fills[ALIVE:PREVIEW] = [
            mix(look.theme["field"], color, 0.42) for color in palette(look.theme)[ALIVE:PREVIEW]
        ]
    if gap_width(size, look):
        rims[0] = fills[0] = mix(look.theme["field"], look.theme["outline"], 0.1)
    between = np.array(mix(look.theme["field"], look.theme["background"], 0.8))
    rims, fills = rims.reshape(INKS, 1, 1, 3), fills.reshape(INKS, 1, 1, 3)
    colors = np.rint(between + (rims - between) * cover + (fills - rims) * inside).astype(np.uint32)
    opaque = np.uint32(0xFFFFFFFF ^ sum(255 << shift for shift in shifts[:3]))
    return np.asarray(np.bitwise_or.reduce(colors << np.array(shifts[:3], np.uint32), axis=3) | opaque)


@lru_cache(8)
def pixel_table(lens: Lens, axis: int, gap: int, tile_size: int) -> NDArray[np.int32]:
    """For each pixel along an axis: which of the squares in view it shows, and its place in the tile."""
    pixels, span = np.arange(lens.area[2 + axis]), lens.span(axis)
    if lens.zoom <= 1:
        return np.array([pixels, np.ones_like(pixels)], np.int32)
    edges = lens.to_pixels(np.arange(span.start, span.stop + 1), axis)
    squares = np.clip(np.searchsorted(edges, pixels, side="right") - 1, 0, len(span) - 1)
    inward = np.minimum(pixels - edges[squares] - gap // 2, edges[squares + 1] - 1 - pixels - (gap + 1) // 2)
    return np.array([squares, np.clip(inward + 1, 0, tile_size - 1)], np.int32)
