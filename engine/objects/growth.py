"""Watching for what keeps growing. Nothing here is proven: growth is seen for a while, and taken to go on."""

from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from typing import Any

import numpy as np

from engine.automata import kind_of
from engine.bits.plane import Plane
from engine.objects.clusters import Clusters
from engine.objects.lab import lab_for
from engine.objects.object import Growth, GrowthKind
from engine.objects.sample import Sample
from engine.objects.shape import LARGEST, Shape
from engine.objects.sift import sift
from engine.rules import Rules
from engine.world import World

_STRETCH = 120  # generations between the first looks; many periods divide it
_LONGEST_PERIOD = 150
_MOST_CELLS = 6000
_ROOM = 640  # the side of a world that cannot be open


def observe_growth(rules: Rules, sample: Sample) -> Growth | None:
    """How a sample grows, if it gains the same number of cells in each period."""
    shape = sample.shape.moved(-sample.shape.x, -sample.shape.y)
    if sample.details or not (growth := _observe(rules, shape)):
        return None
    source = _observe(rules, Shape.of(growth.piece.cells))
    return source if source and source.code == growth.code else replace(growth, piece=sample.piece)


@lru_cache(4096)
def _observe(rules: Rules, shape: Shape) -> Growth | None:
    """The specimen of the result is what is left when all that was put out is taken away."""
    kind = kind_of(rules)
    world = kind(_ROOM, _ROOM, "toroidal" if kind.why_not_open(rules) else "open", rules)
    Sample(shape.moved(_ROOM // 2, _ROOM // 2)).paste(world)
    if not _grows_steadily(world):
        return None
    populations = []
    for _ in range(3 * _LONGEST_PERIOD):
        populations.append(world.population)
        world.step()
    counts = np.array(populations)
    for period in range(1, _LONGEST_PERIOD + 1):
        gains = counts[period:] - counts[:-period]
        if gains.min() == gains.max() > 0:
            return _describe(world, period, int(gains[0]), shape)
    return None


def _grows_steadily(world: World[Any]) -> bool:
    populations = [world.population]
    for look in range(1, 6):
        world.step(_STRETCH)
        populations.append(world.population)
        if populations[-1] > _MOST_CELLS * look // 5 or (look > 1 and populations[-1] <= populations[-3]):
            return False
    return all(a < b for a, b in pairwise(populations[1::2]))


def _describe(world: World[Any], period: int, gain: int, seed: Shape) -> Growth:
    """The population can repeat its steps sooner than the source repeats itself."""
    source, ships = _take_apart(world)
    for laps in range(1, 9) if source else ():
        world.step(period)
        later, more_ships = _take_apart(world)
        if later.bits == source.bits:
            dx, dy = later.x - source.x, later.y - source.y
            kind: GrowthKind = "gun" if not (dx or dy) else "rake" if more_ships > ships else "puffer"
            return Growth(world.rules, kind, laps * period, dx, dy, laps * gain, Sample(source).piece)
    return Growth(world.rules, "growth", period, 0, 0, gain, Sample(seed).piece)


def _take_apart(world: World[Any]) -> tuple[Shape, int]:
    """The cells that belong to no object, if they lie together; and the number of ships."""
    lab, rest, ships = lab_for(world.rules), world.field.copy(), 0
    for gap in range(lab.gap, 0, -1):
        clusters = Clusters.of(rest, gap)
        for numbers, (parts, _) in sift(lab, clusters):
            ships += len(numbers) * sum(part.object.kind == "ship" for part in parts)
            if parts:
                clusters.erase(numbers, rest)
    return _as_shape(rest), ships


def _as_shape(plane: Plane) -> Shape:
    region = plane.extent()
    fits = 0 < region.longer_side <= LARGEST
    return Shape.of(plane.to_array(region), region.x, region.y) if fits else Shape()
