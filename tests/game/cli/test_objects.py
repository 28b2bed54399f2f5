"""`identify` and `hunt`."""

import json
import os
import signal

import pytest
from PIL import Image

import engine
from tests.game.cli.commands import cli, finish, launch, pattern


def test_identify_prints_json_and_nothing_else(tmp_path):
    said = cli("identify", pattern(tmp_path, "bo$2bo$3o!"), "--generations", 4, "--json")
    (glider,) = json.loads(said.out)["objects"]
    wanted = {"code": "xq4_153", "kind": "ship", "period": 4, "dx": 1, "dy": 1, "population": 5, "count": 1}
    assert glider.items() >= (wanted | {"rle": "bo$2bo$3o!"}).items()


def test_identify_lists_the_rarest_first_and_what_grows_apart():
    lines = cli("identify", "fleet").out.splitlines()
    assert [int(line.split()[0]) for line in lines[:4]] == [8, 8, 8, 12]
    found = json.loads(cli("identify", "rake", "--json").out)
    assert (found["objects"], [growth["kind"] for growth in found["growing"]]) == ([], ["rake"])


def test_an_apgcode_is_a_source_for_any_automaton():
    (ship,) = json.loads(
        cli("identify", "XQ2_11E", "--automaton", "pivot", "--rule", "B36/S23", "--json").out
    )["objects"]
    assert ship["code"] == "xq2_11e"
    assert "xq4_15y" in cli("identify", "xq4_15y", status=2).err


def test_a_hunt_writes_an_opening_for_each_find_and_overwrites_nothing(tmp_path):
    folder = tmp_path / "new" / "finds"
    command = "hunt", "pocket-trios", "--soups", 2, "--jobs", 1, "--json", "-o", folder
    found = json.loads(cli(*command).out)["objects"]
    assert found == engine.hunt("pocket-trios", soups=2).as_table()["objects"]
    opened = [one.code for path in folder.glob("*.toml") for one in engine.identify(engine.load(path))]
    assert sorted(opened) == sorted(one["code"] for one in found)
    with Image.open(folder / "sheet.png") as sheet:
        assert len(sheet.convert("RGB").getcolors(2**24)) > 100
    cli(*command)
    assert len(list(folder.iterdir())) == 2 * (len(found) + 1)


def test_a_folder_that_cannot_be_made_is_refused_before_the_hunt(tmp_path):
    (tmp_path / "file").touch()
    assert "file" in cli("hunt", "life", "--seconds", 1000, "-o", tmp_path / "file", status=2).err


@pytest.mark.skipif(os.name != "posix", reason="signals a group of processes")
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_keeps_what_was_found(jobs):
    process = launch("hunt", "life", "--seconds", 1000, "--jobs", jobs, "--json", start_new_session=True)
    heard = ""
    while "objects" not in heard and process.poll() is None:
        heard += process.stderr.read(1)
    os.killpg(process.pid, signal.SIGINT)
    said = finish(process)
    assert "xs4_33" in {found["code"] for found in json.loads(said.out)["objects"]}
    assert "Traceback" not in said.err
