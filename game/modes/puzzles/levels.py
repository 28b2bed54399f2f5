"""The built-in puzzles."""

from functools import cache

import assets
from engine.formats.opening_file import read_opening
from game.modes.puzzles.puzzle import Puzzle
from game.modes.puzzles.puzzle_file import read_puzzle


@cache
def levels() -> dict[str, Puzzle]:
    """By name, in the order of play."""
    files = assets.toml_files("puzzles")
    return {name: read_puzzle(read_opening(file.read_bytes())) for name, file in files.items()}


def number_of(name: str) -> int:
    """A level's place among those of its automaton, from 1."""
    return levels_of(levels()[name].opening.automaton).index(name) + 1


def levels_of(automaton: str) -> list[str]:
    return [name for name, puzzle in levels().items() if puzzle.opening.automaton == automaton]
