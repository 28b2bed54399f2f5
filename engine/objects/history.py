"""What a few cells do when they are alone, as the automaton's own kernels run it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache, reduce
from operator import or_
from typing import Any, NamedTuple

import numpy as np

from engine.automata import kind_of
from engine.bits.grid import LEFT, RIGHT, TOP
from engine.bits.region import Region
from engine.objects.sample import Sample
from engine.objects.shape import LARGEST, ROW, Shape
from engine.rules import Rules
from engine.world import World

Pulse = Callable[[], object]  # called all through long work, which it may hold up, or end by raising

LONGEST = 2048  # generations for which cells are followed, and so the longest period

_SIDE = ROW - LEFT - RIGHT  # of the world that they run in, whose rows are then a shape's rows
_SETTING_UP, _POCKET_COST, _CELLS_FOR_AN_EFFORT = 4, 4, 400  # efforts, as measured
_SPREAD = 3  # no automaton spreads farther in a step


class Exhausted(Exception):
    """The effort allowed has been spent."""


class Effort:
    """An allowance of work, counted in steps of a small pattern. It stands in for the time, which the engine
    cannot read, and so gives the same result on any machine."""

    def __init__(self, steps: float = 2.0**52, pulse: Pulse | None = None) -> None:
        self.left, self._pulse = steps, pulse

    def spend(self, steps: int) -> None:
        if self._pulse:
            self._pulse()
        self.left -= steps
        if self.left < 0:
            raise Exhausted

    @contextmanager
    def half(self) -> Iterator["Effort"]:
        """For a task that may be given up, and must leave something for the others."""
        share = Effort(allowed := self.left / 2, self._pulse)
        with suppress(Exhausted):
            yield share
        self.left -= allowed - share.left


class Repeat(NamedTuple):
    """A cycle: from generation `start` on, the cells come back every `period`, moved by dx, dy."""

    start: int
    period: int
    dx: int
    dy: int


class _Landmark(NamedTuple):
    """A generation of a run that is kept to come back to."""

    generation: int
    shape: Shape  # where it lay in `world`
    world: World[Any]


class History:
    """The generations of a sample on the endless plane, computed as they are asked for.

    Each is compared with the first, and with one more that is replaced after ever longer waits, as in
    `CycleWatch`. Once one comes back nothing more is computed.
    """

    def __init__(self, rules: Rules, sample: Sample, effort: Effort, confined: bool = False) -> None:
        """With `confined`, the cells stay in one small world, and are neither followed nor compared."""
        self.repeat: Repeat | None = None
        self.shapes = [sample.shape]
        self._confined = confined
        self._effort = effort
        self._cost = _POCKET_COST if kind_of(rules).state_keys else 1
        effort.spend(_SETTING_UP * self._cost * (2 if sample.details else 1))
        self._world = _empty_world(rules).copy()
        self._place(sample)
        self._landmarks = [] if confined else [_Landmark(0, self._shape, self._world.copy())]

    def at(self, generation: int) -> Shape | None:
        """None when the cells have spread too wide, or have run too long without repeating."""
        while not self.repeat and len(self.shapes) <= generation:
            if len(self.shapes) > LONGEST or not (self._confined or self._make_room()):
                return None
            self._step()
        return self.shapes[generation] if generation < len(self.shapes) else self.on_cycle(generation)

    def on_cycle(self, generation: int) -> Shape:
        """Where the cells that repeat would be, had they always done so."""
        assert self.repeat
        start, period, dx, dy = self.repeat
        laps, phase = divmod(generation - start, period)
        return self.shapes[start + phase].moved(laps * dx, laps * dy)

    def envelope(self) -> Region:
        """The box that holds every phase of the cycle, for an eye that moves evenly along with it."""
        assert self.repeat
        _, period, dx, dy = self.repeat
        seen = (
            self.on_cycle(t).moved(-round(t * dx / period), -round(t * dy / period)) for t in range(period)
        )
        return reduce(or_, (shape.region for shape in seen))

    def comes_back(self) -> bool:
        """Whether the sample itself repeats, which makes it one object or several."""
        self.at(LONGEST)
        return bool(self.repeat and self.repeat.start == 0 and self.shapes[0])

    def _place(self, sample: Sample) -> None:
        x, y, width, height = sample.shape.region
        self._shape = shape = sample.shape.moved((_SIDE - width) // 2 - x, (_SIDE - height) // 2 - y)
        self._offset = x - shape.x, y - shape.y
        if sample.details:
            sample._replace(shape=shape).paste(self._world)
        else:
            rows = shape.bits_from(-LEFT, shape.y).to_bytes(height * ROW // 8, "little")
            self._rows(shape.y, shape.y + height).flat = np.frombuffer(rows, np.uint64)

    def _make_room(self) -> bool:
        x, y, width, height = self._shape.region
        if max(width, height) > LARGEST:
            return False
        if min(x, y, _SIDE - x - width, _SIDE - y - height) < 2 * _SPREAD:
            sample = Sample.cut(self._world, self._shape)
            self._world = _empty_at(self._world)
            self._place(sample._replace(shape=self.shapes[-1]))
        return True

    def _step(self) -> None:
        self._effort.spend(self._cost * (1 + self._shape.population // _CELLS_FOR_AN_EFFORT))
        self._world.step()
        top = max(0, self._shape.y - _SPREAD)
        rows = self._rows(top, min(_SIDE, self._shape.y + self._shape.height + _SPREAD))
        self._shape = shape = Shape.of_bits(int.from_bytes(rows.tobytes(), "little"), -LEFT, top)
        now = len(self.shapes)
        self.shapes.append(shape.moved(*self._offset))
        for then in self._landmarks:
            if then.shape.bits == shape.bits and self._repeats(then):
                before, after = self.shapes[then.generation], self.shapes[now]
                self.repeat = Repeat(
                    then.generation, now - then.generation, after.x - before.x, after.y - before.y
                )
                return
        if self._landmarks and (now & now - 1 == 0 or not shape):
            self._landmarks[1:] = [_Landmark(now, shape, self._world.copy())]

    def _repeats(self, then: _Landmark) -> bool:
        """The visible cells are back. Is all the rest?"""
        if not self._world.state_keys:
            return True
        earlier = then.world
        if then.shape != self._shape:
            earlier = _empty_at(then.world)
            Sample.cut(then.world, then.shape)._replace(shape=self._shape).paste(earlier)
        return self._world.repeats(earlier)

    def _rows(self, top: int, bottom: int) -> Any:
        return self._world.field.words[TOP + top : TOP + bottom]


def difference(alone: Shape, together: Shape) -> Shape:
    """The cells of a part that ran alone which the whole lacks; or else, the others that it touches."""
    within = alone.grown() & together
    return Shape() if within == alone else alone - within or within - alone


@lru_cache(4)
def _empty_world(rules: Rules) -> World[Any]:
    return kind_of(rules)(_SIDE, _SIDE, "toroidal", rules)


def _empty_at(world: World[Any]) -> World[Any]:
    return type(world)(_SIDE, _SIDE, "toroidal", world.rules, generation=world.generation)
