"""One round, with no screen and no clock: its seed and its strokes fix all that happens."""

import random
from collections import deque
from collections.abc import Hashable
from typing import Literal, NamedTuple

import numpy as np

from engine import Opening
from engine.bits.region import Region
from engine.evidence import Square
from engine.world import Cells
from game.modes.invasion import arena
from game.modes.invasion.arena import (
    BASE,
    MIDDLE,
    SIDE,
    Place,
    Squares,
    around_base,
    as_cells,
    bounds,
    slices,
)
from game.modes.invasion.ink import Ink
from game.modes.invasion.ships import KINDS, LAP, Ship, aimed, models, spot_ships
from game.modes.invasion.waves import WAVE_SECONDS, WAVES, Wave, timetable

LIVES = 5
LONGEST_COMBO = 8
NEAR = around_base(21)  # a ship that is stopped outside it counts double
BLAST = around_base(13)  # what a lost life clears

_WARNING = 0.9  # seconds from a ship's announcement to its setting out
_SHIELDED = 1.0  # seconds after a lost life in which no other can be lost
_OVERTIME = 12  # seconds after the last wave, for what is still in the air
_LIFE_BONUS = 5000
_CREDIT = 10  # generations for which a crash is put down to the ink that a ship met
_REWARD = 0.4  # seconds of ink for a stopped ship
_HARMFUL = 5  # cells of wreckage in the base; no ship has fewer
_COURSES_TRIED = 6
_KEPT = around_base(40)  # cells that leave it are swept away


Happening = Literal["wave", "warning", "stopped", "crashed", "missed", "hit", "lost", "won"]


class RoundEvent(NamedTuple):
    """Something to be seen and heard."""

    name: Happening
    second: float
    place: Place = (MIDDLE, MIDDLE)
    points: int = 0


class Round:
    """A Pivot world, the ships bound for its base, the ink and the score."""

    def __init__(self, seed: int) -> None:
        self.seed, self._dice, self._due = seed, random.Random(seed), deque(timetable())
        self.world = Opening("pivot", width=SIDE, height=SIDE, edges="bounded").world()
        self.ink, self.lives, self.score, self.combo, self.stopped = Ink(), LIVES, 0, 1, 0
        self.ships: list[Ship] = []  # also those that are announced and have not set out
        self.wave_number, self.events = 1, [RoundEvent("wave", 0)]
        self.seconds, self._shielded_until, self.is_over = 0.0, 0.0, False

    @property
    def wave(self) -> Wave:
        return WAVES[self.wave_number - 1]

    @property
    def flying(self) -> list[Ship]:
        return [ship for ship in self.ships if ship.born <= self.world.generation]

    def draw(self, hand: Hashable, square: Square | None) -> None:
        """A hand is on a square, or with none has been lifted."""
        if square is None:
            self.ink.lift(hand)
        elif not self.is_over:
            self.ink.draw(hand, square, self.seconds)

    def step(self) -> None:
        """One generation. Once the round is over, only the world goes on."""
        self._set_ink()
        self.world.step()
        self.seconds += 1 / self.wave.speed
        if self.is_over:
            self._sweep()
            return
        self.ink.refill(1 / self.wave.speed)
        if self.wave_number < len(WAVES) and self.seconds >= self.wave_number * WAVE_SECONDS:
            self.wave_number += 1
            self._tell("wave")
        self._launch()
        self._guard_base()
        self._follow_ships()
        self._sweep()
        late = self.seconds - len(WAVES) * WAVE_SECONDS
        if not self.lives or (not self._due and (not self.ships or late > _OVERTIME)):
            self._end()

    def _tell(self, name: Happening, place: Place = (MIDDLE, MIDDLE), points: int = 0) -> None:
        self.score += points
        self.events.append(RoundEvent(name, self.seconds, place, points))

    def _paint(self, squares: Squares) -> None:
        if len(squares):
            self.world.paint(as_cells(squares))

    def _clear(self, region: Region) -> None:
        self.world.erase(np.ones((region.height, region.width), np.bool_), region.x, region.y)

    def _set_ink(self) -> None:
        generation = self.world.generation
        for ship in self.flying:
            if len(taken := self.ink.take_near(bounds(ship.squares(generation), 1), self.seconds)):
                self._paint(taken)
                ship.inked = generation
        dry, has_missed = self.ink.take_dry(
            self.seconds, lambda wet: any(ship.will_meet(wet, generation) for ship in self.ships)
        )
        self._paint(dry)
        if has_missed and self.combo > 1:
            self.combo = 1
            self._tell("missed", tuple(dry.mean(axis=0).tolist()))

    def _launch(self) -> None:
        generation = self.world.generation
        while self._due and self._due[0][0] <= self.seconds:
            self.ships.append(self._best_course(self._due.popleft()[1]))
            self._tell("warning")
        for ship in self.ships:
            if ship.born == generation:
                self._clear(bounds(ship.squares(generation), 2))
                self._paint(ship.squares(generation))

    def _best_course(self, kind: str) -> Ship:
        """Invaders look for a gap: of a few courses, the one that is clear for longest."""
        born, alive = self.world.generation + round(_WARNING * self.wave.speed), self.world.alive
        for ship in self.ships:
            alive[slices(bounds(ship.squares(max(born, ship.born)), 3))] = True
        # Only `random` is promised to give the same numbers in every version of Python.
        draws = [[self._dice.random() for _ in range(3)] for _ in range(_COURSES_TRIED)]
        courses = [
            aimed(
                models(kind)[int(4 * way)],
                (BASE.x + int(x * BASE.width), BASE.y + int(y * BASE.height)),
                born,
            )
            for way, x, y in draws
        ]
        return max(courses, key=lambda ship: _part_clear(ship, alive))

    def _guard_base(self) -> None:
        generation, inside = self.world.generation, np.argwhere(self.world.cells_in(BASE))
        is_rammed = any(arena.holds(BASE, ship.squares(generation)).any() for ship in self.flying)
        if len(inside) < (1 if is_rammed else _HARMFUL):
            return
        self._clear(BLAST)
        self.ships = [ship for ship in self.ships if not arena.holds(BLAST, ship.squares(generation)).any()]
        if self.seconds >= self._shielded_until:
            self.lives, self.combo, self._shielded_until = self.lives - 1, 1, self.seconds + _SHIELDED
            self._tell("hit", (BASE.x + int(inside[0][1]), BASE.y + int(inside[0][0])))

    def _follow_ships(self) -> None:
        alive, generation = self.world.alive, self.world.generation
        for ship in self.flying:
            ship.missed = 0 if ship.is_whole(alive, generation) else ship.missed + 1
            if ship.missed == 2:  # one that is only grazed can be whole again
                self.ships.remove(ship)
                self._score(ship, ship.nose(generation - 2))
        for ship in self.flying:
            alive[slices(bounds(ship.squares(generation)))] = False
        self.ships += (ship for ship in spot_ships(alive, generation) if ship.arrival)  # born of wrecks

    def _score(self, ship: Ship, place: Place) -> None:
        if ship.inked is None or self.world.generation - ship.inked > _CREDIT:
            self._tell("crashed", place)
            return
        is_early = not arena.holds(NEAR, np.array(place))
        self._tell("stopped", place, KINDS[ship.model.kind][1] * self.combo * (1 + is_early))
        self.stopped, self.combo = self.stopped + 1, min(self.combo + 1, LONGEST_COMBO)
        self.ink.refill(_REWARD)

    def _sweep(self) -> None:
        gone = np.ones((SIDE, SIDE), np.bool_)
        for kept in (_KEPT, *(bounds(ship.squares(self.world.generation)) for ship in self.flying)):
            gone[slices(kept)] = False
        self.world.erase(gone)

    def _end(self) -> None:
        self.is_over, self.ships, self.ink = True, [], Ink()
        self._tell("won" if self.lives else "lost", points=self.lives * _LIFE_BONUS)


def _part_clear(ship: Ship, alive: Cells) -> float:
    """How much of its way to the base a ship can fly before it meets a cell."""
    laps = range(ship.born, ship.arrival or ship.born, LAP)
    for number, generation in enumerate(laps):
        if alive[slices(bounds(ship.squares(generation), 1))].any():
            return number / len(laps)
    return 1
