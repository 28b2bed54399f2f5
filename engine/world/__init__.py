"""The contract that every automaton keeps. A `World` is built in layers: reading, running, editing."""

from engine.world.editing import World
from engine.world.limits import DEFAULT_SIDE, MAX_GENERATION, MAX_SEED, MAX_SIDE, MIN_SIDE, Edges, check_size
from engine.world.reading import Cells, Mark

__all__ = [
    "DEFAULT_SIDE",
    "MAX_GENERATION",
    "MAX_SEED",
    "MAX_SIDE",
    "MIN_SIDE",
    "Cells",
    "Edges",
    "Mark",
    "World",
    "check_size",
]
