"""A snapshot as one small number for each square in view, and the color of each number."""

from functools import lru_cache, reduce
from operator import or_

import numpy as np
from msgspec.structs import replace

from engine.bits.plane import Plane
from engine.bits.region import Region
from game.render.kernels.pixels import Bytes
from game.render.kernels.squares import crop_columns, fill_layer
from game.render.lens import Lens
from game.render.snapshot import TRAIL_LENGTH, Snapshot
from game.render.theme import Color, Look, Theme, faded, mix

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

# In the full spotlight, the most contrast that an ink has with a dark field and with a light one.
# Being contrasts and not colors, they put the inks of anyone's theme in the same order.
_LIVE = {"life": (5.6, 2.7), "coral": (2.6, 1.85), "trail": (1.5, 1.15)}
_EMPTY = {"coral": (1.08, 1.06), "violet": (3.2, 3.0), "amber": (6.0, 1.6)}
_VIEWS, _SPOTLIGHTS = (24, 96), (0.45, 1.0)  # squares across a view, and the spotlight over so many


def look_for(snapshot: Snapshot, look: Look, lens: Lens) -> Look:
    """Amber is for rare events. Wherever it can occur, all else recedes behind it and its violet block."""
    if not (look.color_view and any(layer.color == "amber" for layer in snapshot.layers)):
        return look
    return replace(look, spotlight=spotlight_over(min(lens.area[2:]) / lens.zoom))


def spotlight_over(squares: float) -> float:
    """Among few squares an event needs little help. It goes in steps, as each has its own tiles."""
    return round(float(np.interp(squares, _VIEWS, _SPOTLIGHTS)) * 20) / 20


@lru_cache(32)
def palette(theme: Theme, spotlight: float = 0) -> list[Color]:
    field = theme["field"]
    live = {name: theme[name] for name in ("life", "trail", *MARK_COLORS)}
    empty = {name: mix(field, theme[name], _DIMLY) for name in MARK_COLORS}
    for colors, contrasts in ((live, _LIVE), (empty, _EMPTY)):
        for name, most in contrasts.items():
            colors[name] = mix(colors[name], faded(theme[name], field, most[theme.is_light]), spotlight)
    return [
        field,
        *empty.values(),
        live["life"],
        *(live[name] for name in MARK_COLORS),
        mix(field, theme["text"], 0.5),
        *(mix(field, live["trail"], 0.72 ** (TRAIL_LENGTH - newness)) for newness in range(TRAIL_LENGTH)),
    ]


def live_color(theme: Theme, name: str, spotlight: float) -> Color:
    return palette(theme, spotlight)[ALIVE + ("life", *MARK_COLORS).index(name)]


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
    crop_columns(
        whole_rows,
        grid,
        columns.start - left,
        columns.step,
        inks,
        np.zeros(len(columns) * columns.step, np.uint8),
    )
    return inks
