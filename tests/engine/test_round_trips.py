"""What is written reads back the same, in every format."""

import io

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from PIL import Image

import engine
from engine.bits.draws import soup
from engine.formats.gif import comment_blocks
from engine.formats.opening_file import read_opening, write_opening
from engine.formats.rle import read_rle, write_rle
from engine.opening import Opening, View, trimmed
from tests.worlds import DOT, make, random_twins, whole_state

any_twins = st.sampled_from(list(engine.AUTOMATA)).flatmap(random_twins)
densities = st.sampled_from([0.3, 0.02, 0.98])
pictures = st.builds(soup, st.integers(1, 130), st.integers(1, 30), densities, st.integers(0, 99)).filter(
    np.any
)


def gif_of(opening):
    picture = io.BytesIO()
    Image.new("P", (4, 4)).save(picture, "GIF", loop=0)
    data = picture.getvalue()
    after_palette = 13 + 3 * 2 ** (1 + data[10] % 8)
    return data[:after_palette] + comment_blocks(opening) + data[after_palette:]


WRITERS = {"toml": write_opening, "gif": gif_of}


@pytest.mark.parametrize("ending", WRITERS)
@given(twins=any_twins)
def test_twenty_steps_a_save_and_thirty_more_make_fifty(load, ending, twins):
    straight = twins.world.copy()
    straight.step(50)
    twins.world.step(20)
    world = load(WRITERS[ending](Opening.of(twins.world)), f"saved.{ending}")
    assert whole_state(world) == whole_state(twins.world)
    world.step(30)
    assert whole_state(world) == whole_state(straight)


@given(twins=random_twins("pocket"), steps=st.integers(0, 6))
def test_a_loaded_save_agrees_with_the_reference(load, twins, steps):
    twins.step(steps)
    twins.paint({(0, 0), (3, 3)}, heading=2)
    twins.world = load(write_opening(Opening.of(twins.world)))
    twins.check()
    twins.step(3)


def test_an_opening_of_many_gif_comments(load):
    world = engine.load("pocket", rule="B3/S0123", size=(400, 400), soup=0.1)
    world.step(9)
    data = gif_of(Opening.of(world))
    assert len(data) > 3 * 2**16 and Image.open(io.BytesIO(data)).size == (4, 4)
    assert whole_state(load(data, "long.gif")) == whole_state(world)


@pytest.mark.parametrize(("cut", "cause"), [(8, "damaged"), (60, "damaged"), (None, "carries no opening")])
def test_gifs_without_a_whole_opening(load, cut, cause):
    data = gif_of(Opening("life"))
    with pytest.raises(engine.BadInput, match=cause):
        load(data[:cut] if cut else data.replace(b"Pocket", b"Socket"), "a.gif")


@given(twins=any_twins, steps=st.integers(0, 3))
def test_rle_keeps_the_cells_their_place_the_rule_and_the_generation(load, twins, steps):
    twins.world.step(steps)
    text = write_rle(Opening.of(twins.world))
    ours, theirs = (
        (world.alive.tolist(), world.edges, world.rules.life, world.generation)
        for world in (twins.world, load(text))
    )
    assert ours == theirs
    assert all(len(line) <= 70 for line in text.splitlines() if not line.startswith("#"))


@given(cells=pictures, x=st.integers(-(10**9), 10**9), y=st.integers(-99, 99))
def test_spelled_out_formats(load, cells, x, y):
    rows = ["".join(".*"[cell] for cell in row) for row in cells.tolist()]
    blocks = (
        f"#P {x + left} {y}\n" + "".join((row[left : left + 40].rstrip(".") or ".") + "\n" for row in rows)
        for left in range(0, len(rows[0]), 40)
    )
    for text in (
        "!\n" + "\n".join(row.replace("*", "O").rstrip(".") for row in rows),
        "#Life 1.05\n" + "".join(blocks),
        "#Life 1.06\n" + "".join(f"{x + column} {y + row}\n" for row, column in np.argwhere(cells)[::-1]),
    ):
        assert np.array_equal(trimmed(load(text).alive)[0], trimmed(cells)[0])


@given(cells=pictures)
def test_a_centered_pattern_keeps_its_dead_margin(load, cells):
    opening = Opening("life", cells=cells)
    assert whole_state(load(write_opening(opening))) == whole_state(opening.world())


@given(title=st.text())
@example(title="'''\n\"\"\"\r[start]\rsoup = 1\\")
@example(title="a\r9o!\n9o!\u20289o!\x85\x1a\0")
@example(title="# Pocket & Pivot opening\n" + "é" * 2000)
def test_a_title_never_breaks_out(load, title):
    view = View(speed=2.5, center=(1, 2), span=9, overlays=(title,))
    opening = Opening("pocket", cells=DOT, title=title, caption=title, view=view)
    back = read_opening(write_opening(opening).encode())
    assert (back.title, back.caption, back.view) == (title, title, view)
    assert whole_state(load(gif_of(opening), "a.gif")) == whole_state(opening.world())
    text = write_rle(opening)
    assert len(text.splitlines()) == 5 + bool(title)
    assert read_rle(text.encode()).cells.tolist() == [[True]]


@pytest.mark.parametrize("name", ["a.toml", "a.RLE"])
def test_an_empty_world_with_a_title_that_is_not_unicode(tmp_path, name):
    world = make("life", 9, 8, "bounded")
    engine.save(world, tmp_path / name, title="caf\udce9")
    assert whole_state(engine.load(tmp_path / name)) == whole_state(world)
