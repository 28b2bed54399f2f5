"""The built-in puzzles can be won, must be thought about, and teach what they say."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

import assets
from game.modes.puzzles import goals
from game.modes.puzzles.judge import judge, wins
from game.modes.puzzles.levels import levels, levels_of
from game.modes.puzzles.marks import SIGNS
from game.modes.puzzles.solver import attempts, luck, solve
from game.services.services import Services
from game.storage.settings import Settings

NAMES = list(assets.toml_files("puzzles"))


@pytest.mark.parametrize("name", NAMES)
def test_the_stored_solution_wins_and_nothing_shorter_does(name):
    puzzle = levels()[name]
    assert wins(puzzle, puzzle.solution) and not wins(puzzle, {})
    assert solve(puzzle, puzzle.par - 1) == (None, puzzle.par)


@pytest.mark.parametrize("name", NAMES)
def test_a_lesson_is_one_move_and_the_rest_are_not_won_by_luck(name):
    puzzle = levels()[name]
    if puzzle.is_lesson:
        assert puzzle.budget == 1 and len(list(attempts(puzzle, 1))) <= 14
        assert all(len(wording.caption.split()) <= 12 for wording in puzzle.wordings.values())
    else:
        assert luck(puzzle, 400) < 0.05


def test_each_automaton_has_half_and_begins_with_three_lessons():
    for automaton in ("pocket", "pivot"):
        assert [levels()[name].is_lesson for name in levels_of(automaton)] == [True] * 3 + [False] * 7
    assert not set(NAMES) & set(assets.toml_files("openings"))


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("lifeboat", {"settings": {"immunity": False}}),
        ("ghost", {"settings": {"neutral": False}}),
        ("on-the-edge", {"edges": "toroidal"}),
        ("shipyard", {"settings": {"living_triggers": [], "dead_triggers": []}}),
    ],
)
def test_a_solution_fails_without_the_rule_that_it_teaches(name, change):
    puzzle = levels()[name]
    settings = puzzle.opening.settings | change.get("settings", {})
    without = replace(puzzle, opening=replace(puzzle.opening, **change | {"settings": settings}))
    assert not wins(without, puzzle.solution)


@pytest.mark.parametrize(
    ("name", "attempt", "step", "square", "words", "causes"),
    [
        ("first-bite", {}, 1, (3, 4), "Neighbors: 0", set()),
        ("tiebreak", {}, 1, (4, 4), "A tie! 2", {(3, 4), (5, 4)}),
        ("russian-dolls", {(3, 4): True, (4, 4): True}, 3, (2, 4), "only 2 deep", set()),
        ("ghost", {(5, 4): True, (4, 6): True}, 1, (4, 5), "Neighbors: 4", {(4, 4), (5, 4), (3, 5), (4, 6)}),
        ("hush", {}, 1, (3, 3), "no rival", set()),
        ("two-birds", {(5, 5): True, (11, 5): True}, 1, (7, 5), "A rival", {(5, 5), (6, 4), (6, 6)}),
        ("on-the-edge", {(3, 1): True, (11, 5): True, (4, 8): True}, 1, (2, 1), "carried", {(3, 1)}),
        ("one-shot", {}, 6, (2, 10), "mine", set()),
    ],
)
def test_a_miss_says_when_where_and_why(name, attempt, step, square, words, causes):
    verdict = judge(levels()[name], attempt)
    miss = verdict.miss
    assert (verdict.steps, miss.squares, set(miss.causes)) == (step, (square,), causes)
    assert words in miss.text.format(count=miss.number)


def test_the_solver_finds_the_one_cut_and_says_when_it_gives_up():
    assert solve(levels()["necklace"], 1) == ({(9, 2): False}, 1)
    assert solve(levels()["shipyard"], 5, most_tries=20) == (None, 2)


def test_one_shot_is_won_only_by_the_square_that_its_hint_describes():
    puzzle = levels()["one-shot"]
    assert [attempt for attempt in attempts(puzzle, 1) if wins(puzzle, attempt)] == [{(10, 6): True}]


def test_all_is_translated():
    words = Services(Settings(language="es")).language.words
    misses = re.findall(r'"([A-Z][^"\n]*\.)"(?!")', Path(goals.__file__).read_text("utf-8"))
    assert len(misses) > 15 and set(SIGNS) == set(goals.GOALS)
    assert {*misses, *(sign.words for sign in SIGNS.values())} <= set(words)
    assert all(("{count}" in english) == ("{count}" in spanish) for english, spanish in words.items())
    for puzzle in levels().values():
        assert all(
            own and own != other for own, other in zip(puzzle.wording(), puzzle.wording("es"), strict=True)
        )
