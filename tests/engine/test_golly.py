"""Plain Life and RLE against Golly's command-line runner."""

import random
import subprocess

import numpy as np
import pytest

import engine
from engine.bits.draws import soup
from engine.opening import trimmed
from tests.worlds import GUN, R_PENTOMINO, make


@pytest.fixture
def golly(need, tmp_path):
    need("bgolly")

    def golly(path, generation):
        """The live cells' box at that generation. bgolly writes no position."""
        out = tmp_path / "golly.rle"
        subprocess.run(["bgolly", "-q", "-q", "-m", str(generation), "-o", out, path], check=True)
        return box(engine.load(out))

    return golly


def box(world):
    return trimmed(world.alive)[0].tolist()


def random_rule(seed):
    choose = random.Random(seed).sample
    return "B{}/S{}".format("".join(choose("12345678", 3)), "".join(choose("012345678", 4)))


@pytest.mark.parametrize("edges", ["toroidal", "bounded", "open"])
@pytest.mark.parametrize("size", [(8, 8), (57, 31), (130, 64)])
@pytest.mark.parametrize("rule", ["B3/S23", "B36/S23", "B2/S", "B/S012", *map(random_rule, range(4))])
def test_our_export_evolves_the_same_in_golly(golly, tmp_path, rule, size, edges):
    world = make("life", *size, edges, life=rule)
    world.paint(soup(size[0] - 3, size[1] - 2, 0.35, 1), 1, 2)
    world.step(3)
    engine.save(world, tmp_path / "ours.rle", title="A title\n9o!")
    world.step(40)
    assert golly(tmp_path / "ours.rle", 43) == box(world)


@pytest.mark.parametrize(("rle", "generation"), [(R_PENTOMINO, 1103), ("bo$3bo$2o2b3o!", 5206), (GUN, 2000)])
def test_a_pattern_that_names_no_world_evolves_the_same_in_golly(golly, tmp_path, rle, generation):
    path = tmp_path / "endless.rle"
    path.write_text(f"x = 0, y = 0, rule = B3/S23\n{rle}\n")
    ours = engine.load(path)
    ours.step(generation)
    assert golly(path, generation) == box(ours)


@pytest.mark.parametrize("world", [":P20,20", ":P21,17", ":p18", ":T21,20"])
@pytest.mark.parametrize("extension", ["", "#CXRLE Pos=-8,3\n", "#CXRLE Pos=2,-7 Gen=5\n"])
@pytest.mark.parametrize("header", ["x = 3, y = 2", "x = 4, y = 5"])
def test_position_centering_and_generation(golly, tmp_path, world, extension, header):
    # Under B1 the pattern fills its world, so any shift against the edges shows.
    path = tmp_path / "placed.rle"
    path.write_text(f"{extension}{header}, rule = B1/S12{world}\n2o$obo!\n")
    ours = engine.load(path)
    ours.step(30 - ours.generation)
    assert np.any(ours.alive) and golly(path, 30) == box(ours)
