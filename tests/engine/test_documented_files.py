"""The examples in docs/files.md work."""

import re

import engine
from tests.engine.processes import ROOT
from tests.worlds import whole_state


def examples(language):
    return re.findall(rf"(?s)```{language}\n(.*?)```", (ROOT / "docs/files.md").read_text(encoding="utf-8"))


def test_the_save_is_the_opening_two_steps_on(load):
    opening, save = map(load, examples("toml")[:2])
    opening.step(2)
    assert whole_state(opening) == whole_state(save)


def test_the_python_example(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(examples("python")[0], {})
    assert engine.load("reef.toml").generation == 100


def test_the_rle_is_the_save(load):
    text, save = examples("rle")[0], load(examples("toml")[1])
    assert whole_state(load(text)) == whole_state(save)
    assert engine.Piece.of(save).text(save, (80, 79)) == text


def test_the_example_of_pieces():
    names = {}
    exec(next(example for example in examples("python") if "Piece.cut" in example), names)
    assert (names["piece"].population, names["world"].tree(80, 80).timer([1, 0])) == (2, 9)
