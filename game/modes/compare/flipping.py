"""Choosing a cell whose flip is worth watching."""

from typing import Any

import numpy as np

from engine import World
from engine.bits.region import Region
from engine.evidence import Square
from game.jobs import report
from game.render.lens import Point

_TRIES, _GENERATIONS = 16, 48
_SQUARES = 2**28  # that the tries may step through, so that they are brief on any world
_NEAR = 64  # squares each way within which cells are looked for first


def flip(world: World[Any], square: Square) -> None:
    (world.erase if world.field[square] else world.paint)(np.ones((1, 1), np.bool_), *square)


def telling_square(world: World[Any], near: Point) -> Square:
    """Of the live cells nearest a point, the one whose loss spreads most. Most flips heal at once."""
    middle = world.square(int(near[0]), int(near[1])) or (world.width // 2, world.height // 2)
    around = Region(*middle, 1, 1).padded(_NEAR, _NEAR) & world.field.region
    ys, xs = np.nonzero(world.field.to_array(around)) if around.area else np.zeros((2, 0), int)
    xs, ys = (xs + around.x, ys + around.y) if len(xs) else world.field.squares()
    tries = min(_TRIES, _SQUARES // (_GENERATIONS * world.squares_stored))
    nearest = np.argsort(np.hypot(xs - middle[0], ys - middle[1]), kind="stable")[: max(1, tries)]
    squares = [(int(xs[n]), int(ys[n])) for n in nearest] or [middle]
    if len(squares) == 1:
        return squares[0]
    untouched = world.copy()
    untouched.step_as_far_as_possible(_GENERATIONS)

    def spread(square: Square) -> int:
        report()
        flip(trial := world.copy(), square)
        trial.step_as_far_as_possible(_GENERATIONS)
        return (trial.field ^ untouched.field).count()

    return max(squares, key=spread)
