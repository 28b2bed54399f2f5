"""One unit of a hunt: searching some numbered soups. It can run in any process, and gives the same there."""

import contextlib
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from engine.automata import kind_of
from engine.bits.draws import soup
from engine.bits.plane import Plane
from engine.objects.census import Census, Verdict
from engine.objects.clusters import COUNT, FINGERPRINT, Clusters
from engine.objects.growth import observe_growth
from engine.objects.history import LONGEST, Effort, Exhausted
from engine.objects.lab import lab_for
from engine.objects.sample import Sample, busy_cells
from engine.objects.sift import Alike, sift
from engine.objects.soups import picture, stir
from engine.rules import Rules
from engine.world import Cells, World

_AT_REST = 6  # cells that are as they were this long ago have come to rest
_CROWDED = 5  # a field with more than one live square in this many has no room for objects
_WATCHED_FOR_GROWTH = 3  # of the shapes that spread in a long look, the commonest
_BUSY_TRIED, _BUSY_CELLS, _BUSY_EFFORT = (
    24,
    20,
    1500,
)  # Pocket clusters in each look, their size, their effort
_TEST_PATCHES, _TEST_PLOT, _TEST_GENERATIONS = 3, 240, 1000
_EXPLOSION = 1500  # cells from one patch


class Haul(NamedTuple):
    """What some soups held. `Census.merge` adds it to a hunt's. The verdict comes with soup 0."""

    census: Census
    pictures: list[Cells]  # a corner of the last soup: as stirred, and at each look


def search_soups(
    rules: Rules,
    seed: int,
    numbers: Iterable[int],
    symmetric: bool = True,
    growth: bool = True,
    shortest: int = 1,
) -> Haul:
    """`symmetric` mixes in soups of symmetric patches, and `growth` watches for guns, rakes and puffers.

    What stays in place with a period below the `shortest` is not looked for, which can be much quicker.
    """
    census, pictures = Census(), []
    for number in numbers:
        if number == 0:
            census.verdict = verdict_on(rules)
        world, recipe = stir(rules, seed, number, symmetric)
        pictures, counted = [picture(world)], world.field.blank()
        for generation in (*(recipe.glances if shortest <= _AT_REST else ()), *recipe.looks):
            restless = _run_to(world, generation)
            pictures.append(picture(world))
            if world.population * _CROWDED > world.width * world.height:
                continue
            if generation in recipe.glances:
                resting = world.field - restless
                _count_what_rests(world, resting - counted, restless, census)
                counted = resting
                continue
            clusters = _moving_clusters(world, restless, number, census)
            tried = list(sift(lab_for(rules), clusters, recipe.longest, shortest))
            for alike in tried:
                _count(alike, census)
            if growth and recipe.longest == LONGEST:
                _watch_for_growth(rules, clusters, tried, census)
        census.soups += 1
    return Haul(census, pictures)


def _run_to(world: World[Any], generation: int) -> Plane:
    """Returns the squares on or beside which something is still going on."""
    world.step(generation - _AT_REST - world.generation)
    earlier = world.field.copy()
    world.step(_AT_REST)
    changed, busy = world.field ^ earlier, busy_cells(world)
    return (changed | busy if busy else changed).grown()


def _count_what_rests(world: World[Any], new: Plane, restless: Plane, census: Census) -> None:
    """Most islands are objects by themselves. Only the others are looked at with their neighbors."""
    lab = lab_for(world.rules)
    islands = Clusters.of(world.field, 1, new, restless)
    is_object = np.zeros(len(islands.table), np.bool_)
    for alike in sift(lab, islands, _AT_REST):
        is_object[alike.numbers] = _count(alike, census)
    others = new.blank()
    islands.mark_first_cells(np.flatnonzero(~is_object), others)
    for alike in sift(lab, Clusters.of(world.field, 2, others, restless), _AT_REST):
        _count(alike, census)


def _moving_clusters(world: World[Any], restless: Plane, turn: int, census: Census) -> Clusters:
    """Those with busy cells are left out; some that have just released a cell are tried here instead."""
    widest = lab_for(world.rules).gap
    gap = widest - turn % (widest - 1)  # a wide one keeps loose objects whole, a narrow one suits a crowd
    if busy := busy_cells(world):
        _try_busy(world, Clusters.of(world.field, gap, world.marks()["deployed"]), census)
    return Clusters.of(world.field, gap, restless, busy)


def _watch_for_growth(rules: Rules, clusters: Clusters, tried: list[Alike], census: Census) -> None:
    spreading = sorted((numbers for numbers, outcome in tried if outcome.spreads), key=len, reverse=True)
    for numbers in spreading[:_WATCHED_FOR_GROWTH]:
        if growth := observe_growth(rules, Sample(clusters.shape(numbers[0]))):
            census.add(growth, len(numbers))


def _count(alike: Alike, census: Census) -> bool:
    for part in alike.outcome.parts:
        census.add(part.object, len(alike.numbers))
    return bool(alike.outcome.parts)


def _try_busy(world: World[Any], busy: Clusters, census: Census) -> None:
    """Each of these must be tried by itself, so only a few are: one of each shape before two of any."""
    small = np.flatnonzero(busy.table[:, COUNT] <= _BUSY_CELLS)
    _, firsts = np.unique(busy.table[small, FINGERPRINT], return_index=True)
    for number in [*small[np.sort(firsts)], *np.delete(small, firsts)][:_BUSY_TRIED]:
        with contextlib.suppress(Exhausted):
            sample = Sample.cut(world, busy.shape(number))
            for part in lab_for(world.rules).objects_in(sample, Effort(_BUSY_EFFORT)):
                census.add(part.object)


@lru_cache(8)
def verdict_on(rules: Rules) -> Verdict:
    """What becomes of a few soups of 16 × 16, each with room to spread."""
    side = _TEST_PATCHES * _TEST_PLOT
    world = kind_of(rules)(side, side, "toroidal", rules)
    for patch in range(_TEST_PATCHES**2):
        row, column = divmod(patch, _TEST_PATCHES)
        world.paint(soup(16, 16, 0.3 + 0.1 * row, patch), column * _TEST_PLOT, row * _TEST_PLOT)
    for _ in range(10):
        world.step(_TEST_GENERATIONS // 10)
        if 0 in rules.life.birth or world.population > _EXPLOSION * _TEST_PATCHES**2:
            return "explodes"
        if not world.population:
            return "dies"
    return "settles"
