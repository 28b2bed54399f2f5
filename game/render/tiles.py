"""The shape of a cell at one size.

A cell is the same in all four corners and plain between them, so a tile is one corner: place 0 is the gap
between cells, and place `n` lies `n - 1` pixels in from the cell's nearer side.
"""

from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.render.inks import ALIVE, INKS, PREVIEW, palette
from game.render.kernels.board import RUN, Tiling
from game.render.kernels.pixels import Bytes, Table
from game.render.lens import Lens
from game.render.theme import Look, Theme, mix

CLOSE_UP = 14  # pixels a square from which there is room for detail


def gap_width(size: int, look: Look) -> int:
    return 0 if size < 4 or not look.grid else max(1, round(size / 12), min(2, size // 6))


def corner_radius(size: int, look: Look) -> float:
    return 0 if size < 5 or not look.grid else size * 0.17


def rim_width(size: int) -> float:
    return max(1.2, size * 0.055)


def hollow_fill(theme: Theme) -> float:
    """How much of its color a hollow cell keeps inside. Dark marks need a paler ground than bright ones."""
    return 0.24 if theme.is_light else 0.42


def _corners(size: int, look: Look, hollow: bool, shifts: tuple[int, ...]) -> NDArray[np.uint32]:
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

    theme, colors = look.theme, palette(look.theme, look.spotlight)
    rims, fills = np.array([colors, colors], float)
    if hollow:
        fills[ALIVE:PREVIEW] = [
            mix(theme["field"], color, hollow_fill(theme)) for color in colors[ALIVE:PREVIEW]
        ]
    if gap_width(size, look):
        rims[0] = fills[0] = mix(look.theme["field"], look.theme["outline"], 0.1)
    between = np.array(mix(look.theme["field"], look.theme["background"], 0.8))
    rims, fills = rims.reshape(INKS, 1, 1, 3), fills.reshape(INKS, 1, 1, 3)
    shades = np.rint(between + (rims - between) * cover + (fills - rims) * inside).astype(np.uint32)
    opaque = np.uint32(0xFFFFFFFF ^ sum(255 << shift for shift in shifts[:3]))
    return np.asarray(np.bitwise_or.reduce(shades << np.array(shifts[:3], np.uint32), axis=3) | opaque)


def cells_in_view(inks: Bytes, lens: Lens, look: Look, hollow: bool, shifts: tuple[int, ...]) -> Tiling:
    size = max(1, int(lens.zoom))  # while the camera zooms, some cells are a pixel larger
    tiles = _whole_rows(size, look, hollow, shifts)
    return Tiling(inks, tiles, _edges(lens, 0), _rows(lens, gap_width(size, look), len(tiles)))


@lru_cache(64)
def _whole_rows(size: int, look: Look, hollow: bool, shifts: tuple[int, ...]) -> NDArray[np.uint32]:
    corners, x = _corners(size, look, hollow, shifts), np.arange(size + 1 + RUN)
    places = [_place(x, width, gap_width(size, look), corners.shape[1]) for width in (size, size + 1)]
    return np.ascontiguousarray(corners[:, :, places].swapaxes(0, 1))


@lru_cache(8)
def _edges(lens: Lens, axis: int) -> Table:
    span = lens.span(axis)
    if lens.zoom <= 1:
        return np.arange(len(span) + 1, dtype=np.int32)
    return lens.to_pixels(np.arange(span.start, span.stop + 1), axis)


@lru_cache(8)
def _rows(lens: Lens, gap: int, places: int) -> Table:
    pixels, edges = np.arange(lens.area[3]), _edges(lens, 1)
    squares = np.clip(np.searchsorted(edges, pixels, side="right") - 1, 0, len(edges) - 2)
    return np.array(
        [squares, _place(pixels - edges[squares], np.diff(edges)[squares], gap, places)], np.int32
    )


def _place(offset: NDArray[Any], size: Any, gap: int, places: int) -> NDArray[Any]:
    inward = np.minimum(offset - gap // 2, size - 1 - offset - (gap + 1) // 2)
    return np.asarray(np.clip(inward + 1, 0, places - 1))
