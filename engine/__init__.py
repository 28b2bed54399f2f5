"""Pocket Life, Pivot Life and plain Life, with no screen and no clock.

>>> world = engine.load("pocket-trios")
>>> world.step(100)
>>> world.generation, world.population, world.alive
"""

import warnings
from pathlib import Path
from typing import Any

from engine.automata import AUTOMATA
from engine.errors import BadInput, CannotGoOn, blaming
from engine.formats.sources import Source, open_source, write_source
from engine.opening import Opening
from engine.piece import Piece
from engine.rule_line import read_rule_line, write_rule_line
from engine.symmetry import Symmetry
from engine.world import World

__all__ = [
    "AUTOMATA",
    "BadInput",
    "CannotGoOn",
    "Opening",
    "Piece",
    "Symmetry",
    "World",
    "load",
    "read_rule_line",
    "save",
    "write_rule_line",
]


def load(source: Source, **overrides: Any) -> World[Any]:
    """The world of a built-in opening, an opening file, a pattern file or a recorded GIF.

    The overrides are `automaton`, `rule`, `size`, `edges`, `seed` and `soup`.
    """
    opening = open_source(source)
    if opening.remark:
        warnings.warn(f"{source}: {opening.remark}", stacklevel=2)
    with blaming(source):
        return opening.overridden(**overrides).world()


def save(world: World[Any], path: Source, title: str = "") -> None:
    """Write this very moment as an opening (`.toml`), or as a pattern that Golly opens too (`.rle`)."""
    write_source(Opening.of(world, title), Path(path))
