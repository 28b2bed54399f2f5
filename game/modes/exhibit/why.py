"""The answer to "Why?": a square where something happens, and the rules in a child's words."""

from collections.abc import Iterable, Iterator
from functools import reduce
from operator import or_
from typing import Any

import numpy as np

from engine import World
from engine.evidence import Evidence, Square
from engine.pivot.explain import PivotEvidence
from engine.pivot.rules import PivotRules
from game.board.board import Board
from game.board.events import find_event
from game.panels.wording import narrator_of
from game.ui.words import Language

_SQUARES_SEARCHED = 2**22
_LONGEST_WAIT = 12  # generations
_CONSIDERED = 48  # squares


def go_to_something(board: Board, near: Square) -> None:
    """Inspect a pivot or a swallow of the next few steps, or else a change, or else a cell."""
    limit = min(_LONGEST_WAIT, 1 + _SQUARES_SEARCHED // board.world.squares_stored)
    if event := find_event(board.world, near, 0, limit):
        board.playback.skip_to(event.generation)
    world, after = board.world, board.playback.moment.after
    events = reduce(or_, world.events(after).values())
    plane = next((each for each in (events, world.field ^ after.field) if each.count()), world.field)
    squares = np.array(plane.squares()).T
    nearest = squares[np.hypot(*(squares - near).T).argsort()[:_CONSIDERED]].tolist() or [near]
    board.inspect(max(((x, y) for x, y in nearest), key=lambda at: _plainness(world.explain(after, *at))))


def _plainness(evidence: Evidence) -> tuple[bool, ...]:
    """A pivot may turn a block that looks the same after, and a cell be swallowed before it was ever seen."""
    if isinstance(evidence, PivotEvidence):
        return evidence.block_before != evidence.block_after, evidence.alive
    return evidence.alive, evidence.count == 1


def this_square(board: Board, language: Language) -> Iterator[tuple[str, str]]:
    """Sentences, each with its color."""
    for text, color, count in narrator_of(board.world).why(board.evidence):
        yield language.say(text, count), color


def the_rules(world: World[Any], language: Language) -> Iterator[str]:
    def say(text: str, counts: Iterable[int]) -> str:
        *most, last = map(str, sorted(counts))
        numbers = f"{', '.join(most)} {language.say('or')} {last}" if most else last
        return language.say(text).replace("{numbers}", numbers)

    rules, life = world.rules, world.rules.life
    if life.birth:
        yield say("Neighbors it takes to be born: {numbers}.", life.birth)
    else:
        yield language.say("Nothing is ever born in this world.")
    if life.survival:
        yield say("Neighbors it takes to stay alive: {numbers}.", life.survival)
    else:
        yield language.say("No cell stays alive for more than a step.")
    if isinstance(rules, PivotRules) and rules.living_triggers:
        yield say("Neighbors that make a cell a pivot: {numbers}.", rules.living_triggers)
    if isinstance(rules, PivotRules) and rules.dead_triggers:
        yield say("Neighbors that make an empty square a pivot: {numbers}.", rules.dead_triggers)
