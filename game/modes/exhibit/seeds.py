"""Making sure that every touch pays off."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from engine import Piece, World
from engine.bits.region import Region
from engine.evidence import Square
from game.board.brushes import Patch, Toolkit

_CLEARING = 3  # squares around a seed
_AROUND = 3  # squares beside a stroke in which its life counts
_SQUARES_FORECAST = 2**23


@dataclass
class Seeds:
    """Pieces that live. A tap drops one, and so does a stroke that would soon be still."""

    pieces: Sequence[Piece]
    generations: int  # after which a touch should still be doing something
    turn: int = 0

    def finish(self, world: World[Any], kit: Toolkit, trace: Sequence[Square], is_tap: bool) -> None:
        can_forecast = self.generations * world.squares_stored <= _SQUARES_FORECAST
        if not is_tap and (not can_forecast or self._stirs(world.copy(), trace)):
            return
        self.turn += 1
        in_turn = [self.pieces[(self.turn + n) % len(self.pieces)] for n in range(len(self.pieces))]
        living = (
            piece
            for piece in in_turn
            if not can_forecast or self._stirs(_dropped(world.copy(), kit, piece, trace[-1]), [trace[-1]])
        )
        _dropped(world, kit, next(living, in_turn[0]), trace[-1])

    def _stirs(self, world: World[Any], trace: Sequence[Square]) -> bool:
        """Whether squares near these still change when the time is up, and in the steps around it."""
        corners = np.min(trace, axis=0).tolist() + (np.max(trace, axis=0) + 1).tolist()
        near = Region.between(*corners).padded(_AROUND, _AROUND)
        world.step_as_far_as_possible(self.generations - 1)
        for _ in range(4):
            before = world.cells_in(near)
            world.step_as_far_as_possible(1)
            if np.array_equal(before, world.cells_in(near)):
                return False
        return True


def _dropped(world: World[Any], kit: Toolkit, piece: Piece, square: Square) -> World[Any]:
    patch = replace(kit, tool="stamp", stamp=piece).patch([square])
    room = np.ones(np.add(patch.cells.shape, 2 * _CLEARING), np.bool_)
    for image in kit.images(Patch(room, patch.x - _CLEARING, patch.y - _CLEARING), world.width, world.height):
        world.erase(image.cells, image.x, image.y)
    for image in kit.images(patch, world.width, world.height):
        assert image.piece
        image.piece.paste(world, image.x, image.y)
    return world
