"""The brush that suits a world, found by trying brushes under its rules."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

import numpy as np

from engine import Piece, World
from engine.rules import Rules
from game.board.board import Board
from game.board.brushes import Toolkit
from game.board.symmetries import IMAGES, BrushSymmetry, is_kept
from game.board.wet import WetInk
from game.modes.exhibit.seeds import PAYOFF_SECONDS, Seeds

SLOWEST = 3  # generations a second under a hand

_WET_SECONDS, _MARGIN, _STRIDE = 1.25, 2, 2
_LONGEST_TRIAL = 60  # generations
_BRUSHES = Toolkit("pen"), Toolkit("round", 2), Toolkit("spray", 3, 0.6), Toolkit("spray", 5, 0.45)
_SIDE = 64
_STROKES = [
    [(20, 30), (20 + dx, 30 + dy)] for dx, dy in ((9, 1), (14, 5), (12, 12), (22, 0), (6, 17), (20, 9))
]
_BLOBS, _SEEDS = 200, 8
_LIVELY = 6  # squares that change in a step; a blinker has four
_ENOUGH = 24


def symmetry_of(world: World[Any]) -> BrushSymmetry:
    """The richest symmetry that the cells have about the world's middle, and that its rules keep."""
    if world.edges == "open" or not world.population:
        return "off"
    cells = world.alive
    kinds = (
        kind
        for kind, images in IMAGES.items()
        if is_kept(kind, world.rules) and all(np.array_equal(each.image(cells), cells) for each in images)
    )
    return max(kinds, key=lambda kind: len(IMAGES[kind]))


def take_up_brush(board: Board) -> None:
    """Wet ink, with strokes and taps that live under the board's rules."""
    world, painter = board.world, board.painter
    generations = round(PAYOFF_SECONDS * max(SLOWEST, board.playback.clock.speed))
    kit, pieces = _best_for(type(world), world.rules, min(generations, _LONGEST_TRIAL))
    symmetry = painter.kit.symmetry
    painter.kit = replace(kit, symmetry=symmetry if is_kept(symmetry, world.rules) else "off")
    painter.wet = WetInk(_WET_SECONDS, _MARGIN, Seeds(pieces, generations).finish, _STRIDE)


@lru_cache(64)
def _best_for(kind: type[World[Any]], rules: Rules, generations: int) -> tuple[Toolkit, tuple[Piece, ...]]:
    def world_with(cells: Any, seed: int) -> World[Any]:
        world = kind(_SIDE, _SIDE, "toroidal", rules, seed)
        world.paint(cells, _SIDE // 3, _SIDE // 3)
        return world

    def lively_strokes(kit: Toolkit) -> int:
        worlds = (world_with(kit.patch(path, n).cells, n) for n, path in enumerate(_STROKES))
        return sum(_liveliness(world, generations) >= _LIVELY for world in worlds)

    # With no births, a thin line is the only thing that has ends to be eaten from.
    is_eaten = bool(kind.state_keys) and not rules.life.birth
    kit = _BRUSHES[0] if is_eaten else max(_BRUSHES, key=lively_strokes)
    dice, found = np.random.default_rng(0), []
    for seed in range(_BLOBS):
        world = world_with(dice.random((5, 5)) < dice.uniform(0.25, 0.55), seed)
        found.append((Piece.of(world), _liveliness(world, generations)))
        if sum(score >= _ENOUGH for _, score in found) == _SEEDS:
            break
    found.sort(key=lambda each: -each[1])
    return kit, tuple(piece for piece, score in found[:_SEEDS] if 2 * score >= found[0][1])


def _liveliness(world: World[Any], generations: int) -> int:
    """The fewest squares that change in a step, from halfway to the payoff until twice as long."""
    fewest = _ENOUGH
    for _ in range(4):
        world.step(generations // 2)
        before = world.field.copy()
        world.step()
        if not (fewest := min(fewest, (before ^ world.field).count())):
            break
    return fewest
