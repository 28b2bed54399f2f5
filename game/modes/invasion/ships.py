"""The invaders: real ships of the default Pivot rule, and where each will be if nothing stops it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from engine import Opening
from engine.formats.rle import read_rle
from engine.world import Cells
from game.modes.invasion.arena import BASE, MIDDLE, SIDE, VIEW, Place, Squares, bounds, holds, slices

LAP = 4  # generations; every ship's period divides it

# Each kind's cells, and its points.
KINDS = {
    "glider": ("2o$b2o$o!", 50),
    "cruiser": ("3o$o2bo$o$o$bobo!", 100),
    "freighter": ("2b3o$b5o$2ob3o$b2o!", 100),
    "dart": ("3bo$3bo$3o!", 150),
    "needle": ("4bo$3bo$3o!", 150),
    "scorpion": ("bo$2bo$o2bo$o2bo$3bo$4bo$4bo$4bo!", 200),
    "comet": ("5b3o$2b3o$bo$o$2b2o!", 200),
    "dragon": ("9bobo$9bobo$11bo$9bo$5b2obo$4bo$4bo2bo$4bo$3bo$3o!", 300),
}


@dataclass(frozen=True, eq=False)
class Model:
    """One kind of ship, flying one way."""

    kind: str
    phases: tuple[Squares, ...]  # from the corner of the first
    move: Squares  # in a lap

    @cached_property
    def nose(self) -> Squares:
        return np.asarray(max(self.phases[0], key=lambda square: square @ self.move))


@cache
def models(kind: str) -> list[Model]:
    """Its four turns, as the engine runs them."""
    found, cells, margin = [], read_rle(KINDS[kind][0].encode()).cells, 8
    for quarters in range(4):
        world, phases = Opening("pivot", width=32, height=32).world(), []
        world.paint(np.rot90(cells, quarters), margin, margin)
        for _ in range(LAP + 1):
            phases.append(np.argwhere(world.alive)[:, ::-1] - margin)
            world.step()
        found.append(Model(kind, tuple(phases[:LAP]), phases[LAP][0] - phases[0][0]))
    return found


@dataclass(eq=False)
class Ship:
    """A ship on its course. It only foretells: the cells are the world's, and the rule alone moves them."""

    model: Model
    corner: Squares
    born: int  # the generation in which it is there
    missed: int = 0  # generations since it was last seen whole
    inked: int | None = None  # the generation in which ink last set in its way

    def squares(self, generation: int) -> Squares:
        laps, phase = divmod(generation - self.born, LAP)
        return self.model.phases[phase] + self.corner + laps * self.model.move

    def middle(self, generation: float) -> Place:
        return self._place(self.model.phases[0].mean(axis=0), generation)

    def nose(self, generation: float) -> Place:
        return self._place(self.model.nose, generation)

    def ahead(self, generation: float, squares: float) -> Place:
        """A place on its course, so far before its nose."""
        return self.nose(generation + squares / self.pace)

    def short_of_view(self, generation: float) -> float:
        """The squares that its nose has to go to come into view; less than none once it has."""
        return max(abs(part - MIDDLE) for part in self.nose(generation)) - VIEW.width / 2

    def target(self, generation: float) -> Place:
        """A place in view where ink would stop it soon."""
        return self.ahead(generation, max(3 + 2 * self.pace, self.short_of_view(generation) + 6))

    @cached_property
    def pace(self) -> float:
        """Squares a generation."""
        return float(abs(self.model.move).max() / LAP)

    @cached_property
    def arrival(self) -> int | None:
        """The generation in which it reaches the base, if it does."""
        laps = np.arange(SIDE)[:, None, None] * self.model.move
        reached = holds(BASE, self.model.phases[0] + self.corner + laps).any(axis=1)
        return self.born + LAP * int(reached.argmax()) if reached.any() else None

    def will_meet(self, squares: Squares, generation: int) -> bool:
        """Whether any of these squares lies on its course, before it and short of the base."""
        (dx, dy), own = np.sign(self.model.move), self.squares(generation)
        along, across, lane = squares @ (dx, dy), squares @ (dy, -dx), own @ (dy, -dx)
        is_ahead = (along >= (own @ (dx, dy)).min()) & (along < MIDDLE * (dx + dy))
        return bool((is_ahead & (across >= lane.min() - 1) & (across <= lane.max() + 1)).any())

    def is_whole(self, alive: Cells, generation: int) -> bool:
        xs, ys = self.squares(generation).T
        return bool(alive[ys, xs].all())

    def _place(self, offset: Squares, generation: float) -> Place:
        x, y = (self.corner + offset + 0.5 + self.model.move * (generation - self.born) / LAP).tolist()
        return x, y


def aimed(model: Model, target: tuple[int, int], born: int) -> Ship:
    """A ship that sets out just beyond the view, with its nose bound for a square."""
    corner = target - model.nose
    while holds(VIEW, model.phases[0] + corner).any():
        corner = corner - model.move
    return Ship(model, corner, born)


def spot_ships(alive: Cells, generation: int) -> Iterator[Ship]:
    """The ships that are in their first phase, with no other cell near."""
    bits = int.from_bytes(np.packbits(alive, bitorder="little").tobytes(), "little")
    for model, shifts in _fingerprints():
        corners = bits >> shifts[0]  # a bit for each place where the cells so far all fit
        for shift in shifts[1:]:
            if not (corners := corners & bits >> shift):
                break
        while corners:
            y, x = divmod(corners.bit_length() - 1, SIDE)
            corners ^= 1 << y * SIDE + x
            squares = model.phases[0] + (x, y)
            if holds(VIEW, squares).all() and alive[slices(bounds(squares, 2))].sum() == len(squares):
                yield Ship(model, np.array((x, y)), generation)


@cache
def _fingerprints() -> list[tuple[Model, list[int]]]:
    return [(model, (model.phases[0] @ (1, SIDE)).tolist()) for kind in KINDS for model in models(kind)]
