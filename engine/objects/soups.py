"""The numbered soups of a hunt. A number and a seed always give the same one."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from engine.automata import kind_of
from engine.bits.grid import TOP
from engine.objects.history import LONGEST
from engine.rules import Rules
from engine.symmetry import Symmetry
from engine.world import Cells, World

_SIDE = 943, 960  # fifteen words a row, and just too few of them to be shared between threads
_POCKET_SIDE = 239, 256
_PLOT = 32  # squares from one patch of a garden to the next
_PICTURE = 3 * _PLOT


class Recipe(NamedTuple):
    """How a soup is made and searched."""

    eighths: int  # of the squares are alive
    glances: Sequence[int]  # generations in which what has come to rest is counted
    looks: Sequence[int]  # generations in which all that moves is tried
    longest: int  # the longest period that a look waits for
    patch: int = 0  # the side of a garden's patches; a soup that has none fills its world


# Young soups hold the most kinds, as the rare ones are soon run over. Thin ones suit rules that explode.
_QUICK = Recipe(3, range(40, 300, 30), (300,), 12)
_OLD = Recipe(3, (200,), (700,), LONGEST)
_THIN = Recipe(1, (12,), (24, 120), LONGEST)
# Symmetric patches make large oscillators and twin ships that chance alone hardly ever does.
_GARDEN = Recipe(4, range(20, 120, 20), (120,), 60, patch=12)
_SMALL_GARDEN = Recipe(3, (12, 30), (50,), LONGEST, patch=7)

_PLAIN = (_OLD, *[_QUICK] * 15, _THIN, *[_QUICK] * 15)
_MIXED = (_OLD, _THIN, _SMALL_GARDEN, *[_QUICK, _GARDEN] * 6)


def stir(rules: Rules, seed: int, number: int, symmetric: bool = True) -> tuple[World[Any], Recipe]:
    kind, recipes = kind_of(rules), _MIXED if symmetric else _PLAIN
    eighths, *_, patch = recipe = recipes[number % len(recipes)]
    random = np.random.default_rng([seed, number])
    world = kind(
        *(_POCKET_SIDE if kind.state_keys else _SIDE), "toroidal", rules, int(random.integers(2**63))
    )
    if patch:
        world.paint(_garden(random, world, eighths, patch + int(random.integers(2))))
    else:
        plane = world.field.blank()
        rows = plane.words[TOP : TOP + world.height]
        a, b, c = random.bit_generator.random_raw((3, *rows.shape))
        rows[:] = a & (b & c if eighths == 1 else b | c)
        world.paint(plane.to_array())
    return world, recipe


def picture(world: World[Any]) -> Cells:
    """A corner of a soup, for a screen to show."""
    return world.field.to_array(world.home._replace(width=_PICTURE, height=_PICTURE)).copy()


def _garden(random: np.random.Generator, world: World[Any], eighths: int, side: int) -> Cells:
    """Rows of patches, each its own image under one or two of the symmetries that the rule keeps."""
    kept = world.rules.symmetries()[1:] or tuple(Symmetry)[1:]  # idle Pocket cells keep them all
    group = {Symmetry.SAME}
    for generator in (kept[n] for n in random.integers(len(kept), size=2)[: random.integers(1, 3)]):
        for _ in range(4):
            group |= {a.then(b) for a in group for b in (*group, generator)}
    squares = np.arange(side * side).reshape(side, side)
    originals = np.min([symmetry.image(squares) for symmetry in group], axis=0)
    down, across, start = world.height // _PLOT, world.width // _PLOT, (_PLOT - side) // 2
    patches = random.integers(8, size=(down, across, side * side), dtype=np.uint8) < eighths
    plots = np.zeros((down, _PLOT, across, _PLOT), np.bool_)
    plots[:, start : start + side, :, start : start + side] = patches[:, :, originals].swapaxes(1, 2)
    return plots.reshape(down * _PLOT, across * _PLOT)
