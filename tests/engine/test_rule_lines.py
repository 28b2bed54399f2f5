"""A whole rule as one line, and the symmetries that a rule keeps."""

import shlex

import pytest
from hypothesis import given
from hypothesis import strategies as st

import engine
from engine import BadInput, Piece, Symmetry, read_rule_line, write_rule_line
from engine.bits.draws import soup
from engine.symmetry import TURNS
from game.cli import main
from tests.worlds import SETTINGS, make

any_rules = st.sampled_from(list(SETTINGS)).flatmap(
    lambda automaton: SETTINGS[automaton].map(lambda settings: make(automaton, **settings).rules)
)
LINES = {
    "life/B3/S23": ("life", {}),
    "pivot/B36/S23": ("pivot", {}),
    "pocket/B/S012": ("pocket", {"life": "B/S012"}),
    "pocket/B3/S0123/neutral=off/everyone=off/immunity=off/turns=0": (
        "pocket",
        dict(life="B3/S0123", neutral=False, neutral_for_everyone=False, immunity=False, neutral_turns=0),  # noqa: C408
    ),
    "pivot/B3/S23/live=03/dead=none/actions=RLUHVMALL": (
        "pivot",
        {
            "life": "B3/S23",
            "living_triggers": [0, 3],
            "dead_triggers": [],
            "actions": [
                "cw",
                "ccw",
                "half",
                "mirror-h",
                "mirror-v",
                "mirror-main",
                "mirror-anti",
                "ccw",
                "ccw",
            ],
        },
    ),
}


@pytest.mark.parametrize("line", LINES)
def test_these_lines_mean_the_same_for_ever(line):
    automaton, settings = LINES[line]
    rules = make(automaton, **settings).rules
    assert write_rule_line(rules) == line
    assert read_rule_line(line) == read_rule_line(f" {line.swapcase()}/\r\n") == rules


@given(rules=any_rules)
def test_any_rule_comes_back_from_a_line_that_needs_no_quotes(rules):
    line = write_rule_line(rules)
    assert shlex.quote(line) == line and not set(line) & set(":_*")
    assert engine.load("pivot", rule=line).rules == engine.load("pocket", rule=line).rules == rules


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("pivot", "pivot/B36/S23"),
        ("Pivot / HighLife / dead = 4,5", "pivot/B36/S23/dead=45"),
        ("pocket/neutral_turns=2/23/3", "pocket/B3/S23/turns=2"),
        ("pivot/actions=" + ",".join(["half"] * 9), "pivot/B36/S23/actions=UUUUUUUUU"),
        ("B2/S", "pocket/B2/S/turns=1"),
        ("life", "pocket/B3/S23/turns=1"),
    ],
)
def test_a_line_as_people_type_it_and_a_life_rule_alone(load, typed, line):
    world = load('automaton = "pocket"\n[rules]\nneutral_turns = 1', "a.toml", rule=typed)
    assert write_rule_line(world.rules) == line


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("pivto/B3/S23", "did you mean 'pivot'"),
        ("pivot/B3/S23/lives=3", "did you mean 'live'"),
        ("pivot/B3/S23/live=9", "live: expected counts from 0 to 8"),
        ("pivot/live=1/live=2", "given twice"),
        ("pivot/actions=RL", "nine of the letters RLUHVMA"),
        ("pivot/B39/S23", "counts to 9"),
        ("pocket/turns=256", "<= 255"),
        ("pocket/turns=", "expected a whole number"),
        ("pocket/immunity=maybe", "on or off"),
        ("life/B3/S23/turns=1", "unknown setting 'turns'"),
    ],
)
def test_a_faulty_line_is_refused_with_its_cause(line, cause):
    with pytest.raises(BadInput, match=cause):
        engine.load("pivot", rule=line)


def test_a_line_and_an_automaton_must_agree():
    assert engine.load("pocket", rule="pivot/B3/S23", automaton="Pivot").automaton == "pivot"
    with pytest.raises(BadInput, match="is for pivot, not life"):
        engine.load("pocket", rule="pivot/B3/S23", automaton="life")


def test_a_line_on_the_command_line_and_as_a_text_of_its_own(load, tmp_path):
    line = "pivot/B3/S23/dead=45"
    assert not main(["run", "pocket", "--rule", line, "--generations", "1", "-o", str(tmp_path / "a.toml")])
    assert write_rule_line(engine.load(tmp_path / "a.toml").rules) == line
    pasted = load(f"\ufeff{line}\r\n", "rule.txt")
    assert write_rule_line(pasted.rules) == line and pasted.population


def runs_as_its_image(rules, symmetry):
    world, twin = (engine.automata.kind_of(rules)(40, 40, "toroidal", rules) for _ in range(2))
    world.paint(soup(40, 40, 0.2, 1))
    Piece.cut(world, 0, 0, 40, 40).image(symmetry).paste(twin)
    world.step(4)
    twin.step(4)
    return Piece.cut(world, 0, 0, 40, 40).image(symmetry) == Piece.cut(twin, 0, 0, 40, 40)


@given(rules=any_rules)
def test_a_rule_keeps_the_symmetries_that_it_claims(rules):
    assert all(runs_as_its_image(rules, symmetry) for symmetry in rules.symmetries())


@pytest.mark.parametrize(
    ("line", "kept"),
    [
        ("life/B3/S23", set(Symmetry)),
        ("pivot", set(TURNS)),
        ("pivot/actions=UUHUHUUUU", set(Symmetry)),  # 2 and 4 are no triggers
        ("pivot/actions=HVHVHVHVH", {Symmetry.SAME, Symmetry.HALF, Symmetry.MIRROR_H, Symmetry.MIRROR_V}),
        (
            "pivot/actions=MMMMMMMMM",
            {Symmetry.SAME, Symmetry.HALF, Symmetry.MIRROR_MAIN, Symmetry.MIRROR_ANTI},
        ),
        ("pivot/actions=HRHRHRHRH", {Symmetry.SAME, Symmetry.HALF}),
        ("pocket/B/S012", set(TURNS)),
        ("pocket/B3/S0123", {Symmetry.SAME}),
    ],
)
def test_these_rules_keep_no_others(line, kept):
    rules = read_rule_line(line)
    assert set(rules.symmetries()) == kept == {image for image in Symmetry if runs_as_its_image(rules, image)}
