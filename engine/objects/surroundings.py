"""Picking an object out of the activity around it."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from engine.bits.region import Region
from engine.objects.history import LONGEST, Effort, History, difference
from engine.objects.lab import Part, lab_for
from engine.objects.sample import Sample
from engine.objects.shape import Shape
from engine.world import World

_MOST_JOINS, _JOINING = 60, 6  # and the effort of each
_SWARM_GAP = 16
_LEAST_WATCH = 6  # generations; a block that boiling makes and breaks at once is no block


class Surroundings:
    """A square of a world's field around some place, unwrapped, and what is about to happen in it."""

    def __init__(self, world: World[Any], x: int, y: int, side: int, effort: Effort) -> None:
        wraps = world.edges == "toroidal"
        width, height = (min(side, world.width), min(side, world.height)) if wraps else (side, side)
        region = Region(x - width // 2, y - height // 2, width, height)
        self.cells = Shape.of(world.cells_in(region), region.x, region.y)
        self.spreading: list[Sample] = []  # groups that kept to themselves and never repeated
        self._world, self._lab, self._effort = world, lab_for(world.rules), effort
        self._region, self._swarms = region, Shape()
        self._restless = Shape()  # islands that are bound up with too much else

    def islands_near(self, island: Shape, squares: int) -> Iterator[Shape]:
        """An island and its neighbors, nearest first."""
        near = self.cells.inside(island.region.padded(squares, squares))
        while near:
            yield (neighbor := self.cells.joined_to(near.nearest(island).first_square()))
            near -= neighbor

    def repeating_with(self, island: Shape) -> Shape:
        """An island with whatever else acts on it, if together they come back; otherwise nothing.

        The group runs alone, beside the real thing. Where the two first differ, the nearest cells join it.
        """
        group = island
        for _ in range(_MOST_JOINS):
            sample = Sample.cut(self._world, group)
            alone = History(self._lab.rules, sample, self._effort)
            wrong = self._first_difference(alone)
            if not wrong and not alone.shapes[-1]:
                return Shape()
            if not wrong and alone.repeat:
                cycle = alone.on_cycle(0)  # more than the group, if that lacks a spark that it makes itself
                return cycle if self.cells.joined_to(cycle) == cycle else Shape()
            self._effort.spend(_JOINING)
            cause = self.cells.joined_to((self.cells - group).nearest(wrong)) if wrong else Shape()
            if not cause:
                self.spreading.append(sample)
            if not cause or cause.meets(self._restless):
                break
            group |= cause
        self._restless |= island
        return Shape()

    def objects_in(self, cells: Shape, effort: Effort) -> list[Part]:
        return self._lab.objects_in(Sample.cut(self._world, cells), effort) if cells else []

    def cluster_of(self, island: Shape) -> Shape:
        return self.cells.joined_to(island, self._lab.gap)

    def swarm_of(self, island: Shape) -> Shape:
        """All that lies loosely around an island; nothing if given before, or if it may go on unseen."""
        if island.meets(self._swarms):
            return Shape()
        swarm = self.cells.joined_to(island, _SWARM_GAP)
        self._swarms |= swarm
        return swarm if self._region.margin_around(swarm.region) >= _SWARM_GAP // 2 else Shape()

    @cached_property
    def _future(self) -> History:
        return History(self._lab.rules, Sample.cut(self._world, self.cells), self._effort, confined=True)

    def _first_difference(self, alone: History) -> Shape:
        for generation in range(1, LONGEST + 1):
            cells = alone.at(generation)
            if cells and (wrong := difference(cells, self._future.at(generation) or Shape())):
                return wrong
            if not cells or (alone.repeat and generation >= _LEAST_WATCH):
                break
        return Shape()
