"""The kinds of goal: what each asks of a marked square, and how it explains a miss.

They read what a step did from its trace and its evidence, and know no rule themselves.
"""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple, cast

from engine import World
from engine.evidence import Square
from engine.pivot.explain import PivotEvidence
from engine.pocket import trace
from engine.pocket.explain import PocketEvidence
from engine.pocket.world import PocketWorld
from game.modes.puzzles.puzzle import Puzzle


class Miss(NamedTuple):
    """Where an attempt went wrong, and why."""

    text: str  # English, with a place for {count}
    squares: tuple[Square, ...]
    number: int = 0  # for {count}
    causes: tuple[Square, ...] = ()  # other squares that had a hand in it


class Step(NamedTuple):
    """One step of an attempt."""

    puzzle: Puzzle
    before: World[Any]
    after: World[Any]

    def evidence(self, square: Square) -> Any:
        return self.before.explain(self.after, *square)

    def cells_around(self, square: Square) -> tuple[Square, ...]:
        return tuple(other for other in self.before.neighbors(*square) if self.before.field[other])


class Goal(NamedTuple):
    """One kind of goal."""

    when: Literal["once", "at the end", "always"]
    holds: Callable[[Step, Square], bool]
    why_not: Callable[[Step, Square], Miss]
    automaton: str = ""  # the only one that it makes sense for


def _has_cell(step: Step, square: Square) -> bool:
    return step.after.field[square]


def _is_pivot(step: Step, square: Square) -> bool:
    return step.after.plane("accepted")[square]


def depth_at(world: World[Any], square: Square) -> int:
    """How many pockets deep the cell on a square holds another."""
    if not world.field[square]:
        return 0
    depths = [0]
    for holder in cast(PocketWorld, world).tree(*square).details.stored.holder:
        depths.append(depths[holder] + 1)
    return max(depths)


def _left_outside(step: Step) -> tuple[Square, ...]:
    xs, ys = step.after.field.squares()
    homes = step.puzzle.goals["gather"]
    return tuple(square for square in zip(xs.tolist(), ys.tolist(), strict=True) if square not in homes)


def _why_not_gathered(step: Step, square: Square) -> Miss:
    if left := _left_outside(step):
        return Miss("Cells left outside: {count}.", left, len(left))
    return Miss("No cell is left here.", (square,))


def _why_not_swallowed(step: Step, square: Square) -> Miss:
    proposal = cast(PocketEvidence, step.evidence(square)).proposal
    text = {
        "absent": "This cell died before it could be swallowed.",
        "mutual pair": "These two have only each other, so both stay.",
        "host full": "Its neighbor has no pocket left.",
    }.get(proposal.outcome, "Neighbors: {count}. To be swallowed it needs exactly one.")
    return Miss(text, (square,), proposal.neighbors, step.cells_around(square))


def _why_no_release(step: Step, square: Square) -> Miss:
    if hosts := cast(PocketEvidence, step.evidence(square)).claimed_by:
        return Miss("A tie! {count} carriers aimed here, so all failed.", (square,), len(hosts), hosts)
    if _has_cell(step, square):
        return Miss("This square is taken, so nothing can land on it.", (square,))
    return Miss("No carrier was aiming here.", (square,))


def _why_no_pivot(step: Step, square: Square) -> Miss:
    evidence: PivotEvidence = step.evidence(square)
    if evidence.result == "not a candidate":
        text = "Neighbors: {count}. That number makes no pivot."
        return Miss(text, (square,), evidence.count, step.cells_around(square))
    if evidence.result == "rests":
        return Miss("A rival within two squares made it rest.", (square,), causes=evidence.rivals)
    return Miss("On the edge, a pivot is blocked.", (square,))


def _why_lost(step: Step, square: Square) -> Miss:
    evidence = step.evidence(square)
    if isinstance(evidence, PivotEvidence) and evidence.lives and evidence.moved_by:
        return Miss("A pivot carried this cell away.", (square,), causes=(evidence.moved_by,))
    if isinstance(evidence, PocketEvidence) and evidence.proposal.host:
        return Miss(
            "This cell had one neighbor, which swallowed it.", (square,), 1, (evidence.proposal.host,)
        )
    ignored = evidence.left_out if isinstance(evidence, PocketEvidence) else ()
    counted = tuple(other for other in step.cells_around(square) if other not in ignored)
    return Miss("Neighbors: {count}. This cell died of that.", (square,), evidence.count, counted)


def _says(text: str) -> Callable[[Step, Square], Miss]:
    return lambda _, square: Miss(text, (square,))


GOALS = {
    "reach": Goal("once", _has_cell, _says("No cell got here.")),
    "fill": Goal("at the end", _has_cell, _says("At the end, this square was empty.")),
    "gather": Goal(
        "once", lambda step, square: _has_cell(step, square) and not _left_outside(step), _why_not_gathered
    ),
    "keep": Goal("always", _has_cell, _why_lost),
    "avoid": Goal("always", lambda *place: not _has_cell(*place), _says("A cell hit this mine.")),
    "swallow": Goal(
        "once", lambda step, square: trace.swallowed(step.after)[square], _why_not_swallowed, "pocket"
    ),
    "release": Goal(
        "once", lambda step, square: step.after.plane("deployed")[square], _why_no_release, "pocket"
    ),
    "nest": Goal(
        "once",
        lambda step, square: depth_at(step.after, square) >= step.puzzle.depth,
        lambda step, square: Miss(
            "The nest here was only {count} deep.", (square,), depth_at(step.after, square)
        ),
        "pocket",
    ),
    "pivot": Goal("once", _is_pivot, _why_no_pivot, "pivot"),
    "silence": Goal(
        "always",
        lambda *place: not _is_pivot(*place),
        _says("This pivot had no rival within two squares, so it turned."),
        "pivot",
    ),
}
