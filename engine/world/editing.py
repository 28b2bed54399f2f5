"""The whole `World`: painting, erasing and reshaping, on top of reading and running."""

from typing import Self

from engine.arguments import picture, whole, wrong
from engine.bits.plane import Coordinates, Plane
from engine.bits.region import Region
from engine.details import Details
from engine.errors import BadInput, TooLarge
from engine.growth import FARTHEST, why_too_wide
from engine.turns import in_turn
from engine.world.limits import MAX_SIDE, Edges
from engine.world.reading import Cells, R, laps_of
from engine.world.running import WorldRunning


class World(WorldRunning[R]):
    """A field, its rules and all its state. A step leaves its trace in the world's planes.

    An open world has every square of the endless plane. Its `width` and `height` only mark out its `home`,
    where patterns are centered and soups are stirred, and its planes store a window around its cells.
    """

    @in_turn
    def paint(self, cells: Cells, x: int = 0, y: int = 0, heading: int | None = None) -> None:
        """Bring to life the squares marked in `cells`, whose top-left corner goes at x, y."""
        self._check_editable()
        if heading is not None and (heading := whole("heading", heading)) not in range(8):
            raise wrong("heading", "from 0 to 7", heading)
        new = self.place(cells, x, y)
        if self.edges == "open":
            together = self.field.extent() | new.extent()
            if cause := why_too_wide(together, MAX_SIDE):
                raise TooLarge(cause)
            self._store_around(together)
            self._clear_steps = 0
        self._add(new.over(self.field.region) - self.field, heading)

    @in_turn
    def erase(self, cells: Cells, x: int = 0, y: int = 0) -> None:
        self._check_editable()
        self._remove(self.field & self.place(cells, x, y))

    @in_turn
    def clear(self) -> None:
        self._check_editable()
        self._remove(self.field.copy())

    def restore(self, state: dict[str, str]) -> None:
        """Give freshly painted cells the rest of their state."""

    def dress(self, xs: Coordinates, ys: Coordinates, details: Details) -> None:
        """Give the freshly painted cells on these squares these details, if they are of its kind."""

    def _add(self, new: Plane, heading: int | None) -> None:
        self.field.words |= new.words
        self.field.seal()

    def _remove(self, gone: Plane) -> None:
        self.field.words &= ~gone.words
        self.field.seal()

    def place(self, cells: Cells, x: int, y: int) -> Plane:
        """The squares that `paint` would cover: wrapped on a torus, cut off at a bounded edge."""
        cells, x, y = picture(cells), whole("x", x), whole("y", y)
        plane = self.field.blank()
        if self.edges == "open":
            if max(abs(x), abs(y)) > FARTHEST:
                raise BadInput(f"({x}, {y}) is too far out; a coordinate is within {FARTHEST} of 0")
            covered = Region(x, y, cells.shape[1], cells.shape[0])
            plane = plane if plane.region.margin_around(covered) >= 0 else Plane.empty(covered)
            plane.mark(cells, covered.x, covered.y)
            return plane
        wraps = self.edges == "toroidal"
        for rows, top in laps_of(y, cells.shape[0], self.height, wraps):
            for columns, left in laps_of(x, cells.shape[1], self.width, wraps):
                plane.mark(cells[rows, columns], left, top)
        return plane

    @in_turn
    def reshaped(self, width: int, height: int, edges: Edges, seed: int | None = None) -> Self:
        """A copy with another size, edges or seed. The middle stays the middle; what sticks out is lost."""
        world = type(self)(
            width, height, edges, self.rules, self.seed if seed is None else seed, self.generation
        )
        width, height = world.width, world.height
        old = self.home if edges == "open" else self.region
        dx, dy = width // 2 - old.width // 2, height // 2 - old.height // 2
        if edges == "open":
            world.paint(self.alive, self.region.x + dx, self.region.y + dy)
        else:
            kept = self.alive[max(-dy, 0) : height - dy, max(-dx, 0) : width - dx]
            world.paint(kept, max(dx, 0), max(dy, 0))
        self._carry_details(world, dx, dy)
        return world

    def _carry_details(self, world: Self, dx: int, dy: int) -> None:
        """Give the cells of a reshaped copy the rest of their state."""
