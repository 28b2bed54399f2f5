"""Finding the ship that a recording is about: for its loop, or for the camera to hold."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from engine import Opening, World
from engine.bits.region import Region
from engine.objects import GLANCE, Object, Sighting, Survey, survey
from game.record.options import Options
from game.record.takes import OpeningTake, Shot, shifted

_EFFORT = 10 * GLANCE
_CROWD = 500  # cells
_MOST_CANDIDATES = 16  # from one survey


def loop_of(found: Object) -> OpeningTake:
    """One period of an object alone."""
    opening = found.opening()
    assert opening.view.speed
    return OpeningTake(opening, found.period, opening.view.speed, is_loop=True, drift=(found.dx, found.dy))


def best_loop(take: OpeningTake, options: Options, limit: int) -> OpeningTake | None:
    """A ship's own period if the camera is free to go with it; or else the whole world's cycle."""
    if len(take.openings) > 1:
        return take.looped(limit)
    if options.held:
        return _alone(take, options.held.object)
    framings = ("follow", "action", "world") if take.opening.edges == "open" else ("follow", "action")
    world, age = take.opening.world(), 0
    while options.framing in framings:
        found = _survey(world) if options.framing == "follow" or _may_all_fly(world) else Survey()
        if loop := _flying_together(take, world, found):
            return loop
        if options.framing == "follow" and (ships := _ships(found)):
            return _alone(take, ships[0].object)
        steps = min(max(1, age), limit - age)
        if steps <= 0 or world.step_as_far_as_possible(steps):
            break
        age += steps
    return take.looped(limit)


def _survey(world: World[Any]) -> Survey:
    """In a crowd any effort would be spent in vain, and small ships are found without it."""
    return survey(world, _EFFORT if world.population <= _CROWD else GLANCE)


def _may_all_fly(world: World[Any]) -> bool:
    """A quick look, as most recordings have no use for a survey."""
    return world.population <= _CROWD and all(one.object.kind == "ship" for one in survey(world, 0).sightings)


def _alone(take: OpeningTake, found: Object) -> OpeningTake:
    return replace(loop_of(found), speed=take.speed, slow_motion=take.slow_motion)


def _ships(found: Survey) -> list[Sighting]:
    """The most remarkable first."""
    ships = (sighting for sighting in found.sightings if sighting.object.kind == "ship")
    return sorted(ships, key=lambda sighting: sighting.object.dullness)


def _common_move(found: Survey) -> tuple[int, tuple[int, int]] | None:
    """The period and the move in it, if there is nothing but ships of one velocity."""
    objects = [sighting.object for sighting in found.sightings]
    period = math.lcm(*(one.period for one in objects))
    moves = {(one.dx * period // one.period, one.dy * period // one.period) for one in objects}
    return (period, moves.pop()) if len(moves) == 1 and moves != {(0, 0)} and not found.unexplained else None


def _flying_together(take: OpeningTake, world: World[Any], found: Survey) -> OpeningTake | None:
    if world.edges == "bounded" or not (move := _common_move(found)):
        return None
    (period, drift), later, opening = move, world.copy(), take.opening
    if later.step_as_far_as_possible(period) or not later.field.has_same_squares(
        shifted(world.field, *drift)
    ):
        return None
    if world.generation > opening.generation:
        opening = Opening.of(world, opening.title, opening.caption, opening.view)
    return replace(take, opening=opening, generations=period, is_loop=True, drift=drift)


@dataclass
class Flight:
    """An object, and the generations between which it was not seen to be missing from its course."""

    sighting: Sighting
    first: float = -math.inf
    last: float = math.inf

    def look_in(self, world: World[Any]) -> None:
        found, now = self.sighting.object, world.generation
        laps, phase = divmod(now - self.sighting.generation, found.period)
        if phase or not self.first < now < self.last:
            return
        x, y, width, height = self.sighting.region
        there = world.cells_in(Region(x + laps * found.dx, y + laps * found.dy, width, height))
        if np.any(found.piece.cells & ~there):
            self.first, self.last = (now, self.last) if laps < 0 else (self.first, now)

    def middle_at(self, generation: int) -> tuple[float, float]:
        """Of all its phases. Before it is made and after it is wrecked, the place where that happens."""
        found, (x, y) = self.sighting.object, self.sighting.object.envelope.middle
        laps = (min(max(generation, self.first), self.last) - self.sighting.generation) / found.period
        return self.sighting.x + x + laps * found.dx, self.sighting.y + y + laps * found.dy


def longest_flight(shots: Callable[[], Iterable[Shot]], held: Sighting | None) -> Flight | None:
    """That of the `held` object, or else of the ship that is there longest.

    None if it is better to keep all cells in view: they fly as one, or grow, or have no ship among them.
    """
    candidates = [held] if held else _candidates(shots())
    flights, start, end = [Flight(sighting) for sighting in candidates], math.inf, -math.inf
    for shot in shots() if flights else ():
        world = shot.snapshot.moment.world
        start, end = min(start, world.generation), max(end, world.generation)
        for flight in flights:
            flight.look_in(world)
    return max(flights, key=lambda flight: min(end, flight.last) - max(start, flight.first), default=None)


def _candidates(shots: Iterable[Shot]) -> list[Sighting]:
    """The ships in the first shot, and in ever rarer ones after it."""
    ships: list[Sighting] = []
    due = 0
    for number, shot in enumerate(shots):
        if number == due:
            found, due = _survey(shot.snapshot.moment.world), max(16, 2 * due)
            if found.growing or (not number and len(found.sightings) > 1 and _common_move(found)):
                return []
            ships += _ships(found)[:_MOST_CANDIDATES]
    return ships
