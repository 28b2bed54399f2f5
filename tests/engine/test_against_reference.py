import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.reference import pivot
from tests.reference.common import soup
from tests.worlds import SETTINGS, Twins, random_twins, squares


@pytest.mark.parametrize("automaton", ["life", "pivot", "pocket"])
@settings(max_examples=60)
@given(data=st.data())
def test_runs_with_edits_and_rule_changes(automaton, data):
    twins = data.draw(random_twins(automaton))
    for turn in range(5):
        twins.step(data.draw(st.integers(1, 4)))
        patch = soup(twins.board, 0.08, turn)
        match data.draw(st.sampled_from(["nothing", "paint", "compass", "erase", "rules"])):
            case "paint":
                twins.paint(patch)
            case "compass":
                twins.paint(patch, heading=data.draw(st.integers(0, 7)))
            case "erase":
                twins.erase(patch)
            case "rules":
                twins.change(**data.draw(SETTINGS[automaton]))
        twins.check()


@pytest.mark.parametrize("edges", ["toroidal", "bounded"])
@pytest.mark.parametrize("rule", ["B3/S0123", "B2/S0", "B/S012"])
def test_long_pocket_runs_with_switches_flipping(rule, edges):
    twins = Twins("pocket", 23, 17, edges, seed=5, life=rule, neutral_turns=4)
    twins.paint(soup(twins.board, 0.15, 5))
    releases = 0
    for turn in range(90):
        twins.change(neutral=turn % 11 > 1, neutral_for_everyone=turn % 7 > 3, immunity=turn % 5 > 0)
        releases += len(twins.step().released)
    assert releases > 5


@given(twins=random_twins("pivot"))
def test_pivot_colors_are_those_of_the_next_step(twins):
    twins.step(2)
    log = pivot.step(twins.board, twins.cells, twins.world.rules.as_table())
    assert {name: squares(plane) for name, plane in twins.world.marks().items()} == {
        "accepted": log.accepted,
        "blocked": log.blocked,
        "resting": log.candidates - log.accepted - log.blocked,
        "block": set().union(*map(twins.board.around, log.accepted)),
    }
