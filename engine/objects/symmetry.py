"""The turns and mirror images that a rule keeps."""

from functools import lru_cache

from engine.pivot.rules import MOVES, PivotRules
from engine.pocket.rules import PocketRules
from engine.rules import Rules
from engine.symmetry import TURNS, Symmetry

_LOPSIDED = 1, 2  # a square that each of the eight sends somewhere else


@lru_cache(16)
def symmetries_of(rules: Rules) -> tuple[Symmetry, ...]:
    """Those under which the image of any pattern runs as the image of the original.

    One pattern can have more: a pivot's action does not matter to an object that accepts no pivot.
    """
    if isinstance(rules, PocketRules):
        return TURNS  # a host swallows clockwise
    if isinstance(rules, PivotRules):
        moves = [MOVES[rules.actions[count]] for count in rules.living_triggers | rules.dead_triggers]
        return tuple(
            image
            for image in Symmetry
            if all(move(*image(*_LOPSIDED)) == image(*move(*_LOPSIDED)) for move in moves)
        )
    return tuple(Symmetry)
