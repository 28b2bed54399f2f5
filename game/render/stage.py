"""What a camera frames when it looks at two worlds at once."""

from dataclasses import dataclass, field
from typing import Any

from engine import World
from engine.bits.region import Region
from engine.evidence import Square
from engine.world import MAX_SIDE, Edges
from game.render.difference import moved
from game.render.lens import Lens


@dataclass(frozen=True)
class Stage:
    """A place with room for some worlds, their middles together. It wraps only if all wrap alike."""

    width: int
    height: int
    edges: Edges
    generation: int
    worlds: tuple[World[Any], ...] = field(compare=False)

    @classmethod
    def of(cls, *worlds: World[Any]) -> "Stage":
        shapes = {(world.width, world.height, world.edges) for world in worlds}
        widths, heights, edges = zip(*shapes, strict=True)
        own: Edges = edges[0] if len(shapes) == 1 else "open" if "open" in edges else "bounded"
        return cls(max(widths), max(heights), own, min(world.generation for world in worlds), worlds)

    @property
    def home(self) -> Region:
        return Region(0, 0, self.width, self.height)

    def shift_from(self, world: World[Any]) -> Square:
        return self.width // 2 - world.width // 2, self.height // 2 - world.height // 2

    def extent(self) -> Region:
        """Of all their cells, or of the first's once they are too far apart for one picture."""
        first, *others = (moved(world.field.extent(), self.shift_from(world)) for world in self.worlds)
        for other in others:
            first = first | other if (first | other).longer_side <= MAX_SIDE else first
        return first

    def lens_on(self, world: World[Any], lens: Lens) -> Lens:
        """A lens on the stage as a lens on one of its worlds, cut off at that world's edges."""
        dx, dy = (round(way * lens.zoom) for way in self.shift_from(world))
        area, (left, top) = Region(*lens.area), (lens.origin[0] - dx, lens.origin[1] - dy)
        if world.edges == "open" or (world.home, world.edges) == (self.home, self.edges):
            return Lens(lens.area, lens.zoom, (left, top))
        whole = Region(0, 0, int(world.width * lens.zoom), int(world.height * lens.zoom))
        x, y, width, height = whole & Region(left, top, area.width, area.height)
        if not (width and height):
            return Lens((area.x, area.y, 0, 0), lens.zoom, (0, 0))
        return Lens((area.x + x - left, area.y + y - top, width, height), lens.zoom, (x, y))


Subject = World[Any] | Stage  # of a camera


def cells_of(subject: Subject) -> Region:
    return subject.extent() if isinstance(subject, Stage) else subject.field.extent()
