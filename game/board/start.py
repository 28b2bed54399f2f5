"""Where a run began, which is where Reset goes and what "save the opening" saves."""

from dataclasses import dataclass, replace
from typing import Any

from engine import Opening, World
from engine.rules import Rules
from game.board.symmetries import BrushSymmetry, fold
from game.board.timeline import Checkpoint

DEFAULT_DENSITY = 0.35  # of a new soup


@dataclass(frozen=True)
class Start:
    """The beginning of a run. Once it is drawn on, its cells come from a checkpoint, as that is quick."""

    opening: Opening
    drawn: Checkpoint | None = None
    source: str = ""  # the name or file that gives exactly `opening`, if one does
    is_drawn_over: bool = False  # cells were edited later in the run
    symmetry: BrushSymmetry = "off"  # of its soup

    @property
    def is_soup(self) -> bool:
        return self.opening.soup is not None and not self.drawn

    def world(self) -> World[Any]:
        if not self.drawn:
            world = self.opening.world()
            fold(world, world.home, self.symmetry)
            return world
        world = self.drawn.world()
        world.rules = self.opening.rules
        return world

    def as_opening(self) -> Opening:
        opening = self.opening
        if not self.drawn and self.symmetry == "off":
            return opening
        return Opening.of(self.world(), opening.title, opening.caption, opening.view)

    def following(self, edited: World[Any], checkpoint: Checkpoint, cells_changed: bool) -> "Start":
        """After an edit it takes the new rules, and the new cells if they were drawn before the run."""
        opening, drawn = self.opening, self.drawn
        if edited.rules != opening.rules:
            opening = replace(opening, settings=edited.rules.as_table(), caption="")
        if cells_changed and edited.generation == opening.generation:
            opening, drawn = replace(opening, caption=""), checkpoint
        is_drawn_over = edited.generation > opening.generation and (cells_changed or self.is_drawn_over)
        source = self.source if (opening, drawn) == (self.opening, self.drawn) else ""
        return Start(opening, drawn, source, is_drawn_over, self.symmetry)


def empty_start(world: World[Any]) -> Start:
    shape = world.width, world.height, world.edges, world.seed
    return Start(Opening(world.automaton, world.rules.as_table(), *shape))


def new_soup(
    world: World[Any], rules: Rules, density: float, seed: int, symmetry: BrushSymmetry = "off"
) -> Start:
    opening = empty_start(world).opening
    return Start(
        replace(opening, settings=rules.as_table(), seed=seed, soup=density, title="Soup"), symmetry=symmetry
    )
