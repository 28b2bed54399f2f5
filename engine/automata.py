"""The automata by name. An entry here is all that files, commands and the game need to run one."""

from typing import Any

from engine.life.world import LifeWorld
from engine.pivot.world import PivotWorld
from engine.pocket.world import PocketWorld
from engine.rules import Rules
from engine.world import World

AUTOMATA: dict[str, type[World[Any]]] = {
    kind.automaton: kind for kind in (PocketWorld, PivotWorld, LifeWorld)
}


def kind_of(rules: Rules) -> type[World[Any]]:
    """The automaton whose rules these are."""
    return next(kind for kind in AUTOMATA.values() if type(kind.default_rules) is type(rules))
