"""What is compiled when, and the cache that keeps it."""

import shutil

import pytest
from numba.core import event

import engine
from tests.engine.processes import ROOT, python

SOUP = """
    from engine.bits import draws
    from numba.core import event
    with event.install_recorder("numba:compile") as compiles:
        print(draws.soup(64, 64, 0.5, 1).sum(), "compiled" if compiles.buffer else "cached")
"""


def test_the_engine_never_imports_pygame():
    script = "import engine, sys; engine.load('trio-v').step(); print('pygame' in sys.modules)"
    assert python(script) == "False"


@pytest.mark.parametrize("automaton", engine.AUTOMATA)
def test_changing_the_rules_or_the_world_compiles_nothing(automaton):
    world = engine.load(automaton)
    world.step()
    changes = {
        "life": [{"life": "B/S"}, {"life": "B012345678/S012345678"}],
        "pivot": [{"living_triggers": [], "dead_triggers": [0, 8], "actions": ["half"] * 9}],
        "pocket": [{"neutral": False, "immunity": False, "neutral_turns": 0}, {"neutral_turns": 255}],
    }
    others = [world, world.reshaped(9, 300, "bounded", seed=2**63 - 1)]
    with event.install_recorder("numba:compile") as compiles:
        for other in others:
            for settings in (*changes["life"], *changes[automaton], *world.presets.values()):
                other.rules = other.rules.changed(**settings)
                other.step()
    assert compiles.buffer == []


@pytest.fixture
def install(tmp_path):
    for package in ("engine", "assets"):
        ignored = shutil.ignore_patterns("__pycache__", "fonts")
        shutil.copytree(
            ROOT / package, tmp_path / "install" / package, ignore=ignored, copy_function=shutil.copy
        )
    return tmp_path / "install"


def soup(install, cache):
    redirect = f"""
    import pathlib, platformdirs
    platformdirs.user_cache_path = lambda *_, **__: pathlib.Path({str(cache)!r})"""
    return python(redirect + SOUP, root=install, PYTHONDONTWRITEBYTECODE="1").split()


def test_an_edit_to_a_callee_in_another_file_is_noticed(install, tmp_path):
    before = sorted(install.rglob("*"))
    count, _ = soup(install, tmp_path / "cache")
    assert soup(install, tmp_path / "cache") == [count, "cached"]
    assert sorted(install.rglob("*")) == before  # so it may be read-only
    with (install / "engine/bits/machine.py").open("a") as file:
        file.write("as_int = __import__('numba').njit(lambda value: 0)\n")
    assert soup(install, tmp_path / "cache") == ["4096", "compiled"]


def test_a_cache_folder_that_cannot_be_made(install, tmp_path):
    (tmp_path / "file").touch()  # stops even root
    expected = engine.load("life", size=(64, 64), soup=0.5, seed=1).population
    assert soup(install, tmp_path / "file/cache") == [str(expected), "compiled"]


@pytest.mark.parametrize(("ending", "kept"), [("nbi", 0), ("nbi", 0.7), ("nbc", 0.5)])
def test_a_truncated_cache_file_is_rebuilt(install, tmp_path, ending, kept):
    count, _ = soup(install, tmp_path / "cache")
    (path,) = (tmp_path / "cache").rglob(f"*.{ending}")
    path.write_bytes(path.read_bytes()[: int(kept * path.stat().st_size)])
    assert soup(install, tmp_path / "cache") == [count, "compiled"]
    assert soup(install, tmp_path / "cache") == [count, "cached"]


def test_a_programs_own_kernels_keep_their_own_cache(tmp_path):
    (tmp_path / "own.py").write_text("import numba\n@numba.njit(cache=True)\ndef one():\n    return 1")
    assert (
        python(f"import engine, sys; sys.path.append({str(tmp_path)!r}); import own; print(own.one())") == "1"
    )
    assert list(tmp_path.rglob("*.nbi"))
