"""Making sure that every touch pays off."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine import Piece, World
from engine.bits.region import Region
from engine.evidence import Square
from game.board.brushes import Patch, Toolkit

_CLEARING = 3  # squares around a seed
_AROUND = 3  # squares around a seed in which its life counts
_SQUARES_FORECAST = 2**23


@dataclass
class Seeds:
    """Pieces that live. A tap drops one, and so does a stroke that would soon be still."""

    pieces: Sequence[Piece]
    generations: int  # after which a touch should still be doing something
    turn: int = 0

    def finish(self, world: World[Any], kit: Toolkit, trace: Sequence[Square], is_tap: bool) -> None:
        """Where forecasts would hold up the frame, only taps get a seed."""
        self.turn += 1
        pieces = [self.pieces[(self.turn + n) % len(self.pieces)] for n in range(len(self.pieces))]
        middle = np.mean(trace, axis=0)
        square = min(trace, key=lambda each: math.dist(each, middle))
        if self.generations * world.squares_stored > _SQUARES_FORECAST:
            if is_tap:
                _dropped(world, kit, pieces[0], square)
            return
        untouched, near = world.copy(), Region(*square, 1, 1).padded(_AROUND, _AROUND)
        for image in kit.images(kit.patch(list(trace)), world.width, world.height):
            untouched.erase(image.cells, image.x, image.y)
        for each in trace if not is_tap else ():
            near |= Region(*each, 1, 1)
        anyway = self._changes(untouched, near)

        def stirs(touched: World[Any]) -> bool:
            return bool((self._changes(touched, near) & ~anyway).any(axis=(1, 2)).all())

        if is_tap or not stirs(world.copy()):
            living = (piece for piece in pieces if stirs(_dropped(world.copy(), kit, piece, square)))
            _dropped(world, kit, next(living, pieces[0]), square)

    def _changes(self, world: World[Any], near: Region) -> NDArray[np.bool_]:
        """The squares that change in each of a few steps, around the time of the payoff."""
        world.step_as_far_as_possible(self.generations - 1)
        fields = []
        for _ in range(5):
            fields.append(world.cells_in(near))
            world.step_as_far_as_possible(1)
        return np.diff(fields, axis=0)


def _dropped(world: World[Any], kit: Toolkit, piece: Piece, square: Square) -> World[Any]:
    patch = replace(kit, tool="stamp", stamp=piece).patch([square])
    room = np.ones(np.add(patch.cells.shape, 2 * _CLEARING), np.bool_)
    for image in kit.images(Patch(room, patch.x - _CLEARING, patch.y - _CLEARING), world.width, world.height):
        world.erase(image.cells, image.x, image.y)
    for image in kit.images(patch, world.width, world.height):
        assert image.piece
        image.piece.paste(world, image.x, image.y)
    return world
