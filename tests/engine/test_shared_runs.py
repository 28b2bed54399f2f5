"""RLE that carries a whole run in its comments."""

import subprocess
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import engine
from engine import BadInput, Piece
from tests.worlds import random_twins, whole_state

SAMPLES = Path(__file__).parent / "format_1"
TRIO = (SAMPLES / "pocket-piece.rle").read_text()


@given(twins=st.sampled_from(["pivot", "pocket"]).flatmap(random_twins), steps=st.integers(0, 6))
def test_exported_rle_goes_on_as_the_very_same_run(tmp_path_factory, twins, steps):
    path = tmp_path_factory.getbasetemp() / "exported.rle"
    twins.step(steps)
    engine.save(twins.world, path)
    back = engine.load(path)
    assert (back.rules, back.generation, back.state()) == (twins.world.rules, steps, twins.world.state())
    twins.world = back
    twins.step(4)


def test_a_ship_far_out_on_the_plane_comes_back_where_it_was(tmp_path):
    world = engine.load(SAMPLES / "pivot-ship.rle")
    world.step(17 * 4000)
    engine.save(world, tmp_path / "far.rle")
    back = engine.load(tmp_path / "far.rle")
    assert (whole_state(back), back.field.extent()) == (whole_state(world), world.field.extent())


def test_the_samples_open_for_ever():
    trio = engine.load(SAMPLES / "pocket-piece.rle")
    assert (trio.seed, trio.generation, str(trio.rules.life), trio.rules.neutral_turns) == (
        35,
        2,
        "B/S012",
        5,
    )
    assert trio.state() == {
        "headings": "NW NE\n",
        "flagged": "# cell timer immune deployed bonded\n0 5 0 1 0\n1 0 1 0 1\n",
        "stored": "# holder pocket heading timer\n1 1 SE 0\n",
    }
    assert [(cell["x"], cell["y"]) for cell in trio.cell_records()] == [(81, 79), (80, 80)]

    ship = engine.load(SAMPLES / "pivot-ship.rle")
    start, place = Piece.of(ship), ship.field.extent()
    ship.step(17)
    assert Piece.of(ship) == start and np.abs(np.subtract(ship.field.extent(), place)).tolist() == [
        3,
        3,
        0,
        0,
    ]


@pytest.mark.parametrize(
    "retold",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n\r\n"),
        lambda text: f"Look at this!\n\n[code]{text}[/code]\nNice, no?",
        lambda text: "".join(f"> {line}\n" for line in text.splitlines()),
        lambda text: text.replace("#C pp-stored", "#C stored in my drawer for years\n#C pp-stored"),
    ],
)
def test_a_run_survives_a_forum(load, retold):
    assert whole_state(load(retold(TRIO), "post.txt")) == whole_state(load(TRIO))


def test_the_header_and_overrides_have_the_last_word(load):
    assert load(TRIO.replace("rule = B/S012", "rule = B2/S")).rules == load(TRIO).rules.changed(life="B2/S")
    assert load(TRIO, automaton="life").automaton == "life"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("pocket-pivot 1", "pocket-pivot 2", "format 2 is newer"),
        ("#C pocket-pivot", "#C", "is missing"),
        ("turns=5", "turn=5", "did you mean 'turns'"),
        ("seed=35", "seed=x", "should read like seed=35"),
        ("seed=35", "seed=" + "9" * 19, "a seed is"),
        ("160x160", "9000x160", "8 to 8192"),
        ("at=80,79", "at=800,79", "would be cropped"),
        ("pp-stored", "pp-store", "did you mean 'pp-stored'"),
        ("bo$o!", "2o$o!", "2 are given for 3 cells"),
    ],
)
def test_damaged_comments_are_refused_with_their_cause(load, old, new, cause):
    with pytest.raises(BadInput, match=cause):
        load(TRIO.replace(old, new))


@pytest.mark.parametrize("source", ["pivot", "reef"])
def test_golly_opens_an_export_and_a_piece(need, tmp_path, source):
    need("bgolly")
    world = engine.load(source)
    world.step(9)
    piece = Piece.cut(world, 60, 60, 40, 40)
    engine.save(world, tmp_path / "all.rle")
    (tmp_path / "piece.rle").write_text(piece.text(world, (60, 60)))
    for name, generation in (("all.rle", 11), ("piece.rle", 2)):
        out = tmp_path / "golly.rle"
        subprocess.run(["bgolly", "-q", "-q", "-m", str(generation), "-o", out, tmp_path / name], check=True)
        ours = engine.load(tmp_path / name, automaton="life")
        ours.step(2)
        assert ours.population and Piece.of(engine.load(out)).population == ours.population
