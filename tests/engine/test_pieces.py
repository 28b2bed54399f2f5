"""Cutting, pasting, turning and saving pieces, and loading pockets by hand."""

import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import engine
from engine import BadInput, Piece, Symmetry
from tests.engine.drawings import evidence, hosts
from tests.reference.common import COMPASS, HEADINGS
from tests.worlds import DOT, make, random_twins, whole_state


@st.composite
def worlds(draw, automata=("pocket",)):
    world = draw(random_twins(draw(st.sampled_from(automata)), widths=(8, 13, 57))).world
    world.step(draw(st.integers(0, 6)))
    return world


any_worlds = worlds(tuple(engine.AUTOMATA))
places = st.tuples(st.integers(-70, 70), st.integers(-15, 15))


def records(world):
    return {(cell.pop("x"), cell.pop("y")): cell for cell in world.cell_records()}


def whole(world):
    return Piece.cut(world, 0, 0, world.width, world.height)


def alone(piece):
    world = make("pocket", 64, 64, "bounded", seed=99)
    piece.paste(world)
    return records(world)


@given(world=any_worlds, place=places, size=st.tuples(st.integers(0, 8), st.integers(0, 8)))
def test_a_cut_has_the_cells_of_its_box_or_mask(world, place, size):
    mask = np.indices(size[::-1]).sum(axis=0) % 3 > 0
    cells = records(world)
    squares = {(x, y): world.square(place[0] + x, place[1] + y) for x, y in np.ndindex(size)}
    expected = {here: cells[there] for here, there in squares.items() if there in cells}
    masked = {(x, y): cell for (x, y), cell in expected.items() if mask[y, x]}
    for piece, wanted in (
        (Piece.cut(world, *place, *size), expected),
        (Piece.masked(world, mask, *place), masked),
    ):
        assert (piece.width, piece.height, piece.population) == (*size, len(wanted))
        assert alone(piece) == wanted if piece.details else alone(piece).keys() == wanted.keys()


@given(world=any_worlds, place=places)
def test_cut_and_paste_changes_nothing(world, place):
    place = place if world.edges == "toroidal" else (0, 0)
    twin = world.copy()
    twin.clear()
    Piece.cut(world, *place, 1000 if world.edges == "toroidal" else world.width, world.height).paste(
        twin, *place
    )
    for _ in range(3):
        assert whole_state(twin) == whole_state(world)
        world.step()
        twin.step()


@given(source=worlds(), target=worlds(), place=places)
def test_a_paste_leaves_live_cells_and_wraps_or_is_cut_off(source, target, place):
    expected = records(target)
    for (x, y), cell in records(source).items():
        if square := target.square(place[0] + x, place[1] + y):
            expected.setdefault(square, cell)
    whole(source).paste(target, *place)
    assert records(target) == expected
    target.clear()
    assert target.stored == 0


@given(world=any_worlds, automaton=st.sampled_from(list(engine.AUTOMATA)))
def test_between_automata_a_paste_is_painting(world, automaton):
    piece = Piece(world.alive) if automaton == world.automaton else whole(world)
    pasted, painted = make(automaton, seed=5), make(automaton, seed=5)
    piece.paste(pasted, 3, 2)
    painted.paint(world.alive, 3, 2)
    assert whole_state(pasted) == whole_state(painted)


def test_an_open_world_is_cut_and_pasted_anywhere():
    world, glider = make("life", edges="open"), Piece.from_text("bo$2bo$3o!")
    glider.paste(world, -5001, -3)
    assert Piece.of(world) == Piece.cut(world, -5003, -9, 20, 20).trimmed() == glider
    assert Piece.cut(world, -5003, -9, 20, 20).extent == (2, 6, 3, 3)


def test_a_ship_on_the_seam_is_one_small_piece():
    world, glider = make("life"), Piece.from_text("bo$2bo$3o!")
    assert Piece.of(world).cells.shape == (0, 0)
    glider.paste(world, 14, 15)
    assert Piece.of(world) == glider


@given(world=worlds(), symmetry=st.sampled_from(Symmetry))
def test_an_image_moves_cells_and_turns_headings_at_every_depth(world, symmetry):
    def turned(cell):
        heading = HEADINGS[list(COMPASS).index(symmetry(*COMPASS[HEADINGS.index(cell["heading"])]))]
        return cell | {"heading": heading, "pockets": [inner and turned(inner) for inner in cell["pockets"]]}

    left, top = (min(0, side) for side in symmetry(world.width - 1, world.height - 1))
    moved = {symmetry(*square): turned(cell) for square, cell in records(world).items()}
    piece = whole(world)
    assert alone(piece.image(symmetry)) == {(x - left, y - top): cell for (x, y), cell in moved.items()}
    assert piece.image(symmetry).turned() == piece.image(symmetry.then(Symmetry.CW))
    assert piece.turned(-1).turned(5).mirrored().mirrored() == piece


def test_only_text_is_read_as_text():
    with pytest.raises(BadInput, match="should be a string"):
        Piece.from_text(b"3o!")


def test_which_way_pieces_turn():
    piece = Piece.from_text("3o$o!")
    assert piece.turned() == Piece.from_text("2o$bo$bo!")
    assert piece.mirrored() == Piece.from_text("3o$2bo!")
    assert len(set(piece.images().values())) == 8


def test_a_piece_never_changes_and_compares_its_details():
    world = hosts("→", {(0, 5): "↓"}, at=(0, 5)).world
    piece, cells = Piece.of(world), DOT.copy()
    plain = Piece(cells)
    cells[:] = False
    assert plain.population == 1 and plain != piece
    world.set_tree(0, 5, world.tree(0, 5).with_timer([0], 1))
    assert Piece.of(world) != piece
    for twin in (piece, pickle.loads(pickle.dumps(piece))):
        assert twin == piece and not (twin.cells.flags.writeable or twin.details.columns.flags.writeable)


def test_a_piece_that_cannot_be_is_refused():
    world = hosts("→").world
    with pytest.raises(BadInput, match="those of 1 cells, not of 4"):
        Piece(np.ones((2, 2)), Piece.of(world).details)
    with pytest.raises(BadInput, match="limit of 8192"):
        Piece.cut(make("life", edges="open"), 0, 0, 10**6, 10**6)
    with pytest.raises(BadInput, match="cannot be -1 × 2"):
        Piece.cut(world, 0, 0, -1, 2)


@pytest.fixture
def family():
    """A host at (4, 5), and east of it the child that it has just released."""
    twins = hosts("→", {(4, 5): "↓"}, at=(4, 5), neutral_for_everyone=False)
    twins.step()
    return twins


def test_a_bond_moves_only_with_both_its_cells(family):
    world = family.world
    both, host, child = (Piece.cut(world, x, 5, width, 1) for x, width in ((4, 2), (4, 1), (5, 1)))
    world.erase(DOT, 5, 5)
    child.paste(world, 5, 5)
    assert not evidence(family, 4, 5).cell.bonded
    for mover in (host, both):
        world.erase(DOT, 4, 5)
        mover.paste(world, 4, 5)
        assert not evidence(family, 4, 5).cell.bonded
    world.clear()
    both.turned().paste(world, 1, world.height - 1)
    cell = evidence(family, 1, world.height - 1).cell
    assert cell.bonded and cell.immune


@given(world=any_worlds, place=places)
def test_a_text_brings_back_the_piece_and_its_run(load, world, place):
    place = place if world.edges == "toroidal" else (1, 1)
    piece = Piece.cut(world, *place, 7, 7)
    for text in (piece.text(world.rules), piece.text(world), piece.text(world, place)):
        assert Piece.from_text(text) == piece
        assert load(text).rules == world.rules
    assert Piece.from_opening(piece.opening(world.rules)) == piece

    outside = ~world.place(np.ones((7, 7), bool), *place).to_array()
    world.erase(outside)
    back = load(piece.text(world, place))
    world.step(5)
    back.step(5)
    assert (whole(back), back.edges) == (whole(world), world.edges)


def test_a_small_text_is_a_few_short_lines():
    glider = Piece.from_text("bo$2bo$3o!")
    assert glider.text(make("life").rules) == "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n"
    assert glider.text(make("pivot").rules).splitlines()[1:] == [
        "#C pocket-pivot 1 pivot/B36/S23",
        "x = 3, y = 3, rule = B36/S23",
        "bo$2bo$3o!",
    ]


def test_a_pocket_is_loaded_by_hand():
    world = make("pocket", life="B/S012")
    world.paint(DOT, 3, 3, heading=0)
    tree = world.tree(3, 3).with_child((), 5, 1).with_child((), 2, 3).with_child([2], 7).with_child([5], 0)
    tree = tree.with_heading([2, 7], 6).with_timer([2, 7], 9).with_heading((), 2).with_timer((), 4)
    assert (tree.full_pockets(), tree.heading([2, 7]), tree.timer([2, 7])) == ([2, 5], 6, 9)
    assert tree.without([5]).with_child((), 5, 1).with_child([5], 0) == tree
    world.set_tree(3, 3, tree)
    assert (world.tree(3, 3), world.stored) == (tree, 4)
    world.step()
    child = world.tree(4, 3)
    assert (child.heading(), child.heading([7]), child.timer([7]), world.tree(3, 3).timer()) == (3, 6, 8, 3)
    world.set_tree(3, 3, world.tree(3, 3).without([5]))
    assert world.stored == 1


def test_a_loaded_cell_keeps_its_bonds_until_it_turns_away(family):
    world = family.world
    for x in (4, 5):
        world.set_tree(x, 5, world.tree(x, 5).with_child((), 3))
    cell = evidence(family, 4, 5).cell
    assert cell.bonded and cell.immune
    for heading in (0, 2):
        world.set_tree(4, 5, world.tree(4, 5).with_heading((), heading))
    assert not evidence(family, 4, 5).cell.bonded


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda world: world.tree(0, 0), "no cell at"),
        (lambda world: world.tree(4, 5).with_child((), 8), "a pocket is from 0 to 7"),
        (lambda world: world.tree(4, 5).with_child((), 1).with_child((), 1), "already full"),
        (lambda world: world.tree(4, 5).with_timer((), 256), "a timer is from 0 to 255"),
        (lambda world: world.tree(4, 5).with_heading([3], 1), "pocket 3 at level 0 holds no cell"),
        (lambda world: world.tree(4, 5).without(()), "erase it instead"),
    ],
)
def test_an_impossible_edit_is_refused(family, edit, cause):
    with pytest.raises(BadInput, match=cause):
        edit(family.world)


def test_pockets_thousands_deep():
    world, depth = make("pocket"), 5000
    world.paint(DOT)
    world.restore({"stored": "".join(f"{holder} 0 N 0\n" for holder in range(depth))})
    world.set_tree(0, 0, world.tree(0, 0).with_child([0] * depth, 4, heading=1))
    Piece.from_text(Piece.of(world).turned().text(world.rules)).paste(world, 8, 8)
    assert (world.tree(8, 8).heading([0] * depth + [4]), world.stored) == (3, 2 * depth + 2)
