"""`solve`: check a puzzle, and search it for a shortest solution."""

import json
from argparse import Namespace

from engine import BadInput
from engine.errors import blaming
from engine.pocket.rules import HEADINGS
from engine.wording import counted
from game.cli.source import load
from game.modes.puzzles.puzzle import Attempt, Puzzle
from game.modes.puzzles.puzzle_file import read_puzzle
from game.modes.puzzles.solver import luck, solve

_RANDOM_TRIES = 400


def main(options: Namespace) -> None:
    opening, _ = load(options)
    with blaming(options.source):
        if opening.puzzle is None:
            raise BadInput("it has no [puzzle] table")
        puzzle = read_puzzle(opening)
    found, least = solve(puzzle, puzzle.budget, options.tries)
    if found:
        print(f"# The shortest solution takes {counted(least, 'move')}.")
        print(_as_table(puzzle, found))
    elif least > puzzle.budget:
        print("# No attempt within the budget wins.")
    else:
        print(f"# Gave up after {options.tries} tries. A solution takes {counted(least, 'move')} at least.")
    print(f"# Of {_RANDOM_TRIES} random attempts, {luck(puzzle, _RANDOM_TRIES):.1%} win.")
    if not found:
        raise SystemExit(1)


def _as_table(puzzle: Puzzle, attempt: Attempt) -> str:
    squares = [place for place in attempt if not isinstance(place, str)]
    lists = {
        "cells": [square for square in squares if square in puzzle.zone],
        "turns": [
            [*square, HEADINGS[int(attempt[square])]] for square in squares if square in puzzle.compasses
        ],
    }
    lines = [f"{key} = {json.dumps(moves)}" for key, moves in lists.items() if moves]
    lines += [f'dials."{name}" = {json.dumps(attempt[name])}' for name in puzzle.dials if name in attempt]
    return "\n".join(["[puzzle.solution]", *lines])
