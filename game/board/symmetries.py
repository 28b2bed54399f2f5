"""The symmetries that one can paint and stir soups with."""

from typing import Any, Literal

import numpy as np

from engine import Piece, World
from engine.bits.region import Region
from engine.rules import Rules
from engine.symmetry import TURNS, Symmetry

BrushSymmetry = Literal["off", "eightfold", "quarter-turn", "two mirrors", "half-turn", "mirror"]

IMAGES: dict[BrushSymmetry, tuple[Symmetry, ...]] = {
    "off": (Symmetry.SAME,),
    "eightfold": tuple(Symmetry),
    "quarter-turn": TURNS,
    "two mirrors": (Symmetry.SAME, Symmetry.MIRROR_H, Symmetry.MIRROR_V, Symmetry.HALF),
    "half-turn": (Symmetry.SAME, Symmetry.HALF),
    "mirror": (Symmetry.SAME, Symmetry.MIRROR_H),
}


def is_kept(kind: BrushSymmetry, rules: Rules) -> bool:
    return set(IMAGES[kind]) <= set(rules.symmetries())


def offered(rules: Rules) -> list[BrushSymmetry]:
    """Off, then those that the rules keep, the richest first, then those that they break."""
    return sorted(IMAGES, key=lambda kind: not is_kept(kind, rules))


def frame_in(box: Region, kind: BrushSymmetry) -> Region:
    """The part of a box that is its own image: for quarter turns, the square in its middle."""
    if Symmetry.CW not in IMAGES[kind]:
        return box
    side = min(box.width, box.height)
    return Region(box.x + (box.width - side) // 2, box.y + (box.height - side) // 2, side, side)


def image_of(box: Region, symmetry: Symmetry, frame: Region) -> Region:
    """Where a box goes when `frame` is turned or mirrored in its place."""
    twice_x, twice_y = 2 * frame.x + frame.width, 2 * frame.y + frame.height  # a middle can lie on a line
    dx, dy = symmetry(2 * box.x + box.width - twice_x, 2 * box.y + box.height - twice_y)
    width, height = map(abs, symmetry(box.width, box.height))
    return Region((twice_x + dx - width) // 2, (twice_y + dy - height) // 2, width, height)


def fold(world: World[Any], box: Region, kind: BrushSymmetry) -> None:
    """Keep one wedge of a box, and fill the rest with that wedge's images, headings and all."""
    if kind == "off":
        return
    x, y, width, height = frame_in(box, kind)
    dx, dy = (np.arange(1 - side, side, 2, dtype=np.int16) for side in (width, height))
    dy, wedge = dy[:, None], np.ones((height, width), np.bool_)
    for symmetry in IMAGES[kind][1:]:
        image_x, image_y = symmetry(dx, dy)
        # A cell with a heading is not its own image, so it cannot stand at the middle of a turn.
        is_left = dx < image_x if world.state_keys and symmetry in TURNS else dx <= image_x
        wedge &= (dy < image_y) | (dy == image_y) & is_left
    piece = Piece.masked(world, wedge, x, y)
    world.erase(np.ones((box.height, box.width), np.bool_), box.x, box.y)
    for symmetry in IMAGES[kind]:
        piece.image(symmetry).paste(world, x, y)
