"""Searching a puzzle's moves: for its shortest solution, and for how often luck is enough."""

import math
import random
from collections.abc import Iterator
from itertools import combinations, product

from game.modes.puzzles.judge import wins
from game.modes.puzzles.puzzle import Attempt, Choice, Place, Puzzle


def _moves(puzzle: Puzzle) -> dict[Place, list[Choice]]:
    return {
        place: [choice for choice in puzzle.choices(place) if choice != first]
        for place, first in puzzle.at_first.items()
    }


def attempts(puzzle: Puzzle, size: int) -> Iterator[Attempt]:
    """Every attempt of exactly so many moves."""
    moves = _moves(puzzle)
    for places in combinations(moves, size):
        for choices in product(*(moves[place] for place in places)):
            yield dict(zip(places, choices, strict=True))


def solve(puzzle: Puzzle, most_moves: int, most_tries: float = math.inf) -> tuple[Attempt | None, int]:
    """A shortest solution, if one is found, and the number of moves below which there is surely none."""
    tries = 0
    for size in range(most_moves + 1):
        for attempt in attempts(puzzle, size):
            if (tries := tries + 1) > most_tries:
                return None, size
            if wins(puzzle, attempt):
                return attempt, size
    return None, most_moves + 1


def luck(puzzle: Puzzle, tries: int, seed: int = 0) -> float:
    """The share of random attempts that win. Each makes from one move to the whole budget."""
    dice, moves = random.Random(seed), _moves(puzzle)

    def attempt() -> Attempt:
        places = dice.sample(list(moves), dice.randint(1, min(puzzle.budget, len(moves))))
        return {place: dice.choice(moves[place]) for place in places}

    return sum(wins(puzzle, attempt()) for _ in range(tries)) / tries
