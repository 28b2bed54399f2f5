"""What the panels say of each automaton. One without a narrator gets the plain one."""

from typing import Any

from engine import World
from game.panels.wording.narrator import Narrator
from game.panels.wording.pivot import PivotNarrator
from game.panels.wording.pocket import PocketNarrator

_NARRATORS: dict[str, Narrator] = {"pocket": PocketNarrator(), "pivot": PivotNarrator()}
_PLAIN = Narrator()


def narrator_of(world: World[Any] | type[World[Any]]) -> Narrator:
    return _NARRATORS.get(world.automaton, _PLAIN)
