"""The inspector and slow motion tell the truth about every square."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import engine
from engine.cycles import CycleWatch
from tests.engine.drawings import hosts
from tests.reference.common import COMPASS
from tests.worlds import random_twins, squares, whole_state

NARROW = (8, 9, 13)


def look_then_step(twins):
    world = twins.world.copy()
    after = world.forecast()
    found = {square: world.explain(after, *square) for square in twins.board.squares()}
    before = set(twins.cells)
    log = twins.step()
    for square, evidence in found.items():
        assert (evidence.x, evidence.y) == square
        assert (evidence.alive, evidence.ends_alive) == (square in before, square in twins.cells)
        assert all(row.label and row.text and "None" not in row.text for row in evidence.rows())
    phases = world.phases(after)
    assert len(phases) == len(world.phase_names)
    fields = [squares(phase.field) for phase in phases]
    layers = [{layer.label: squares(layer.squares) for layer in phase.layers} for phase in phases]
    events = {name: squares(plane) for name, plane in world.events(after).items()}
    return before, log, found, fields, layers, events


@given(twins=random_twins("life", NARROW))
@settings(max_examples=15)
def test_life(twins):
    before, _, found, fields, layers, events = look_then_step(twins)
    for square, evidence in found.items():
        assert evidence.count == len(twins.board.around(square) & before)
        assert evidence.lives == (square in twins.cells)
    assert (fields, events) == ([twins.cells], {"Change": before ^ twins.cells})
    assert layers == [{"Born": twins.cells - before, "Dies": before - twins.cells}]


@given(twins=random_twins("pivot", NARROW), steps=st.integers(0, 3))
def test_pivot(twins, steps):
    twins.step(steps)
    before, log, found, fields, layers, events = look_then_step(twins)
    board, resting = twins.board, log.candidates - log.accepted - log.blocked
    results = {"accepted": log.accepted, "blocked by the edge": log.blocked, "rests": resting}
    for square, evidence in found.items():
        assert (evidence.count, evidence.lives) == (log.counts[square], square in log.provisional)
        assert evidence.result == next((r for r in results if square in results[r]), "not a candidate")
        assert evidence.action == twins.world.rules.actions[log.counts[square]]
        assert set(evidence.rivals) == board.around(square, 2) & log.candidates
        assert evidence.moved_by == min(board.around(square) & log.accepted, default=None)
        block = [board.offset(square, dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1)]
        for shown, cells in ((evidence.block_before, log.provisional), (evidence.block_after, twins.cells)):
            assert [mark == "o" for mark in "".join(shown)] == [each in cells for each in block]
    turned = {
        "Accepted pivot": log.accepted,
        "Turned by a pivot": set().union(*map(board.around, log.accepted)),
    }
    blocked = {"Blocked by the edge": log.blocked} if board.edges == "bounded" else {}
    assert fields == [log.provisional, before, log.provisional, twins.cells]
    assert layers == [
        {"Born": log.provisional - before, "Dies": before - log.provisional},
        {"Candidate": log.candidates},
        turned | blocked | {"Crowded, so resting": resting},
        turned,
    ]
    assert events == {"Accepted pivot": log.accepted}


def expected_proposal(log, square):
    host = log.wishes.get(square)
    if host is None:
        return "not lone" if square in log.lived else "absent", None, None
    if square not in log.proposals:
        return "mutual pair", host, None
    pocket = dict(log.intake[host]).get(square)
    return "host full" if pocket is None else "swallowed", host, pocket


def expected_release(twins, log, square):
    if square not in log.ingested:
        return "absent", None, None, set()
    if square not in log.ready:
        return "only fresh intake" if log.intake[square] else "nothing stored", None, None, set()
    target = twins.board.offset(square, *COMPASS[twins.pocket.cells[square].heading])
    if square in log.released:
        return "released", target, log.ready[square], set()
    rivals = set(log.claims.get(target, ())) - {square}
    return "tied" if rivals else "square taken" if target else "edge", target, None, rivals


def check_pocket(twins):
    cells = {
        square: (cell.heading, cell.timer, cell.immune, [inner and inner.heading for inner in cell.pockets])
        for square, cell in twins.pocket.cells.items()
    }
    everyone = twins.world.rules.neutral and twins.world.rules.neutral_for_everyone
    before, log, found, fields, layers, events = look_then_step(twins)
    for square, evidence in found.items():
        cell, proposal, release = evidence.cell, evidence.proposal, evidence.release
        held = [inner and inner.heading for inner in evidence.pockets]
        assert (cell and (cell.heading, cell.timer, cell.immune, held)) == cells.get(square)
        assert (evidence.count, set(evidence.left_out)) == (log.counts[square], log.left_out[square])
        assert (evidence.lives, evidence.saved) == (log.verdicts[square], square in log.saved)
        assert (proposal.outcome, proposal.host, proposal.pocket) == expected_proposal(log, square)
        assert proposal.neighbors == len(twins.board.around(square) & log.lived) * (square in log.lived)
        assert list(evidence.intake) == log.intake[square]
        facts = release.outcome, release.target, release.pocket, set(release.rivals)
        assert facts == expected_release(twins, log, square)
        assert set(evidence.claimed_by) == set(log.claims.get(square, ()))
    born, swallowed, released = log.lived - before, log.lived - log.ingested, set(log.released.values())
    tied = {target for target, claimants in log.claims.items() if len(claimants) > 1}
    assert fields == [before, log.lived, log.lived, log.ingested, twins.cells]
    assert layers == [
        {
            "Born": born,
            "Dies": {square for square in before if not log.verdicts[square]},
            "Not counted": {square for square in before if everyone and cells[square][1]},
        },
        {"Born": born, "Saved by immunity": log.saved, "Died": before - log.lived},
        {"Proposes": set(log.proposals), "Mutual pair": set(log.wishes) - set(log.proposals)},
        {
            "Swallowed": swallowed,
            "Swallows": {host for host, intake in log.intake.items() if intake},
            "No room": set(log.proposals) - swallowed,
        },
        {
            "Released": released,
            "Lets one out": set(log.released),
            "Tied square": tied,
            "Cannot release": set(log.ready) - set(log.released),
        },
    ]
    assert events == {"Tie": tied, "Release": released, "Swallow": swallowed}


@given(twins=random_twins("pocket", NARROW), steps=st.integers(0, 6))
@settings(max_examples=60)
def test_pocket(twins, steps):
    twins.step(steps)
    check_pocket(twins)
    check_pocket(twins)


@pytest.mark.parametrize("edges", ["toroidal", "bounded"])
def test_pocket_with_full_hosts_and_ties(edges):
    drawing = """
        ↖...→.←..
        .........
        ↑→↓...↘.↙
        .........
        →↓←....↑.
    """
    holding = dict.fromkeys([(0, 0), (4, 0), (6, 0), (6, 2), (8, 2), (7, 4)], "↓→")
    twins = hosts(drawing, holding | {(1, 2): "↑" * 8, (1, 4): "↑↑.↑↑↑↑↑"}, edges=edges)
    for _ in range(5):
        check_pocket(twins)


@given(twins=st.sampled_from(list(engine.AUTOMATA)).flatmap(random_twins))
def test_looking_never_changes_the_future(twins):
    watched, alone = twins.world, twins.world.copy()
    watch = CycleWatch(watched)
    for turn in range(8):
        after = watched.forecast()
        watched.explain(after, turn, turn), watched.phases(after), watched.events(after)
        watched.marks(), watched.state(), list(watched.cell_records()), watch.look(watched)
        watched.step()
        assert whole_state(watched) == whole_state(after)
    alone.step(8)
    assert whole_state(watched) == whole_state(alone)
