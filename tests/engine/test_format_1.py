"""Saves in format 1 open and run the same for ever. Never rewrite the files in format_1/."""

from pathlib import Path

import pytest

import engine
from tests.engine.test_check_values import MIXED, checksum
from tests.reference.common import soup
from tests.worlds import Twins

# Each file is generation 11 of this run from a 20% soup.
RUNS = {
    "life": ("toroidal", {"life": "B36/S23"}),
    "pivot": ("bounded", {"living_triggers": [0, 1], "dead_triggers": [4, 5], "actions": MIXED}),
    "pocket": ("toroidal", {"life": "B3/S0123", "neutral_for_everyone": False, "neutral_turns": 5}),
}
AT_FORTY = {"life": (84, 61233), "pivot": (47, 36378), "pocket": (140, 122577)}  # population and sum


def run(automaton):
    edges, settings = RUNS[automaton]
    twins = Twins(automaton, 24, 17, edges, 35, **settings)
    twins.paint(soup(twins.board, 0.2, 35))
    twins.step(11)
    return twins


@pytest.mark.parametrize("automaton", RUNS)
def test_a_frozen_save_goes_on_as_the_reference_does(automaton):
    twins = run(automaton)
    twins.world = engine.load(Path(__file__).parent / "format_1" / f"{automaton}.toml")
    twins.check()
    twins.step(29)
    assert (twins.world.generation, checksum(twins.world.alive)) == (40, AT_FORTY[automaton])
