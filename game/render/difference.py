"""The squares on which two worlds differ. Worlds of two sizes lie with their middles together."""

from typing import Any

from msgspec.structs import replace

from engine import World
from engine.bits.plane import Plane
from engine.bits.region import Region
from engine.evidence import Layer, Square
from game.render.theme import Look

SIDE_NAMES = "A", "B"
SIDE_COLORS = "cyan", "gold"


def lit(look: Look) -> Look:
    """For a board that is colored by a difference: the cells that both sides have recede."""
    return replace(look, color_view=True, trails=False, spotlight=1)


def shift_between(source: World[Any], target: World[Any]) -> Square:
    """What to add to a square of one world, to have the square of another that lies on it."""
    return target.width // 2 - source.width // 2, target.height // 2 - source.height // 2


def moved(region: Region, shift: Square) -> Region:
    return region._replace(x=region.x + shift[0], y=region.y + shift[1])


class Difference:
    """The cells that each of two worlds has alone. It keeps no part of either, so both may step on."""

    def __init__(self, a: World[Any], b: World[Any]) -> None:
        sides = (a, b), (b, a)
        self.alone = [
            own.field - _laid_on(own.field, other.field, shift_between(other, own)) for own, other in sides
        ]
        self.counts = [plane.count() for plane in self.alone]
        self.layers = [self._layers(side, *worlds) for side, worlds in enumerate(sides)]

    @property
    def over_a(self) -> Plane:
        """All the squares that differ, as the first world knows them."""
        return self.layers[0][0].squares | self.layers[0][1].squares

    def _layers(self, side: int, own: World[Any], other: World[Any]) -> tuple[Layer, ...]:
        """For drawing one side. The other's cells fall on empty squares, and so show as ghosts."""
        theirs, shift = self.alone[1 - side], shift_between(other, own)
        if own.edges != "open":
            theirs = _laid_on(own.field, theirs, shift)
        elif other.edges != "open" or any(shift):
            theirs = _laid_on(Plane.empty(moved(theirs.region, shift)), theirs, shift)
        planes = (self.alone[0], theirs) if side == 0 else (theirs, self.alone[1])
        return tuple(map(Layer, (f"Only in {name}" for name in SIDE_NAMES), SIDE_COLORS, planes))


def _laid_on(model: Plane, plane: Plane, shift: Square) -> Plane:
    """A plane's squares, shifted and stored as the model's are. None wraps round."""
    if plane.region == model.region and not any(shift):
        return Plane(plane.words, model.grid, model.corner)
    laid, shared = model.blank(), model.region & moved(plane.region, shift)
    if shared.area:
        laid.mark(plane.to_array(moved(shared, (-shift[0], -shift[1]))), shared.x, shared.y)
    return laid
