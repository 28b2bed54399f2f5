"""A snapshot as one small number for each square in view, and the color of each number."""

from functools import lru_cache, reduce
from operator import or_

import numpy as np

from engine.bits.plane import Plane
from engine.bits.region import Region
from game.render.kernels.pixels import Bytes
from game.render.kernels.squares import crop_columns, fill_layer
from game.render.lens import Lens
from game.render.snapshot import TRAIL_LENGTH, Snapshot
from game.render.theme import Color, Look, Theme, mix

MARK_COLORS = ("blue", "violet", "coral", "cyan", "gold", "amber")

# In rising order of who shows when squares share a pixel. Trails are left out then.
EMPTY = 0
MARKED_EMPTY = 1
ALIVE = MARKED_EMPTY + len(MARK_COLORS)
MARKED_ALIVE = ALIVE + 1
PREVIEW = MARKED_ALIVE + len(MARK_COLORS)
TRAIL = PREVIEW + 1
INKS = TRAIL + TRAIL_LENGTH

_DIMLY = 0.22


@lru_cache(8)
def palette(theme: Theme) -> list[Color]:
    field = theme["field"]
    return [
        field,
        *(mix(field, theme[name], _DIMLY) for name in MARK_COLORS),
        theme["life"],
        *(theme[name] for name in MARK_COLORS),
        mix(field, theme["text"], 0.5),
        *(mix(field, theme["trail"], 0.72 ** (TRAIL_LENGTH - newness)) for newness in range(TRAIL_LENGTH)),
    ]


def snapshot_inks(snapshot: Snapshot, look: Look, lens: Lens, hidden: Plane | None = None) -> Bytes:
    """`hidden` squares are left empty, for motion to draw."""
    field = snapshot.field
    marks = (
        [(layer.squares, MARK_COLORS.index(layer.color)) for layer in snapshot.layers]
        if look.color_view
        else []
    )
    trails = snapshot.trails if look.trails and lens.zoom >= 1 and snapshot.phase is None else ()
    layers = [(plane, plane, INKS - len(trails) + newness) for newness, plane in enumerate(trails)]
    layers += [(plane, plane, MARKED_EMPTY + color) for plane, color in reversed(marks)]
    if snapshot.preview:
        layers.append((snapshot.preview, snapshot.preview, PREVIEW))
    layers.append((field, field, ALIVE))
    layers += [(plane, field, MARKED_ALIVE + color) for plane, color in reversed(marks)]
    if hidden:
        layers.append((hidden, hidden, EMPTY))
    return layer_inks(layers, lens.span(0), lens.span(1))


def layer_inks(layers: list[tuple[Plane, Plane, int]], columns: range, rows: range) -> Bytes:
    """Each layer inks the squares that both of its planes have, over the layers before it."""
    planes = {plane for layer in layers for plane in layer[:2]}
    stored = {plane.region for plane in planes}
    if len(stored) > 1:  # an open world's window has moved between them
        view = Region.between(columns.start, rows.start, columns.stop, rows.stop)
        seen = reduce(or_, (region & view for region in stored))
        moved = {plane: plane.over(seen.in_whole_bytes()) for plane in planes}
        layers = [(moved[plane], moved[also], ink) for plane, also, ink in layers]
    grid, (left, top) = layers[0][0].grid, layers[0][0].corner
    whole_rows = np.zeros((len(rows), 64 * grid.stride), np.uint8)
    for plane, also, ink in layers:
        fill_layer(whole_rows, plane.words, also.words, grid, rows.start - top, rows.step, ink)
    inks = np.empty((len(rows), len(columns)), np.uint8)
    crop_columns(whole_rows, grid, columns.start - left, columns.step, inks)
    return inks
