"""Reading a world leaves it as it is, and a snapshot never changes."""

import pickle

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import engine
from engine import Opening, Piece
from engine.cycles import find_cycle
from tests.worlds import DOT, make, random_twins, whole_state

any_twins = st.sampled_from(list(engine.AUTOMATA)).flatmap(random_twins)


def bytes_of(world):
    return pickle.dumps(world), [world.plane(name).words.tobytes() for name in world.plane_names]


def reads(world, after):
    """Every public way to read a world, one at a time."""
    xs, ys = world.field.squares()
    some = list(zip(xs.tolist(), ys.tolist(), strict=True))[::7]
    for name in dir(world):
        if not name.startswith("_"):
            yield getattr(world, name)  # which runs the properties
    for name in world.plane_names:
        plane = world.plane(name)
        yield plane.grown(), plane.count(), plane.to_array(), plane.at(xs - 1, ys + 1), plane.extents()
    yield world.marks(), world.events(after), world.phases(after)
    yield world.state(), list(world.cell_records()), Opening.of(world)
    yield world.repeats(world), world.repeats(after), after.repeats(world), find_cycle(world, 2)
    yield world.copy(), world.snapshot(), world.forecast(), world.reshaped(9, 9, "bounded")
    yield Piece.of(world), Piece.cut(world, -2, -2, 6, 6).text(world.rules), world.details(xs, ys)
    for square in some:
        evidence = world.explain(after, *square)
        yield evidence.rows(), list(evidence.contents())
    if world.automaton == "pocket":
        yield world.headings(xs, ys), world.visible(xs, ys)
        yield [(world.pockets(*square), world.tree(*square)) for square in some]


@given(twins=any_twins, steps=st.integers(0, 5))
def test_no_read_changes_a_byte(twins, steps):
    world = twins.world
    world.step(steps)
    after = world.forecast()
    expected = bytes_of(world), bytes_of(after)
    for _ in reads(world, after):
        assert (bytes_of(world), bytes_of(after)) == expected


@given(twins=random_twins("pocket"), steps=st.integers(1, 6))
def test_what_a_step_put_off_reads_as_it_is_later_written(twins, steps):
    def seen(world):
        xs, ys = world.field.squares()
        pockets = (world.pockets(x, y) for x, y in zip(xs, ys, strict=True))
        held = [
            [cell and (cell.heading, cell.timer, cell.age, cell.origin) for cell in row] for row in pockets
        ]
        return np.array(world.visible(xs, ys)).tolist(), held, world.stored, world.state()

    world = twins.world
    world.step(steps)
    expected = seen(world)
    world.paint(~DOT)  # an edit, even an empty one, writes everything down
    assert not world.plane("unfiled").count()
    assert seen(world) == expected


@settings(max_examples=15)
@given(twins=any_twins)
def test_a_snapshot_stays_while_play_goes_on(twins):
    twins.step(3)
    snapshot = twins.world.snapshot()
    expected = whole_state(twins.world), bytes_of(twins.world)
    twins.step(3)
    twins.world.clear()
    list(reads(snapshot, snapshot.forecast()))
    snapshot.copy().step()
    assert (whole_state(snapshot), bytes_of(snapshot)) == expected
    assert snapshot.snapshot() is snapshot


EDITS = {
    "step": lambda world: world.step(),
    "paint": lambda world: world.paint(DOT, 5, 5),
    "erase": lambda world: world.erase(DOT),
    "clear": lambda world: world.clear(),
    "rules": lambda world: setattr(world, "rules", world.rules.changed(life="B2/S")),
    "paste": lambda world: Piece.of(world).paste(world, 3, 3),
}
POCKET_EDITS = {
    "restore": lambda world: world.restore({"headings": "S"}),
    "set_tree": lambda world: world.set_tree(0, 0, world.tree(0, 0).with_child((), 0)),
}


@pytest.mark.parametrize(
    ("automaton", "edges", "edit"),
    [("pivot", edges, edit) for edges in ("toroidal", "open") for edit in EDITS]
    + [("pocket", "toroidal", edit) for edit in EDITS | POCKET_EDITS],
)
def test_a_snapshot_refuses_every_edit(automaton, edges, edit):
    world = make(automaton, edges=edges)
    world.paint(DOT)
    snapshot = world.snapshot()
    with pytest.raises(TypeError, match="snapshot"):
        (EDITS | POCKET_EDITS)[edit](snapshot)
    assert bytes_of(snapshot) == bytes_of(world)
