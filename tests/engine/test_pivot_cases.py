"""The sentences of Pivot Life that random fields seldom reach. The reference checks every step."""

import pytest

from tests.engine.drawings import IMMORTAL, drawn, evidence, marked

HOOK = "oo. .o. .o."  # no symmetry, and only its middle has three neighbors
TURNED = {
    "cw": "..o ooo ...",
    "ccw": "... ooo o..",
    "half": ".o. .o. .oo",
    "mirror-h": ".oo .o. .o.",
    "mirror-v": ".o. .o. oo.",
    "mirror-main": "o.. ooo ...",
    "mirror-anti": "... ooo ..o",
}


def pivots(drawing, living=(3,), dead=(), action="cw", life=IMMORTAL, **options):
    rules = {"living_triggers": list(living), "dead_triggers": list(dead), "actions": [action] * 9}
    return drawn("pivot", drawing, life=life, **rules, **options)


@pytest.mark.parametrize("action", TURNED)
def test_each_action(action):
    twins = pivots(HOOK, action=action, at=(3, 3))
    found = evidence(twins, 4, 4)
    assert (found.result, found.action) == ("accepted", action)
    assert (found.block_before, found.block_after) == (tuple(HOOK.split()), tuple(TURNED[action].split()))
    twins.step()
    assert twins.cells == set(marked(TURNED[action], (3, 3)))


@pytest.mark.parametrize("width", [8, 47, 48, 55, 56, 57, 64, 112])
@pytest.mark.parametrize("x", [-3, -2, -1, 0])
@pytest.mark.parametrize("y", [-2, -1, 2])
def test_blocks_across_the_seam_and_the_corner(width, x, y):
    twins = pivots(HOOK, at=(x, y), size=(width, 8))
    twins.step()
    assert twins.cells == {(x % width, y % 8) for x, y in marked(TURNED["cw"], (x, y))}


def test_the_frozen_count_picks_the_action_and_the_provisional_block_turns():
    twins = pivots(HOOK, at=(3, 3), life="B/S23")
    twins.change(actions=["half"] * 3 + ["mirror-h"] + ["half"] * 5)
    twins.step()
    assert twins.cells == set(marked(".oo .o.", (3, 3)))


def test_an_empty_square_can_be_a_pivot():
    twins = pivots("ooo o.. oo.", living=(), dead=(6,), at=(3, 3))
    assert evidence(twins, 3, 3).moved_by == (4, 4)
    twins.step()
    assert twins.cells == set(marked("ooo o.o ..o", (3, 3)))


@pytest.mark.parametrize(
    ("drawing", "at", "result"),
    [
        ("o..o", (3, 3), "accepted"),
        ("o.o", (3, 3), "rests"),
        ("o.. ... ..o", (3, 3), "rests"),
        ("o.. ... ..o", (11, 11), "rests"),
        ("o.o.o", (3, 3), "rests"),  # a resting candidate still makes others rest
    ],
)
def test_claims(drawing, at, result):
    twins = pivots(drawing, living=(0,), at=at)
    assert {evidence(twins, *square).result for square in twins.cells} == {result}
    assert len(twins.step().accepted) == (2 if result == "accepted" else 0)


@pytest.mark.parametrize("square", [(0, 0), (5, 0), (11, 0), (0, 5), (11, 5), (5, 11), (11, 11)])
def test_the_outer_ring_is_blocked(square):
    twins = pivots("o", living=(0,), at=square, edges="bounded")
    assert evidence(twins, *square).result == "blocked by the edge"
    assert not twins.step().accepted


def test_a_blocked_candidate_stays_blocked_when_crowded_and_makes_others_rest():
    twins = pivots("o.o........o", living=(0,), at=(0, 5), edges="bounded")
    found = [evidence(twins, x, 5) for x in (0, 2, 11, 6)]
    assert [(each.result, each.rivals) for each in found] == [
        ("blocked by the edge", ((2, 5),)),
        ("rests", ((0, 5),)),
        ("blocked by the edge", ()),
        ("not a candidate", ()),
    ]


def test_a_block_may_touch_a_bounded_edge():
    twins = pivots(HOOK, edges="bounded")
    twins.step()
    assert twins.cells == set(marked(TURNED["cw"]))
