"""Drawing over the board, square by square, for presenters and cursors."""

from typing import Any, NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from engine.bits.plane import Coordinates, Plane
from game.render.inks import layer_inks
from game.render.kernels.pixels import Pixels, stamp
from game.render.lens import Lens
from game.render.shapes import Mask, bar, shape
from game.render.theme import Look
from game.render.tiles import CLOSE_UP, corner_radius, gap_width

_MARGIN = 2  # squares out of view whose marks can reach into it


class Spots(NamedTuple):
    """Squares in view: where they are in the world, and where their corners are on the board."""

    xs: Coordinates
    ys: Coordinates
    left: Coordinates
    top: Coordinates

    def only(self, chosen: NDArray[Any]) -> "Spots":
        return Spots(self.xs[chosen], self.ys[chosen], self.left[chosen], self.top[chosen])

    def moved(self, dx: Any, dy: Any) -> "Spots":
        return Spots(
            self.xs,
            self.ys,
            self.left + np.rint(dx).astype(np.int32),
            self.top + np.rint(dy).astype(np.int32),
        )


def pixels_of(surface: pygame.Surface) -> Pixels:
    """A view of whole rows, [y, x]. It locks the surface, and must not outlive a resize."""
    return np.asarray(surface.get_buffer()).view(np.uint32).reshape(surface.height, -1)


class Pen:
    """A tool for drawing shapes on the squares that are in view through a lens."""

    def __init__(self, surface: pygame.Surface, lens: Lens, look: Look) -> None:
        self.surface, self.lens, self.look = surface, lens, look
        self.size = max(1, int(lens.zoom))
        self.gap = gap_width(self.size, look)
        self.body = self.size - self.gap  # the cell without its gap
        self.is_close = self.size >= CLOSE_UP
        self.line = max(1, self.size // 16)
        self._pixels = pixels_of(surface)
        self._spans = lens.span(0, _MARGIN), lens.span(1, _MARGIN)

    def squares(self, plane: Plane) -> NDArray[np.bool_]:
        """[y, x] of the squares in view and a margin around them."""
        return layer_inks([(plane, plane, 1)], *self._spans).view(np.bool_)

    def find(self, plane: Plane) -> Spots:
        return self.spots(self.squares(plane), plane)

    def spots(self, squares: NDArray[np.bool_], plane: Plane) -> Spots:
        """The places of what is set in an array like that of `squares`."""
        down, across = np.divmod(np.flatnonzero(squares).astype(np.int32), np.int32(squares.shape[1]))
        xs, ys = (np.arange(span.start, span.stop, dtype=np.int64) for span in self._spans)
        left, top = self.lens.to_pixels(xs, 0), self.lens.to_pixels(ys, 1)
        if plane.grid.wraps:
            xs, ys = xs % plane.grid.width, ys % plane.grid.height
        return Spots(xs[across], ys[down], left[across], top[down])

    def at(self, square: tuple[int, int], plane: Plane) -> Spots:
        """One square, and on a torus its images beyond the seams, whose outlines can reach into view."""
        laps = (-1, 0, 1) if plane.grid.wraps else (0,)
        images = []
        for axis, side in enumerate(plane.grid[:2]):
            nearest = square[axis] + (
                plane.grid.wraps and (self.lens.span(axis).start - square[axis] + side - 1) // side * side
            )
            images.append(self.lens.to_pixels([nearest + lap * side for lap in laps], axis))
        left, top = (column.ravel() for column in np.meshgrid(*images))
        return Spots(np.full(len(left), square[0]), np.full(len(left), square[1]), left, top)

    def ink(self, color: str) -> int:
        return self.surface.map_rgb(self.look.theme[color]) & 0xFFFFFFFF

    def stamp(self, mask: Mask, spots: Spots, color: str | Pixels) -> None:
        """`color` is a name, or an ink for each spot."""
        colors = np.array([self.ink(color)], np.uint32) if isinstance(color, str) else color
        stamp(self._pixels, self.lens.area, mask.cover, spots.left + mask.dx, spots.top + mask.dy, colors)

    def draw(self, drawing: str, spots: Spots, color: str | Pixels, reach: float = 0) -> None:
        """A drawing in hundredths of a cell, which may stick out by `reach` squares."""
        if len(spots.xs):
            mask = shape(drawing, self.body, round(reach * self.size))
            self.stamp(Mask(mask.cover, mask.dx + self.gap // 2, mask.dy + self.gap // 2), spots, color)

    def draw_each(
        self, drawings: Any, which: NDArray[Any], spots: Spots, color: str | Pixels, reach: float = 0
    ) -> None:
        """For each spot, the drawing that `which` picks."""
        for choice in np.flatnonzero(np.bincount(which)):
            chosen = np.flatnonzero(which == choice)
            self.draw(
                drawings[choice],
                spots.only(chosen),
                color if isinstance(color, str) else color[chosen],
                reach,
            )

    def cell(self, inset: float = 0, style: str = "") -> str:
        """The drawing of a cell's own outline."""
        radius = max(0, 100 * corner_radius(self.size, self.look) / self.body - inset)
        side = 100 - 2 * inset
        return (
            f'<rect x="{inset - 50}" y="{inset - 50}" width="{side}" height="{side}" rx="{radius}" {style}/>'
        )

    def frame(self, spots: Spots, radius: int, color: str, opacity: float = 1, thickness: int = 0) -> None:
        """Outline the square of squares around each spot."""
        self.box(
            spots.moved(-radius * self.lens.zoom, -radius * self.lens.zoom),
            (2 * radius + 1,) * 2,
            color,
            opacity,
            thickness,
        )

    def box(
        self, spots: Spots, size: tuple[int, int], color: str, opacity: float = 1, thickness: int = 0
    ) -> None:
        """Outline `size` squares from each spot."""
        line = thickness or self.line
        start = -((line + self.gap % 2) // 2)
        width, height = (max(2, round(side * self.lens.zoom)) for side in size)
        for y in (0, height):
            self.stamp(bar(width + line, line, opacity, start, start + y), spots, color)
        for x in (0, width):
            self.stamp(bar(line, height - line, opacity, start + x, start + line), spots, color)

    def seams(self, plane: Plane) -> None:
        """Faint lines where a torus joins its far side, unless that is at the board's own edge."""
        corner = np.zeros(1, np.int32)
        for axis, side in enumerate(plane.grid[:2]):
            place = int(self.lens.to_pixels(-(-self.lens.span(axis).start // side) * side, axis)) - 1
            line = (
                bar(self.lens.area[2], 1, 0.3, 0, place) if axis else bar(1, self.lens.area[3], 0.3, place, 0)
            )
            if 0 <= place < self.lens.area[2 + axis] - 1:
                self.stamp(line, Spots(corner, corner, corner, corner), "dim")

    def region(self, plane: Plane, color: str, opacity: float) -> None:
        """Outline the union of some squares, and stipple it so that inside is told from outside."""
        inside = self.squares(plane)
        self.stamp(bar(self.line, self.line, opacity / 2, -1, -1), self.spots(inside, plane), color)
        for axis, size in enumerate(((self.size + 1, self.line), (self.line, self.size + 1))):
            border = inside ^ np.roll(inside, 1, axis)
            self.stamp(bar(*size, opacity, -1, -1), self.spots(border, plane), color)
