"""Puzzle files, as a teacher would write them."""

import re
from pathlib import Path

import pytest

import assets
from engine import BadInput
from engine.formats.sources import read_data
from game.modes.puzzles.judge import wins
from game.modes.puzzles.levels import levels
from game.modes.puzzles.puzzle_file import read_puzzle
from game.modes.puzzles.solver import solve
from tests.driver import play_on
from tests.game.cli.commands import cli

HERE = Path(__file__).parent
SAMPLE = (HERE / "format_1/puzzle.toml").read_text("utf-8")


def read(text):
    return read_puzzle(read_data(text.encode()))


def test_format_1_opens_for_ever():
    puzzle = read(SAMPLE)
    assert puzzle.solution == {(4, 3): False, (7, 6): True, (2, 3): 2}
    assert (puzzle.par, puzzle.budget, [puzzle.stars_for(moves) for moves in range(2, 7)]) == (
        3,
        4,
        [3, 3, 2, 1, 1],
    )
    assert puzzle.wording("es")[:2] == ("Tres jugadas", "It takes a move of each kind.")
    world = puzzle.world({**puzzle.solution, "immunity": False, "neutral_turns": 2})
    assert (world.rules.immunity, world.rules.neutral_turns, world.tree(7, 6).heading()) == (False, 2, 5)


def test_the_example_in_the_manual_is_a_puzzle_with_a_true_par():
    manual = (HERE.parents[2] / "docs/challenges.md").read_text("utf-8")
    puzzle = read(re.search(r"```toml\n(.*?)```", manual, re.S)[1])
    assert wins(puzzle, puzzle.solution) and solve(puzzle, puzzle.budget)[1] == puzzle.par == 2


def test_a_file_as_people_save_it_is_the_same_puzzle():
    shouted = re.sub(r"(?m)^(\[.*\]|\w+ =)", lambda key: key[0].upper(), SAMPLE).replace('"E"', '" e"')
    puzzle, clean = read("\ufeff" + shouted.replace("\n", "\r\n\r\n")), read(SAMPLE)
    assert (puzzle.solution, puzzle.goals, puzzle.at_first) == (clean.solution, clean.goals, clean.at_first)
    assert puzzle.wordings == clean.wordings


def test_without_a_solution_the_par_is_the_budget():
    assert read(SAMPLE[: SAMPLE.index("[puzzle.solution]")]).par == 4


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("budget", "budgit", "puzzle: unknown key 'budgit'; did you mean 'budget'?"),
        ("steps = 2\n", "", "a value is needed for steps"),
        ("steps = 2", "steps = 5000", "steps: expected a whole number <= 100"),
        ("format = 1\ngoal", "format = 2\nnovelty = 1\ngoal", "please upgrade"),
        ("width = 9", "width = 160", "at most 32 squares a side"),
        ("release =", "relase =", "marks: unknown goal 'relase'; did you mean 'release'?"),
        ("release =", "silence =", "silence is a goal for pivot, not for pocket"),
        ("[[3, 3]]", "[3, 3]", "marks: release: expected a list of squares"),
        ("[[6, 5, 2, 2]]", "[6, 5, 2, 2]", "draw: expected a list of squares"),
        ("[[3, 3]]", "[[9, 3]]", "[9, 3] is outside the world, which runs from [0, 0] to [8, 7]"),
        ("[[6, 5, 2, 2]]", "[[6, 5, 2]]", "neither [x, y] nor [x, y, width, height]"),
        ("turn = [[2, 3]]", "turn = [[0, 0]]", "turn: none of these squares has a cell"),
        ("erase = [[4, 3]]", "erase = [[2, 3, 3, 1]]", "[2, 3] is under both erase and turn"),
        ('"neutral_turns"', '"neutral turn"', "did you mean 'neutral_turns'?"),
        ('"SW"', '"up"', "facing: a heading is one of"),
        ("release = [[3, 3]]\nfill = [[7, 6]]\navoid = [[4, 3]]", "", "mark at least one square"),
        ("release = [[3, 3]]\nfill = [[7, 6]]\navoid = [[4, 3]]", "keep = [[2, 3]]", "won without any move"),
        ('"E"]]', '"S"]]', "solution: it fails in step 2 at [3, 3]: No carrier was aiming here."),
        ("[7, 6]]\nturns", "[0, 0]]\nturns", "[0, 0] is under neither draw nor erase"),
        ("budget = 4", "budget = 2", "it takes 3 moves, and the budget is 2"),
        ("immunity = true", "immunity = 3", "dials: immunity: unknown setting '3'"),
        ('title = "Tres', 'titel = "Tres', "words: es: unknown key 'titel'"),
    ],
)
def test_a_bad_file_names_its_fault(old, new, message):
    assert old in SAMPLE
    with pytest.raises(BadInput, match=re.escape(message)):
        read(SAMPLE.replace(old, new))


def test_list_names_every_challenge_first_and_each_is_a_source():
    names = [line.split()[0] for line in cli("list", "--challenges").out.splitlines()]
    assert names == [*levels(), "invasion"]
    assert "Proposal: none: 2 neighbors" in cli("inspect", "Necklace", 3, 7).out


def test_what_solve_prints_can_be_pasted_in(tmp_path):
    bare = SAMPLE[: SAMPLE.index("[puzzle.solution]")]
    (path := tmp_path / "mine.toml").write_text(bare)
    assert read(bare + cli("solve", path).out).par == 3
    assert "2 moves at least" in cli("solve", path, "--tries", 30, status=1).out
    path.write_text(bare.replace("budget = 4", "budget = 2"))
    assert "No attempt within the budget wins" in cli("solve", path, status=1).out
    assert "no [puzzle] table" in cli("solve", "ship", status=2).err


@pytest.mark.parametrize("name", ["safecracker", "lifeboat"])
def test_solve_writes_dials_and_turns(name):
    text = assets.toml_files("puzzles")[name].read_text("utf-8")
    assert len(read(text[: text.index("[puzzle.solution]")] + cli("solve", name).out).solution) == 2


def test_a_dial_for_one_neighbor_is_in_the_singular(tmp_path):
    text = (
        assets.toml_files("puzzles")["homeward"]
        .read_text()
        .replace('["actions 2', '["actions 1", "actions 2')
    )
    (tmp_path / "one.toml").write_text(text)
    player = play_on()
    player.drop(tmp_path / "one.toml")
    assert any("with 1 neighbor:" in text for text in player.texts)
