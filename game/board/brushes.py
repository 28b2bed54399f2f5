"""The painting tools, and the squares that each covers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from typing import Any, Literal, NamedTuple

import numpy as np

import assets
from engine import Piece, World
from engine.bits.region import Region
from engine.evidence import Square
from engine.formats.rle import read_rle
from engine.tables import parse_toml
from engine.world import Cells
from game.board.symmetries import IMAGES, BrushSymmetry, frame_in, image_of

Tool = Literal[
    "pen", "round", "square", "spray", "line", "rectangle", "eraser", "compass", "select", "pan", "stamp"
]

SIZES = (1, 2, 3, 4, 5, 7, 9, 13, 17, 25, 33, 49, 65)
TWO_POINT_TOOLS = ("line", "rectangle", "select")
SIZED_TOOLS = ("round", "square", "spray", "eraser")

_NOISE = 64  # the side of the tile of chance that a spray stroke uses


class Patch(NamedTuple):
    """The squares that a tool covers, with their top-left corner."""

    cells: Cells
    x: int
    y: int
    heading: int | None = None  # that new cells get
    piece: Piece | None = None  # that the cells are, if they bring their own headings and pockets


@cache
def stamps() -> dict[str, Piece]:
    table = parse_toml((assets.folder("stamps") / "stamps.toml").read_bytes())
    return {name: Piece(read_rle(rle.encode()).cells) for name, rle in table.items()}


@dataclass
class Toolkit:
    """The tool in hand, and the settings of all tools."""

    tool: Tool = "pen"
    size: int = 5
    spray_density: float = 0.35
    symmetry: BrushSymmetry = "off"
    heading: int = 0  # of the compass brush
    stamp_name: str = "Glider"
    stamp: Piece = field(default_factory=lambda: stamps()["Glider"])

    def patch(self, path: Sequence[Square], seed: int = 0) -> Patch:
        """What the tool covers when it is drawn through these squares."""
        if self.tool == "stamp":
            stamp, (x, y) = self.stamp, path[-1]
            return Patch(stamp.cells, x - stamp.width // 2, y - stamp.height // 2, piece=stamp)
        if self.tool == "rectangle":
            (left, top), (right, bottom) = np.min(path, axis=0), np.max(path, axis=0)
            path = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
        patch = _swept(
            _tip(self.size, self.tool == "square") if self.tool in SIZED_TOOLS else _tip(1, True), path
        )
        if self.tool == "spray":
            # Chance is tied to the square, so a slow hand sprays no thicker than a quick one.
            noise = np.random.default_rng(seed).random((_NOISE, _NOISE)) < self.spray_density
            ys, xs = (
                (start + np.arange(side)) % _NOISE
                for start, side in zip((patch.y, patch.x), patch.cells.shape, strict=True)
            )
            patch.cells[:] &= noise[np.ix_(ys, xs)]
        return patch._replace(heading=self.heading if self.tool == "compass" else None)

    def images(self, patch: Patch, world: World[Any]) -> Iterator[Patch]:
        """A patch and its images around the middle of a world."""
        box = Region(patch.x, patch.y, *patch.cells.shape[::-1])
        frame = frame_in(world.home, self.symmetry)
        is_oblong_torus = world.edges == "toroidal" and world.width != world.height
        for symmetry in IMAGES[self.symmetry]:
            x, y, _, _ = image = image_of(box, symmetry, frame)
            is_sideways = symmetry(1, 0)[0] == 0
            is_inside = 0 <= image.middle[0] < world.width and 0 <= image.middle[1] < world.height
            if is_sideways and is_oblong_torus and not is_inside:
                continue  # it would wrap round to a place where it is the image of nothing
            heading = None if patch.heading is None else int(symmetry.directions[patch.heading])
            yield Patch(
                symmetry.image(patch.cells), x, y, heading, patch.piece and patch.piece.image(symmetry)
            )


@cache
def _tip(size: int, square: bool) -> Cells:
    from_middle = np.arange(size) - (size - 1) / 2
    return np.asarray(square | (np.hypot.outer(from_middle, from_middle) <= size / 2 - 0.15))


def _swept(tip: Cells, path: Sequence[Square]) -> Patch:
    """A tip dragged along straight lines between the squares of a path, leaving no gap."""
    lines = [
        np.linspace(start, end, max(abs(end[0] - start[0]), abs(end[1] - start[1])) + 1)
        for start, end in pairwise(path)
    ]
    points = np.floor(np.vstack([path[:1], *lines]) + 0.5).astype(int)
    corner, size = points.min(axis=0), len(tip)
    cells = np.zeros((points.max(axis=0) - corner + size)[::-1], np.bool_)
    for x, y in (points - corner).tolist():
        cells[y : y + size, x : x + size] |= tip
    return Patch(cells, int(corner[0]) - size // 2, int(corner[1]) - size // 2)
