"""Cells taken out of a world to be tried alone."""

from typing import Any, NamedTuple

import numpy as np

from engine.bits.plane import Coordinates, Plane
from engine.details import Details
from engine.objects.shape import Shape
from engine.piece import Piece
from engine.pocket.details import TIMER, PocketDetails
from engine.pocket.world import PocketWorld
from engine.symmetry import Symmetry
from engine.world import World


class Sample(NamedTuple):
    """A shape, with its cells' details in row order if they can matter to whether it is an object."""

    shape: Shape
    details: Details | None = None

    @classmethod
    def cut(cls, world: World[Any], shape: Shape) -> "Sample":
        """These live cells of a world. They may lie across a seam."""
        if not world.state_keys:
            return cls(shape)
        xs, ys = shape.coordinates()
        return cls(shape, _unless_idle(world.details(xs % world.width, ys % world.height)))

    @classmethod
    def of_piece(cls, piece: Piece) -> "Sample":
        return cls(Shape.of(piece.trimmed().cells), _unless_idle(piece.details))

    @property
    def piece(self) -> Piece:
        return Piece(self.shape.cells, self.details)

    def only(self, part: Shape) -> "Sample":
        if not self.details:
            return Sample(part)
        kept = np.searchsorted(_in_row_order(*self.shape.coordinates()), _in_row_order(*part.coordinates()))
        return Sample(part, _unless_idle(self.details.taken(kept)))

    def image(self, symmetry: Symmetry) -> "Sample":
        return Sample(self.shape.image(symmetry), self.details and self.piece.image(symmetry).details)

    def paste(self, world: World[Any]) -> None:
        self.piece.paste(world, self.shape.x, self.shape.y)


def busy_cells(world: World[Any]) -> Plane | None:
    """The cells that a sample would have details for, if the automaton has any."""
    if not isinstance(world, PocketWorld):
        return None
    return world.marks()["carrying"] | world.plane("neutral") | world.plane("immune")


def _unless_idle(details: Details | None) -> Details | None:
    """Headings alone do not matter. Pockets that take turns for ever hold a cell or have just released one,
    so idle cells can only come back by plain Life, which reads no heading."""
    idle = isinstance(details, PocketDetails) and not (
        details.columns[TIMER:].any() or len(details.stored.holder)
    )
    return None if idle else details


def _in_row_order(xs: Coordinates, ys: Coordinates) -> Coordinates:
    return (ys << 32) + xs
