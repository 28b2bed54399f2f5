"""Keeping sight of an object as its world runs."""

from functools import lru_cache
from typing import Any

from engine.bits.region import Region
from engine.objects.field import Sighting
from engine.objects.history import Effort, History, difference
from engine.objects.sample import Sample
from engine.objects.shape import Shape
from engine.piece import Piece
from engine.rules import Rules
from engine.world import World


class Track:
    """A sighting with all its phases, so that any generation can be asked whether it is still there."""

    def __init__(self, sighting: Sighting) -> None:
        self.sighting, self.object = sighting, sighting.object
        self._history = _history(self.object.rules, self.object.piece)

    def cells_at(self, generation: int) -> Shape:
        """If nothing disturbs it. Not wrapped."""
        _, x, y, since = self.sighting
        return self._history.on_cycle(generation - since).moved(x, y)

    def envelope_at(self, generation: int) -> Region:
        """The box that moves evenly along with it, and holds all its phases. Not wrapped."""
        (found, x, y, since), box = self.sighting, self.object.envelope
        periods = (generation - since) / found.period
        return box._replace(x=box.x + x + round(periods * found.dx), y=box.y + y + round(periods * found.dy))

    def is_in(self, world: World[Any]) -> bool:
        """Whether its cells are all there, with no other touching them."""
        cells = self.cells_at(world.generation)
        around = cells.region.padded(1, 1)
        there = Shape.of(world.cells_in(around), around.x, around.y)
        return world.rules == self.object.rules and not difference(cells, there)


@lru_cache(128)
def _history(rules: Rules, piece: Piece) -> History:
    history = History(rules, Sample.of_piece(piece), Effort())
    history.comes_back()
    return history
