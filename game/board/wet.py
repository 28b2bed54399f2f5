"""Wet ink: painting on a world that runs on under the hand."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from operator import or_
from typing import Any, NamedTuple

from engine import World
from engine.bits.plane import Plane
from engine.evidence import Square
from game.board.brushes import SIZED_TOOLS, Patch, Toolkit

_COATS_A_SECOND = 8  # ink that is laid within one of these dries together

Change = Callable[[World[Any]], object]
# Gets a stroke's last squares, and whether it was a tap. It may ask for a change, in so many seconds.
Finish = Callable[[World[Any], Toolkit, Sequence[Square], bool], tuple[float, Change] | None]


class Coat(NamedTuple):
    """Squares that are held alive, and those that are held empty."""

    alive: Plane
    empty: Plane


@dataclass
class WetInk:
    """Fresh ink, held just as it was drawn, or each step would eat a stroke before it had a shape."""

    seconds: float = 0  # until it dries, if no hand has lifted sooner
    margin: int = 0  # squares cleared on either side, so that a stroke stands out in a crowd
    finish: Finish | None = None
    stride: int = 1  # squares that a pointer goes before the line follows; with more, it has no thick corners
    now: float = 0
    promised: list[tuple[float, Change]] = field(default_factory=list)  # each with its time
    _coats: dict[tuple[int, int], Coat] = field(default_factory=dict)  # by stroke, and by when they dry

    def lay(self, world: World[Any], kit: Toolkit, path: list[Square], stroke: int) -> None:
        size = (kit.size if kit.tool in SIZED_TOOLS else 1) + 2 * self.margin
        wide = replace(kit, tool="round", size=size) if self.margin else kit
        alive, empty = (_covered(world, each.images(each.patch(path, stroke), world)) for each in (kit, wide))
        key = stroke, int((self.now + self.seconds) * _COATS_A_SECOND)
        if coat := self._coats.get(key):
            alive, empty = alive | coat.alive, empty | coat.empty
        self._coats[key] = Coat(alive, empty)

    def hold(self, world: World[Any]) -> None:
        """Put all wet ink on the world as new cells."""
        if self.seconds or self.margin:
            world.erase(*_as_cells(reduce(or_, (coat.empty for coat in self._coats.values()))))
        world.paint(*_as_cells(self.squares))
        self.wait(0)

    @property
    def is_on_board(self) -> bool:
        return bool(self._coats)

    @property
    def squares(self) -> Plane:
        """Those that are held alive. There must be some."""
        return reduce(or_, (coat.alive for coat in self._coats.values()))

    def wait(self, seconds: float) -> None:
        self.now += seconds
        self._coats = {key: coat for key, coat in self._coats.items() if key[1] > self.now * _COATS_A_SECOND}

    def take_due(self) -> list[Change]:
        due = [change for time, change in self.promised if time <= self.now]
        self.promised = [each for each in self.promised if each[0] > self.now]
        return due

    def dry(self, stroke: int) -> None:
        self._coats = {key: coat for key, coat in self._coats.items() if key[0] != stroke}


def _covered(world: World[Any], patches: Iterable[Patch]) -> Plane:
    return reduce(or_, (world.place(patch.cells, patch.x, patch.y) for patch in patches))


def _as_cells(plane: Plane) -> tuple[Any, int, int]:
    extent = plane.extent()
    return plane.to_array(extent), extent.x, extent.y
