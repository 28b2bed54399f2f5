"""From bit planes to one byte for each square in view."""

from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numpy.typing import NDArray

from engine.bits.grid import LEFT, TOP, ZERO, Grid
from engine.bits.jit import kernel
from engine.bits.machine import instruction
from game.render.kernels.pixels import Bytes


@instruction
def _fill_where(_: Any, rows: Any, offset: Any, word: Any, value: Any) -> Any:
    """Write `value` to those of the 64 bytes at `offset` whose bit is set in `word`, as one vector."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> None:
        vector, lane = ir.VectorType(ir.IntType(8), 64), ir.IntType(32)
        start = builder.gep(context.make_array(signature.args[0])(context, builder, args[0]).data, [args[1]])
        target = builder.bitcast(start, vector.as_pointer())
        one = builder.insert_element(vector(None), args[3], lane(0))
        values = builder.shuffle_vector(one, one, ir.VectorType(lane, 64)(None))
        chosen = builder.bitcast(args[2], ir.VectorType(ir.IntType(1), 64))
        builder.store(builder.select(chosen, values, builder.load(target, align=1)), target, align=1)

    return types.void(rows, types.int64, types.uint64, types.uint8), generate


@kernel
def fill_layer(
    rows: Bytes,
    plane: NDArray[np.uint64],
    also: NDArray[np.uint64],
    grid: Grid,
    top: int,
    pool: int,
    ink: int,
) -> None:
    """Ink the squares that both planes have. Each of `rows` gathers `pool` whole rows of the world."""
    for row in range(len(rows)):
        for y in range(top + row * pool, top + (row + 1) * pool):
            if grid.wraps or 0 <= y < grid.height:
                words, others = plane[TOP + y % grid.height], also[TOP + y % grid.height]
                for column in range(grid.stride):
                    word = words[column] & others[column]
                    if word != ZERO:
                        _fill_where(rows, 64 * (row * grid.stride + column), word, ink)


@kernel
def crop_columns(rows: Bytes, grid: Grid, left: int, pool: int, inks: Bytes, line: Bytes) -> None:
    """Cut the view out of whole rows. Where squares share a pixel the highest ink shows, so life stays.

    `line` is blank, with room for the view's width in squares.
    """
    for row in range(len(rows)):
        done = 0 if grid.wraps else max(0, -left)
        while done < len(line) and (grid.wraps or left + done < grid.width):
            x = (left + done) % grid.width
            run = min(len(line) - done, grid.width - x)
            source, target = rows[row, LEFT + x :], line[done:]
            for k in range(run):
                target[k] = source[k]
            done += run
        for k in range(1, pool):  # the highest of each run of squares, in passes that vectorize
            ahead = line[1:]
            for x in range(len(line) - k):
                line[x] = max(line[x], ahead[x])
        for column in range(inks.shape[1]):
            inks[row, column] = line[np.uint64(column * pool)]
