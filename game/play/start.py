"""Where a run began, which is where Reset goes and what "save the opening" saves."""

from dataclasses import dataclass, replace
from typing import Any

from engine import Opening, World
from game.play.timeline import Checkpoint


@dataclass(frozen=True)
class Start:
    """Once it is drawn on, the cells come from a checkpoint, which is quick to take at any size."""

    about: Opening
    drawn: Checkpoint | None = None
    source: str = ""  # the name or file that gives exactly `about`, if one does
    is_drawn_over: bool = False  # cells were edited later in the run

    @property
    def is_soup(self) -> bool:
        return self.about.soup is not None and not self.drawn

    def world(self) -> World[Any]:
        if not self.drawn:
            return self.about.world()
        world = self.drawn.world()
        world.rules = self.about.rules
        return world

    def opening(self) -> Opening:
        about = self.about
        return Opening.of(self.world(), about.title, about.caption, about.view) if self.drawn else about

    def following(self, edited: World[Any], checkpoint: Checkpoint, cells_changed: bool) -> "Start":
        """After an edit it takes the new rules, and the new cells if they were drawn before the run."""
        about, drawn = self.about, self.drawn
        if edited.rules != about.rules:
            about = replace(about, settings=edited.rules.as_table(), caption="")
        if cells_changed and edited.generation == about.generation:
            about, drawn = replace(about, caption=""), checkpoint
        is_drawn_over = edited.generation > about.generation and (cells_changed or self.is_drawn_over)
        source = self.source if (about, drawn) == (self.about, self.drawn) else ""
        return Start(about, drawn, source, is_drawn_over)
