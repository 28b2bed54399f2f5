import json
import os

import numpy as np
import pytest
from PIL import Image

import assets
import engine
from game.render.theme import built_in_themes
from tests.game.cli.commands import cli, finish, launch, pattern
from tests.worlds import whole_state


def test_list_names_every_opening_first_on_its_line():
    names = [line.split()[0] for line in cli("list").out.splitlines()]
    assert names == list(assets.toml_files("openings"))
    assert {"pocket", "pivot", "life", "pocket-trios", "trio-line", "trio-v"} <= set(names)


@pytest.mark.parametrize("arguments", [["--help"], ["record", "--help"], ["list"]])
def test_help_and_list_import_nothing_heavy(arguments):
    spy = (
        "import atexit, sys; atexit.register(lambda: print({'numba', 'pygame', 'numpy'} & set(sys.modules)))"
    )
    lines = finish(launch(*arguments, before=spy)).out.splitlines()
    assert len(lines) > 10
    assert lines[-1] == "set()"


def test_run_prints_a_summary():
    world = engine.load("pivot")
    world.step(30)
    assert f"generation 30, population {world.population}\n" in cli("run", "pivot", "--generations", 30).out


def test_json_is_as_documented(tmp_path):
    file = tmp_path / "trio.toml"
    file.write_text('automaton="pocket"\nseed=35\n[rules]\nlife="B/S012"\n[start]\nrle="3o!"\nat=[79,80]')
    empty = [None] * 8
    inner = {"heading": "SE", "neutral": 0, "pockets": empty}
    assert json.loads(cli("run", file, "--generations", 2, "--json").out) == {
        "generation": 2,
        "population": 2,
        "cells": [
            {"x": 81, "y": 79, "heading": "NW", "neutral": 7, "pockets": empty},
            {"x": 80, "y": 80, "heading": "NE", "neutral": 0, "pockets": [None, inner, *empty[2:]]},
        ],
    }


@pytest.mark.parametrize("soup", [0, 0.35])
def test_json_lists_plain_cells_in_row_order(soup):
    ys, xs = np.nonzero(engine.load("life", soup=soup).alive)
    cells = json.loads(cli("run", "life", "--soup", soup, "--generations", 0, "--json").out)["cells"]
    assert cells == [{"x": x, "y": y} for x, y in zip(xs, ys, strict=True)]


def test_nothing_but_json_is_printed_even_when_a_picture_is_drawn_without_a_display(tmp_path):
    said = finish(launch("run", "ship", "--generations", 3, "--json", "-o", tmp_path / "a.png"))
    assert (json.loads(said.out)["generation"], said.err) == (3, "")
    assert (tmp_path / "a.png").exists()


def test_deep_nesting_is_refused_as_json_and_saved_as_toml(tmp_path):
    def nested(depth):
        rows = "".join(f"{holder} 0 N 0\n" for holder in range(depth))
        (tmp_path / "a.toml").write_text(f"automaton = 'pocket'\n[start]\nrle = 'o!'\nstored = '''{rows}'''")
        return "run", tmp_path / "a.toml", "--generations", 0

    assert cli(*nested(200), "--json").out.count("heading") == 201
    said = cli(*nested(201), "--json", status=2)
    assert said.out == ""
    assert "-o OUT.toml" in said.err
    cli(*nested(201), "-o", tmp_path / "b.toml")
    assert engine.load(tmp_path / "b.toml").stored == 201


def test_a_saved_moment_goes_on_as_the_run_would_have(tmp_path):
    cli("run", "reef", "--generations", 20, "-o", tmp_path / "a.TOML")
    cli("run", tmp_path / "a.TOML", "--generations", 30, "-o", tmp_path / "b.toml")
    world = engine.load("reef")
    world.step(50)
    assert whole_state(engine.load(tmp_path / "b.toml")) == whole_state(world)


def test_rle_and_png_show_the_cells(tmp_path):
    world = engine.load("life")
    world.step(5)
    for name in ("a.rle", "a.png"):
        cli("run", "life", "--generations", 5, "-o", tmp_path / name)
    assert np.array_equal(engine.load(tmp_path / "a.rle").alive, world.alive)
    pixels = np.asarray(Image.open(tmp_path / "a.png").convert("RGB"))
    lit = (pixels == built_in_themes()["neon"]["life"]).all(axis=2)
    assert np.array_equal(lit, world.alive.repeat(4, 0).repeat(4, 1))


def test_every_override_reaches_the_world(tmp_path):
    overrides = "--automaton Pocket --rule b2/s0 --size 40x24 --edges Bounded --seed 9 --soup 0.2"
    cli("run", "pivot", *overrides.split(), "--generations", 0, "-o", tmp_path / "a.toml")
    wanted = engine.load(
        "pivot", automaton="pocket", rule="B2/S0", size=(40, 24), edges="bounded", seed=9, soup=0.2
    )
    assert whole_state(engine.load(tmp_path / "a.toml")) == whole_state(wanted)
    assert (wanted.automaton, wanted.alive.shape) == ("pocket", (24, 40))


@pytest.mark.parametrize(
    ("body", "edges", "square", "result"),
    [
        ("o!", "T", (3, 3), "not a candidate"),
        ("o!", "T", (8, 8), "accepted"),
        ("2o!", "T", (8, 8), "rests"),
        ("o14bo!", "P", (0, 8), "blocked by the edge"),
    ],
)
def test_inspect_ends_with_the_result_for_pivot(tmp_path, body, edges, square, result):
    file = pattern(tmp_path, body, f"B3/S23:{edges}16,16")
    assert cli("inspect", file, *square, "--automaton", "pivot").out.splitlines()[-1] == f"Result: {result}"


def test_inspect_steps_first_and_shows_pockets():
    world = engine.load("trio-line")
    world.step()
    (host,) = world.cell_records()
    text = cli("inspect", "trio-line", host["x"], host["y"], "--generations", 1).out
    assert "generation 1 to 2" in text
    assert "pocket 1" in text.lower()


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("frob", "invalid choice"),
        ("run pivot --generations many", "--generations"),
        ("run pivto --generations 1", "did you mean 'pivot'"),
        ("run none.rle --generations 1", "none.rle: no such file"),
        ("run . --generations 1", "directory"),
        ("run bad.toml --generations 1", "bad.toml: unknown key 'sede'; did you mean 'seed'"),
        ("run other.gif --generations 1", "other.gif: this GIF carries no opening"),
        ("run pivot --generations -1", "0 or more"),
        ("run pivot --generations 99999999999999999999", "cannot step"),
        ("run pivot --generations 1 --soup nan", "from 0 to 1"),
        ("run pivot --generations 1 --rule B9", "B9"),
        ("run pivot --generations 1 --automaton lief", "did you mean 'life'"),
        ("run pivot --generations 1 --size 4x4", "8 to 8192"),
        ("run pivot --generations 1 --size big", "160x90"),
        ("run fleet --generations 1 --size 8x8", "cropped"),
        ("run pivot --generations 1 -o a.txt", "a.txt: the name should end"),
        ("run pivot --generations 1 -o none/a.rle", "no such folder"),
        ("inspect pivot 160 0", "outside the world"),
        ("inspect pivot -1 0", "outside the world"),
        ("record pivot -o a.avi", "a.avi: the name should end in .gif or .mp4"),
        ("record pivot -o none/a.gif", "a.gif: no such file"),
        ("record pivot -o a.gif --overlay timers", "unknown Pivot Life overlay"),
        ("record pivot -o a.gif --theme noen", "did you mean 'neon'"),
        ("record pivot -o a.gif --scale 200", "over the limit"),
        ("record pivot -o a.gif --speed 0", "from 0.1"),
        ("record pivot -o a.gif --crop 0,0,500,5", "does not fit"),
        ("record pivot -o a.gif --crop 150,0,20,5 --edges bounded", "does not fit"),
        ("record pivot -o a.gif --max-size lots", "8MB"),
        ("record pivot -o a.gif --max-size 300B", "not even one frame"),
        ("record pocket -o a.gif --loop --generations 50", "no cycle within 50 generations"),
        ("exhibit none.toml --check", "none.toml: no such file"),
        ("exhibit --allow-flashing", "unrecognized"),
    ],
)
def test_bad_input_gets_one_line_and_writes_nothing(tmp_path, monkeypatch, command, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bad.toml").write_text('automaton = "life"\nsede = 1')
    Image.new("P", (4, 4)).save("other.gif")
    said = cli(*command.split(), status=2)
    assert cause in said.err
    assert (said.out, said.err.count("\n")) == ("", 1)
    assert sorted(os.listdir()) == ["bad.toml", "other.gif"]


def test_a_closed_pipe_is_no_error_worth_a_word():
    with launch("run", "pocket", "--generations", 0, "--json") as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == ("", 1)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="there is no /dev/full")
def test_output_to_a_full_disk_gets_a_message():
    with open("/dev/full", "w") as full:
        said = finish(launch("list", stdout=full), status=2)
    assert said.err == "pocket-pivot: cannot go on: no space left on device\n"


def test_it_runs_with_no_streams_at_all():
    assert finish(launch("list", before="import sys; sys.stdout = sys.stderr = None")) == ("", "")
