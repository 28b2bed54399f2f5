"""Drawing the board: each square's tile, under the glow, one row of pixels at a time."""

from typing import Any, NamedTuple

import numpy as np
from llvmlite import ir
from numba import types
from numpy.typing import NDArray

from engine.bits.jit import inline, kernel, routine
from engine.bits.machine import as_int, instruction
from game.render.kernels.pixels import Bytes, Pixels, Table

Light = NDArray[np.uint64]  # a color in four lanes of 16 bits, so that one sum or product does all channels

RUN = 8  # pixels that are copied at once
BLUR_MARGIN = 2

_LOW_BYTES = np.uint64(0x00FF_00FF_00FF_00FF)


class Tiling(NamedTuple):
    """The squares in view, and the tile of pixels for each ink."""

    inks: Bytes  # [y, x] of the squares in view
    tiles: Pixels  # [place in the tile's height, ink, one pixel wider or not, x], with a run to spare
    edges: Table  # the pixel at which each column of squares begins, and one more
    rows: Table  # for each row of pixels: its row of squares, and its place in the tile


class Glow(NamedTuple):
    """The light that cells shed. Positions in `light` are in 256ths of a sample."""

    light: Light
    columns: Table  # for each column of pixels, its position
    rows: Table
    invert: int  # 255 on a light theme, where glow darkens


@instruction
def _copy_run(_: Any, target: Any, to: Any, source: Any, start: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> None:
        def run_at(n: int) -> Any:
            first = builder.gep(
                context.make_array(signature.args[n])(context, builder, args[n]).data, [args[n + 1]]
            )
            return builder.bitcast(first, ir.VectorType(ir.IntType(32), RUN).as_pointer())

        builder.store(builder.load(run_at(2), align=4), run_at(0), align=4)

    return types.void(target, types.int64, source, types.int64), generate


@instruction
def _part(_: Any, value: Any, weight: Any) -> Any:
    """`value * weight / 256` in 16 bits. Numba would widen it, and so fit fewer in a vector."""

    def generate(_: Any, builder: Any, __: Any, args: Any) -> Any:
        return builder.lshr(builder.mul(*args), ir.IntType(16)(8))

    return types.uint16(types.uint16, types.uint16), generate


@kernel
def shed_light(samples: Bytes, emission: Light) -> Light:
    """The light of each sample's ink, blurred, with a dark margin."""
    rows, columns = samples.shape[0] + 2 * BLUR_MARGIN, samples.shape[1] + 2 * BLUR_MARGIN
    border = BLUR_MARGIN * (columns + 1)  # so that one flat loop can reach both ways
    sharp = np.zeros(rows * columns + 2 * border, np.uint64)
    for y in range(samples.shape[0]):
        row = sharp[2 * border + y * columns :]
        for x in range(samples.shape[1]):
            row[x] = emission[samples[y, x]]
    across = _blurred(sharp, as_int(1))
    return _blurred(across, columns)[: rows * columns].reshape(rows, columns)


@routine
def _blurred(light: Light, step: int) -> Light:
    """It starts two steps later than `light`. The weights add up to 16."""
    a, b, c, d, e = light, light[step:], light[2 * step :], light[3 * step :], light[4 * step :]
    result = np.empty(len(e), np.uint64)
    for i in range(len(e)):
        total = ((a[i] + e[i]) << 1) + ((b[i] + c[i] + d[i]) << 2)
        result[i] = total >> 4 & _LOW_BYTES
    return result


@kernel
def paint_board(
    picture: Pixels, corner: tuple[int, int], cells: Tiling, glow: Glow, brightness: Table
) -> None:
    """`brightness` is out of 256, for each row of pixels."""
    width, hidden = len(glow.columns), -cells.edges[0]
    # A tile's rows repeat, and many rows of pixels lie between the same two of light, so both are kept.
    lines = np.empty((len(cells.tiles), cells.edges[-1] + hidden + 2 * RUN), np.uint32)
    drawn_for = np.full(len(lines), -1)
    stretched, stretched_from = np.empty((2, width), np.uint64), np.full(2, -1)
    for y in range(len(glow.rows)):
        row, place = cells.rows[0, y], cells.rows[1, y]
        if drawn_for[place] != row:
            drawn_for[place] = row
            _lay_tiles(lines[place], cells.inks[row], cells.tiles[place], cells.edges)
        above = glow.rows[y] >> 8
        for sample in (above, above + 1):
            if stretched_from[sample & 1] != sample:
                stretched_from[sample & 1] = sample
                _stretch(stretched[sample & 1], glow.light[sample], glow.columns)
        _light(
            picture[corner[1] + y, corner[0] : corner[0] + width].view(np.uint8),
            lines[place, hidden:].view(np.uint8),
            stretched[above & 1].view(np.uint16),
            stretched[~above & 1].view(np.uint16),
            glow.rows[y] & 255,
            brightness[y],
            glow.invert,
        )


@inline
def _lay_tiles(line: Pixels, inks: Bytes, tiles: Pixels, edges: Table) -> None:
    """Each tile is copied in whole runs; what overshoots, the next tile covers."""
    size, first = tiles.shape[2], edges[0]
    narrow = size - RUN - 1
    for column in range(len(inks)):
        left, width = edges[column] - first, edges[column + 1] - edges[column]
        tile = (2 * inks[column] + (width > narrow)) * size
        _copy_run(line, left, tiles, tile)
        for x in range(RUN, width, RUN):
            _copy_run(line, left + x, tiles, tile + x)


@inline
def _stretch(target: Light, light: Light, positions: Table) -> None:
    for x in range(len(target)):
        sample, weight = np.uint64(positions[x] >> 8), np.uint64(positions[x] & 255)
        left = light[sample]
        target[x] = ((left << 8) + (light[sample + np.uint64(1)] - left) * weight) >> 8 & _LOW_BYTES


@inline
def _light(
    target: Bytes, line: Bytes, above: Any, below: Any, weight: int, brightness: int, invert: int
) -> None:
    """Glow moves a color towards white, or on a light theme towards black."""
    u16 = np.uint16
    lower, upper, dim, flip = u16(weight), u16(256 - weight), u16(brightness), np.uint8(invert)
    for i in range(len(target)):
        glow = u16(_part(above[i], upper) + _part(below[i], lower))
        color = np.uint8(line[i] ^ flip)
        target[i] = _part(u16(color + _part(u16(np.uint8(~color)), glow)), dim) ^ flip
