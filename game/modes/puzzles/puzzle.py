"""A puzzle: an opening, a goal, and the moves that a player may make before it runs."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from engine import Opening, World
from engine.evidence import Square
from engine.pocket.world import PocketWorld

Place = Square | str  # where a move is made: on a square, or on the dial of that name
Choice = bool | int | str  # whether a square has a cell, a compass's heading, or a dial's setting
Attempt = Mapping[Place, Choice]  # the moves made; what is as it was at the start is left out

MOST_STARS = 3

_DOT = np.ones((1, 1), np.bool_)


class Dial(NamedTuple):
    """One setting of the rules that a player may change."""

    setting: str
    choices: tuple[Choice, ...]
    neighbors: int | None = None  # for a setting that has a choice for each count

    def read(self, world: World[Any]) -> Choice:
        value = getattr(world.rules, self.setting)
        choice: Choice = value if self.neighbors is None else value[self.neighbors]
        return choice

    def set(self, world: World[Any], choice: Choice) -> None:
        value: Any = choice
        if self.neighbors is not None:
            value = list(getattr(world.rules, self.setting))
            value[self.neighbors] = choice
        world.rules = world.rules.changed(**{self.setting: value})


class Wording(NamedTuple):
    """All that a puzzle says, in one language."""

    title: str
    caption: str  # the rule that it turns on
    goal: str
    hint: str


@dataclass(frozen=True, eq=False)
class Puzzle:
    """A puzzle, checked and ready to play."""

    opening: Opening
    wordings: Mapping[str, Wording]  # by language; "" is the file's own
    goals: Mapping[str, tuple[Square, ...]]  # the marked squares, by the kind of goal
    steps: int
    budget: int
    depth: int = 0  # for the goal `nest`
    zone: tuple[Square, ...] = ()  # where a cell may be drawn or, if one is there, erased
    compasses: tuple[Square, ...] = ()  # the cells that may be turned
    dials: Mapping[str, Dial] = field(default_factory=dict)
    facing: int = 0  # the heading of drawn cells
    solution: Attempt = field(default_factory=dict)
    is_lesson: bool = False

    def wording(self, language: str = "") -> Wording:
        return self.wordings.get(language, self.wordings[""])

    @property
    def par(self) -> int:
        return len(self.solution) or self.budget

    def stars_for(self, moves: int) -> int:
        """A win is worth one star at least, and each move over par costs one."""
        return max(1, MOST_STARS - max(0, moves - self.par))

    @cached_property
    def start(self) -> World[Any]:
        return self.opening.world().snapshot()

    @cached_property
    def at_first(self) -> dict[Place, Choice]:
        """Every place that takes a move, with what it shows before any."""
        start = self.start
        shown: dict[Place, Choice] = {square: start.field[square] for square in self.zone}
        if isinstance(start, PocketWorld):
            shown |= {square: start.tree(*square).heading() for square in self.compasses}
        return shown | {name: dial.read(start) for name, dial in self.dials.items()}

    def choices(self, place: Place) -> tuple[Choice, ...]:
        if isinstance(place, str):
            return self.dials[place].choices
        return tuple(range(8)) if place in self.compasses else (False, True)

    def with_move(self, attempt: Attempt, place: Place, choice: Choice) -> Attempt:
        """Putting a place back as it was takes the move back."""
        others = {other: value for other, value in attempt.items() if other != place}
        return others if choice == self.at_first[place] else {**others, place: choice}

    def world(self, attempt: Attempt) -> World[Any]:
        """The start, with the moves made."""
        world = self.start.copy()
        for place, choice in attempt.items():
            if isinstance(place, str):
                self.dials[place].set(world, choice)
            elif isinstance(world, PocketWorld) and place in self.compasses:
                world.set_tree(*place, world.tree(*place).with_heading((), int(choice)))
            elif choice:
                world.paint(_DOT, *place, heading=self.facing)
            else:
                world.erase(_DOT, *place)
        return world
