"""The judge: it runs an attempt under the real rules, and says when it won or where it went wrong."""

from typing import NamedTuple

from engine.evidence import Square
from game.modes.puzzles.goals import GOALS, Miss, Step
from game.modes.puzzles.puzzle import Attempt, Puzzle

Mark = tuple[str, Square]  # a kind of goal, and one of its squares


class Verdict(NamedTuple):
    """How an attempt ends."""

    steps: int  # that it took to know
    met: dict[Mark, int]  # the step in which each mark was met
    miss: Miss | None  # none for a win


def judge(puzzle: Puzzle, attempt: Attempt) -> Verdict:
    step, met, failed = _run(puzzle, attempt)
    miss = GOALS[failed[0]].why_not(step, failed[1]) if failed else None
    return Verdict(step.after.generation - puzzle.start.generation, met, miss)


def wins(puzzle: Puzzle, attempt: Attempt) -> bool:
    return _run(puzzle, attempt)[2] is None


def _run(puzzle: Puzzle, attempt: Attempt) -> tuple[Step, dict[Mark, int], Mark | None]:
    """The deciding step, the marks met by then, and the first that failed."""
    marks = [(kind, square) for kind, squares in puzzle.goals.items() for square in squares]
    met: dict[Mark, int] = {}
    world = puzzle.world(attempt)
    for number in range(1, puzzle.steps + 1):
        step = Step(puzzle, world, world := world.forecast())
        for mark in marks:
            goal = GOALS[mark[0]]
            if goal.when == "always" and not goal.holds(step, mark[1]):
                return step, met, mark
            if (
                mark not in met
                and (goal.when == "once" or number == puzzle.steps)
                and goal.holds(step, mark[1])
            ):
                met[mark] = number
        if len(met) == len(marks):
            break
    return step, met, next((mark for mark in marks if mark not in met), None)
