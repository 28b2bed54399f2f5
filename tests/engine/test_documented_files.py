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
