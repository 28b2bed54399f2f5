"""Making sure that every touch pays off."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial, reduce
from itertools import product
from operator import or_
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine import Piece, World
from engine.bits.region import Region
from engine.evidence import Square
from game.board.brushes import Patch, Toolkit
from game.board.wet import Change

PAYOFF_SECONDS = 3

_CLEARING = 3  # squares around a seed
_AROUND = 3  # squares around a seed in which its life counts
_NUDGES, _MOST_TRIES = ((0, 0), (1, 1), (-1, -1), (1, -1), (-1, 1)), 12
_LATEST = 2  # seconds that a seed waits for a stroke to play out
_STEPS_JUDGED, _MOST_WATCHED = 4, 16
_SQUARES_FORECAST = 2**23  # more would hold up the frame


@dataclass
class Seeds:
    """Pieces that live. A tap drops one, and a stroke that would soon be still turns into one."""

    pieces: Sequence[Piece]
    generations: int  # until the payoff, when a touch should still be doing something
    turn: int = 0

    def finish(
        self, world: World[Any], kit: Toolkit, trace: Sequence[Square], is_tap: bool
    ) -> tuple[float, Change] | None:
        middle = np.mean(trace, axis=0)
        square = min(trace, key=lambda each: math.dist(each, middle))
        sow = partial(self._sow, kit=kit, square=square)
        if is_tap or not self._can_forecast(world):
            return (0, sow) if is_tap else None
        untouched, near = world.copy(), reduce(or_, (Region(*each, 1, 1) for each in trace))
        for image in kit.images(kit.patch(trace), world):
            untouched.erase(image.cells, image.x, image.y)
        changes = self._changes(world.copy(), near) & ~self._changes(untouched, near)
        is_stirring = np.asarray(changes.any(axis=(1, 2)))
        if is_stirring[-_STEPS_JUDGED:].all():
            return None
        return min(_LATEST, PAYOFF_SECONDS * int(is_stirring.argmin()) / self.generations), sow

    def _sow(self, world: World[Any], kit: Toolkit, square: Square) -> None:
        """The piece whose turn it is, or else one that fares better about here."""
        self.turn += 1
        pieces = [self.pieces[(self.turn + n) % len(self.pieces)] for n in range(len(self.pieces))]
        places = [(square[0] + dx, square[1] + dy) for dx, dy in _NUDGES]
        tries = list(product(places, pieces))
        if self._can_forecast(world):
            near = Region(*square, 1, 1).padded(_AROUND, _AROUND)
            anyway = self._changes(world.copy(), near)

            def stirs(place: Square, piece: Piece) -> bool:
                changes = self._changes(_dropped(world.copy(), kit, piece, place), near) & ~anyway
                return bool(changes[-_STEPS_JUDGED:].any(axis=(1, 2)).all())

            tries[0] = next((each for each in tries[:_MOST_TRIES] if stirs(*each)), tries[0])
        place, piece = tries[0]
        _dropped(world, kit, piece, place)

    def _can_forecast(self, world: World[Any]) -> bool:
        return self.generations * world.squares_stored <= _SQUARES_FORECAST

    def _changes(self, world: World[Any], near: Region) -> NDArray[np.bool_]:
        """The squares that change, [step, y, x], until just past the payoff. A long wait is one leap."""
        steps = [1] * min(self.generations + _STEPS_JUDGED - 1, _MOST_WATCHED)
        steps[-_STEPS_JUDGED - 1] += self.generations + _STEPS_JUDGED - 1 - len(steps)
        fields = [world.cells_in(near)]
        for generations in steps:
            world.step_as_far_as_possible(generations)
            fields.append(world.cells_in(near))
        return np.diff(fields, axis=0)


def _dropped(world: World[Any], kit: Toolkit, piece: Piece, square: Square) -> World[Any]:
    patch = replace(kit, tool="stamp", stamp=piece).patch([square])
    room = np.ones(np.add(patch.cells.shape, 2 * _CLEARING), np.bool_)
    for image in kit.images(Patch(room, patch.x - _CLEARING, patch.y - _CLEARING), world):
        world.erase(image.cells, image.x, image.y)
    for image in kit.images(patch, world):
        assert image.piece
        image.piece.paste(world, image.x, image.y)
    return world
