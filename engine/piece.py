"""A piece of a world: what a stamp, the clipboard and a found object all are."""

import warnings
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from engine.arguments import picture, whole, wrong
from engine.automata import kind_of
from engine.bits.plane import Coordinates, Plane
from engine.bits.region import Region
from engine.details import Details
from engine.errors import BadInput
from engine.formats.pattern import Pattern, check_extent
from engine.formats.rle import write_loose_rle
from engine.formats.run_comments import Run
from engine.formats.sources import read_data
from engine.opening import Opening, trimmed
from engine.rules import Rules
from engine.symmetry import TURNS, Symmetry
from engine.world import Cells, World


@dataclass(frozen=True, eq=False)
class Piece:
    """A box of cells with all their state, such as headings, timers and pockets. It never changes.

    Two are equal if their boxes, cells and details are. It has no place and no rules of its own.
    """

    cells: Cells
    details: Details | None = None  # of the live cells, in row order

    def __post_init__(self) -> None:
        cells = np.array(picture(self.cells), order="C")
        check_extent(*cells.shape)
        if self.details and self.details.count != (population := np.count_nonzero(cells)):
            raise BadInput(f"the details are those of {self.details.count} cells, not of {population}")
        cells.flags.writeable = False
        object.__setattr__(self, "cells", cells)

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Piece)
            and np.array_equal(self.cells, other.cells)
            and self.details == other.details
        )

    def __hash__(self) -> int:
        return hash((self.cells.shape, np.packbits(self.cells).tobytes()))

    def __reduce__(self) -> tuple[Any, ...]:
        return Piece, (self.cells, self.details)  # or it would come back with cells that can be written

    @property
    def width(self) -> int:
        return int(self.cells.shape[1])

    @property
    def height(self) -> int:
        return int(self.cells.shape[0])

    @property
    def population(self) -> int:
        return int(np.count_nonzero(self.cells))

    # From a world and into one

    @classmethod
    def cut(cls, world: World[Any], x: int, y: int, width: int, height: int) -> "Piece":
        """A copy of the box with its top-left corner at x, y. On a torus it wraps, once round at most."""
        width, height = whole("width", width), whole("height", height)
        if min(width, height) < 0:
            raise BadInput(f"a box cannot be {width} × {height}")
        if world.edges == "toroidal":
            width, height = min(width, world.width), min(height, world.height)
        return cls.masked(world, np.broadcast_to(True, (height, width)), x, y)

    @classmethod
    def masked(cls, world: World[Any], mask: Cells, x: int = 0, y: int = 0) -> "Piece":
        """As `cut`, with only the squares marked in `mask`. A bond to a cell that is left behind ends."""
        mask, x, y = picture(mask), whole("x", x), whole("y", y)
        height, width = np.shape(mask)
        check_extent(width, height)
        with world.turn:
            cells = world.cells_in(Region(int(x), int(y), width, height))
            cells &= mask
            return cls(cells, world.details(*_squares_in(world, cells, x, y)) if world.state_keys else None)

    @classmethod
    def of(cls, world: World[Any]) -> "Piece":
        """All the cells of a world, in the smallest box, which may lie across a seam."""
        with world.turn:
            (x, width), (y, height) = world.field.extents()
            return cls.cut(world, x, y, width, height).trimmed()

    def paste(self, world: World[Any], x: int = 0, y: int = 0) -> None:
        """Paint it with its top-left corner at x, y. Its cells take their details along where they can."""
        x, y = whole("x", x), whole("y", y)
        if not (self.details and world.state_keys):
            world.paint(self.cells, x, y)
            return
        xs, ys = _squares_in(world, self.cells, x, y)
        lands = (xs >= 0) & (xs < world.width) & (ys >= 0) & (ys < world.height) | (world.edges == "open")
        with world.turn:
            new = np.flatnonzero(lands & ~world.field.at(xs, ys))
            if world.edges == "toroidal" and (self.width > world.width or self.height > world.height):
                new = np.sort(
                    new[np.unique(ys[new] * world.width + xs[new], return_index=True)[1]]
                )  # first wins
            world.paint(self.cells, x, y)
            world.dress(xs[new], ys[new], self.details if len(new) == len(xs) else self.details.taken(new))

    # New pieces

    def image(self, symmetry: Symmetry) -> "Piece":
        """Turned or mirrored, with the headings of its cells and of all that they hold."""
        cells = symmetry.image(self.cells)
        if not self.details:
            return Piece(cells)
        # The image's row order: first make x rise within each of its rows, then sort by row alone.
        xs, ys = _squares(self.cells)
        along = symmetry(1, 1)[0]
        rows = symmetry(xs.astype(np.int16), ys.astype(np.int16))[1][::along]
        order = np.argsort(rows, kind="stable")
        return Piece(cells, self.details.taken(order if along > 0 else len(xs) - 1 - order).image(symmetry))

    def turned(self, quarters: int = 1) -> "Piece":
        """Clockwise."""
        return self.image(TURNS[quarters % 4])

    def mirrored(self) -> "Piece":
        """Left and right trade places."""
        return self.image(Symmetry.MIRROR_H)

    def images(self) -> dict[Symmetry, "Piece"]:
        return {symmetry: self.image(symmetry) for symmetry in Symmetry}

    @property
    def extent(self) -> Region:
        """Where in its box the live cells are."""
        live, (x, y) = trimmed(self.cells)
        return Region(x, y, live.shape[1], live.shape[0])

    def trimmed(self) -> "Piece":
        """Without the empty rows and columns around it."""
        return Piece(trimmed(self.cells)[0], self.details)

    # Saving

    def opening(self, like: World[Any] | Rules, at: tuple[int, int] | None = None) -> Opening:
        """The piece alone: under these rules in a roomy world, or in an emptied twin of this world.

        `at` is its corner in that twin. From the place where it was cut, it runs as it would have there.
        """
        if isinstance(like, Rules):
            kind, state = kind_of(like), self.details.state() if self.details else {}
            state = {key: text for key, text in state.items() if key in kind.state_keys}
            return Pattern(self.cells, like.life, run=Run(like, {"state": state})).opening()
        alone = type(like)(like.width, like.height, like.edges, like.rules, like.seed, like.generation)
        if at and like.edges == "toroidal":  # an opening's live cells start within its world
            dx, dy, _, _ = self.extent
            at = (at[0] + dx) % like.width - dx, (at[1] + dy) % like.height - dy
        opening = replace(Opening.of(alone), cells=self.cells, at=at)
        opening.check_fit(may_wrap=like.edges == "toroidal")
        if like.state_keys:
            self.paste(alone, *opening.corner())
        return replace(opening, state=alone.state())

    def text(self, like: World[Any] | Rules, at: tuple[int, int] | None = None) -> str:
        """RLE that Golly opens, with the rest of that `opening` in its comments."""
        return write_loose_rle(self.opening(like, at), with_world=isinstance(like, World))

    @classmethod
    def from_opening(cls, opening: Opening) -> "Piece":
        """Its cells as they start, in the box that it gives them."""
        if opening.cells is None:
            return cls.of(opening.world())
        if not opening.kind.state_keys:
            return cls(opening.cells)
        return cls.cut(opening.world(), *opening.corner(), *opening.cells.shape[::-1])

    @classmethod
    def from_text(cls, text: str) -> "Piece":
        """From the text of any pattern or opening."""
        if not isinstance(text, str):
            raise wrong("text", "a string", text)
        found = read_data(text.encode(errors="replace"))
        if found.remark:
            warnings.warn(found.remark, stacklevel=2)
        return cls.from_opening(found.opening() if isinstance(found, Pattern) else found)


def _squares(cells: Cells) -> tuple[Coordinates, Coordinates]:
    """Several times quicker than `np.nonzero`."""
    plane = Plane.empty(Region(0, 0, cells.shape[1], cells.shape[0]))
    plane.mark(cells, 0, 0)
    return plane.squares()


def _squares_in(world: World[Any], cells: Cells, x: int, y: int) -> tuple[Coordinates, Coordinates]:
    """Where the live cells fall in a world, with their corner at x, y; perhaps beyond a bounded edge."""
    columns, rows = np.arange(x, x + cells.shape[1]), np.arange(y, y + cells.shape[0])
    if world.edges == "toroidal":
        columns, rows = columns % world.width, rows % world.height
    elif world.edges == "bounded":
        columns, rows = columns.clip(-1, world.width), rows.clip(-1, world.height)
    xs, ys = _squares(cells)
    return columns.astype(np.int32)[xs], rows.astype(np.int32)[ys]
