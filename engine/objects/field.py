"""The objects on a world's field: all of them, or the one at a square."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, NamedTuple

import numpy as np

from engine.bits.plane import Plane
from engine.bits.region import Region
from engine.objects.census import Census
from engine.objects.clusters import HEIGHT, WIDTH, Clusters, X, Y, mark_squares
from engine.objects.growth import observe_growth
from engine.objects.history import Effort, Exhausted, Pulse
from engine.objects.lab import Part, lab_for
from engine.objects.object import Growth, Object
from engine.objects.sample import Sample, busy_cells
from engine.objects.shape import LARGEST, Shape
from engine.objects.sift import sift
from engine.objects.surroundings import Surroundings
from engine.objects.tray import SLOT_SIDE
from engine.world import World

# Efforts, in steps of a small pattern; see `Effort`.
GLANCE = 500  # a few milliseconds
THOROUGH = 200_000  # a few seconds

_POINTER_SLACK = 2  # squares by which one may miss an object
_NEIGHBORHOOD, _NEIGHBORS = 24, 12  # the squares and islands around an object that it may be a part of
_TILE = 64  # islands within one tile share their surroundings
_GROWTH_EFFORT, _EARNED = 500, 600


class Sighting(NamedTuple):
    """An object on a field. Its piece is the very cells, with their corner at x, y in that generation."""

    object: Object
    x: int
    y: int
    generation: int

    @property
    def region(self) -> Region:
        """It can reach across a torus's seam."""
        return Region(self.x, self.y, *self.object.piece.cells.shape[::-1])

    def middle_at(self, generation: float) -> tuple[float, float]:
        """Where it will be, moving evenly, if nothing disturbs it. Not wrapped."""
        (x, y), periods = self.region.middle, (generation - self.generation) / self.object.period
        return x + periods * self.object.dx, y + periods * self.object.dy


@dataclass
class Survey:
    """All that was found on a field."""

    sightings: list[Sighting] = field(default_factory=list)
    growing: list[Growth] = field(default_factory=list)
    unexplained: int = 0  # cells that belong to no proven object
    gave_up: bool = False  # the effort ran out before all of those were tried

    def census(self) -> Census:
        census = Census()
        for sighting in self.sightings:
            census.add(sighting.object)
        for growth in self.growing:
            census.add(growth)
        census.unexplained, census.gave_up = self.unexplained, self.gave_up
        return census


def object_at(
    world: World[Any], x: int, y: int, effort: int = GLANCE, pulse: Pulse | None = None
) -> Sighting | None:
    """The object on or just beside a square, if it can be proven with this much effort."""
    allowance = Effort(effort, pulse)
    around = Surroundings(world, x, y, LARGEST if effort > GLANCE else LARGEST // 2, allowance)
    square = Shape(1, x, y, 1)
    near = around.cells.inside(square.region.padded(_POINTER_SLACK, _POINTER_SLACK))
    if not near:
        return None
    pointed = around.cells.joined_to(near.nearest(square).first_square())
    parts: list[Part] = []
    with allowance.half() as share:  # alone it may be an object, whatever is about to run into it
        parts += around.objects_in(around.cluster_of(pointed), share)
    with contextlib.suppress(Exhausted):
        for island in islice(around.islands_near(pointed, _NEIGHBORHOOD), _NEIGHBORS):
            if not any(part.shape.meets(island) and part.object.period > 2 for part in parts):
                group = around.repeating_with(island)
                if group.meets(pointed) and all(group != part.shape for part in parts):
                    parts += around.objects_in(group, allowance)
    holding = [part for part in parts if part.shape.meets(pointed)]
    return _sighting(world, max(holding, key=lambda part: part.shape.population)) if holding else None


def survey(world: World[Any], effort: int | None = None, pulse: Pulse | None = None) -> Survey:
    """Every object on the field, with its place.

    Small objects that lie apart are always found. The effort goes to large ones, to those that are close to
    something else, and to what grows; at 0, a field of 160 × 160 takes a few milliseconds.
    If none is stated it is THOROUGH, and each find earns more, so the search ends only when it is fruitless.
    """
    search = _Search(world, Effort(THOROUGH if effort is None else effort, pulse), _EARNED * (effort is None))
    if 0 not in world.rules.life.birth:
        with contextlib.suppress(Exhausted):
            search.run()
    return search.result()


class _Search:
    """One survey, from the cheapest finds to the dearest. It can be cut short anywhere."""

    def __init__(self, world: World[Any], effort: Effort, reward: int) -> None:
        self._reward = reward
        self._world, self._effort, self._lab = world, effort, lab_for(world.rules)
        self._apart: list[Part] = []  # objects that have a cluster to themselves
        self._close: list[Part] = []  # those picked out of their surroundings, which know better
        self._growing: list[tuple[Growth, Shape]] = []
        self._rest = world.field.copy()  # the cells of none of them

    def run(self) -> None:
        idle, busy = self._world.field, None
        if seeds := busy_cells(self._world):
            busy = Clusters.of(idle, self._lab.gap, seeds)
            idle = busy.rest
        clusters = Clusters.of(idle, self._lab.gap)
        for numbers, (parts, _) in sift(self._lab, clusters):
            if parts:
                clusters.erase(numbers, self._rest)
                corners = clusters.table[numbers][:, [X, Y]].tolist()
                self._apart += (Part(found, cells.moved(x, y)) for x, y in corners for found, cells in parts)
        for shape in (*(_shapes(busy, 1) if busy else ()), *_shapes(clusters, SLOT_SIDE + 1)):
            self._try_alone(shape)
        for around, island in self._surround(_shapes(Clusters.of(self._rest, 1), 1)):
            if _is_set(self._rest, island):
                self._try_swarm(around.swarm_of(island))
            if _is_set(self._rest, island):
                self._pick_out(around, island, around.repeating_with(island))
                self._watch_for_growth(around)
        # An oscillator can reach farther than it does just now, and be part of something larger.
        lively = [part.shape for part in self._apart if part.object.period > 1]
        for around, cells in self._surround(iter(lively)):
            if (group := around.repeating_with(cells)) != cells:
                self._pick_out(around, cells, group)
                self._watch_for_growth(around, only_guns=True)

    def _try_alone(self, shape: Shape) -> None:
        self._effort.spend(10)
        with self._effort.half() as share:
            parts = self._lab.objects_in(Sample.cut(self._world, shape), share)
            self._apart += parts
            self._effort.left += self._reward * len(parts)
            for part in parts:
                _erase(self._rest, part.shape)

    def _try_swarm(self, swarm: Shape) -> None:
        """A large object of many loose parts would take too long to piece together."""
        with self._effort.half() as share:
            for part in self._lab.objects_in(Sample.cut(self._world, swarm), share) if swarm else ():
                self._keep(part)

    def _keep(self, part: Part) -> None:
        self._close.append(part)
        self._effort.left += self._reward
        _erase(self._rest, part.shape)

    def _surround(self, shapes: Iterator[Shape]) -> Iterator[tuple[Surroundings, Shape]]:
        world = self._world
        tile = min(_TILE, min(world.width, world.height) // 4) if world.edges == "toroidal" else _TILE
        tiles: dict[tuple[int, int], list[Shape]] = {}
        for shape in islice(shapes, 1 + max(0, int(self._effort.left)) // 4):
            x, y = shape.region.middle
            tiles.setdefault((int(x // tile), int(y // tile)), []).append(shape)
        for (column, row), inside in tiles.items():
            self._effort.spend(30)
            around = Surroundings(
                world, column * tile + tile // 2, row * tile + tile // 2, LARGEST, self._effort
            )
            yield from ((around, shape) for shape in inside if around.cells.joined_to(shape) == shape)

    def _pick_out(self, around: Surroundings, cells: Shape, group: Shape) -> None:
        """Note the object of a group that these cells are in. The others may be parts of something larger."""
        for part in around.objects_in(group, self._effort):
            if part.shape.meets(cells):
                self._keep(part)

    def _watch_for_growth(self, around: Surroundings, only_guns: bool = False) -> None:
        while around.spreading:
            sample = around.spreading.pop()
            self._effort.spend(_GROWTH_EFFORT)
            growth = observe_growth(self._world.rules, sample)
            if growth and (growth.kind == "gun" or not only_guns):
                self._growing.append((growth, sample.shape))
                _erase(self._rest, sample.shape)

    def result(self) -> Survey:
        """Where two finds share a cell, the larger holds."""
        found, kept = Survey(), self._apart
        if self._close:
            free, kept = self._world.field.copy(), []
            for part in sorted(self._close, key=lambda part: -part.shape.population):
                if _are_all_set(free, part.shape):
                    kept.append(part)
                    _erase(free, part.shape)
            kept += (part for part in self._apart if _are_all_set(free, part.shape))
        unclaimed, inert = self._world.field.copy(), self._world.field.copy()
        for growth, shape in sorted(self._growing, key=lambda pair: -pair[1].population):
            if _are_all_set(unclaimed, shape):
                found.growing.append(growth)
                _erase(unclaimed, shape)
            if growth.kind == "gun":  # its blocks and oscillators are part of it, and its ships are not
                _erase(inert, shape)
        if found.growing:
            kept = [part for part in kept if part.object.kind == "ship" or _is_set(inert, part.shape)]
        found.sightings = [_sighting(self._world, part) for part in kept]
        found.unexplained = self._world.population - sum(part.shape.population for part in kept)
        found.gave_up = self._effort.left < 0 < found.unexplained
        return found


def _sighting(world: World[Any], part: Part) -> Sighting:
    x, y = part.shape.x, part.shape.y
    return Sighting(part.object, *(world.square(x, y) or (x, y)), world.generation)


def _shapes(clusters: Clusters, least_side: int) -> Iterator[Shape]:
    sides = np.maximum(clusters.table[:, WIDTH], clusters.table[:, HEIGHT])
    return map(clusters.shape, np.flatnonzero((least_side <= sides) & (sides <= LARGEST)).tolist())


def _is_set(plane: Plane, shape: Shape) -> bool:
    """Judged by the first cell, since islands are only ever erased whole."""
    first = shape.first_square()
    return plane[
        (first.x % plane.grid.width, first.y % plane.grid.height) if plane.grid.wraps else (first.x, first.y)
    ]


def _are_all_set(plane: Plane, shape: Shape) -> bool:
    return _is_set(plane, shape) and bool(plane.at(*shape.coordinates()).all())


def _erase(plane: Plane, shape: Shape) -> None:
    mark_squares(plane, *shape.coordinates(), False)
