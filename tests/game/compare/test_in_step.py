"""Two sides are always at the same step of the runs that they would have alone."""

import random
from dataclasses import replace
from itertools import count

import pytest

from engine import Opening
from engine.formats.rle import read_rle
from engine.world import MAX_GENERATION
from game.board.budget import Budget
from game.modes.compare.mode import Comparison
from game.ui.pictures import Graph
from tests.driver import play_on
from tests.game.compare.pairs import SOUP, after, cells, drawn, generations, place, split, versus, worlds

LIFE = Opening("life", width=32, height=32, **SOUP)
GLIDER = read_rle(b"bo$2bo$3o!").cells


def test_one_press_splits_a_running_board_into_two_of_the_same():
    driver = play_on("pocket", **SOUP)
    driver.keys("s s p w")
    driver.wait(0.5)
    a, b = worlds(driver)
    assert isinstance(driver.mode, Comparison) and a is not b
    assert a.generation == b.generation > 4 and a.state() == b.state()
    assert cells(driver) == [after(replace(LIFE, automaton="pocket"), a.generation)] * 2


def test_a_rule_changes_on_the_chosen_side_only_and_the_graph_counts_the_difference():
    driver = split()
    driver.click("tab", "rules")
    driver.click("toggle_count", "birth", 6)
    driver.keys("s " * 9)
    a, b = cells(driver)
    assert (a, b) == (after(LIFE, 9), after(replace(LIFE, settings={"life": "B36/S23"}), 9))
    graph = drawn(driver, Graph).values
    assert (graph[0], graph[-1]) == (0, len(a ^ b))
    assert {"B3/S23", "B36/S23"} <= set(driver.texts)


def test_the_timeline_moves_both_and_meets_the_edits_of_both_again():
    driver = split()
    driver.keys("s s")
    driver.mouse(place(driver, 0, (3, 3)))
    driver.keys("s s")
    driver.mouse(place(driver, 1, (20, 20)))
    driver.keys("s s")
    end = cells(driver)
    assert driver.find("seek").ticks == (2, 4)
    driver.slide("seek", 0)
    assert cells(driver) == [after(LIFE, 0)] * 2
    driver.keys("s " * 6)
    assert cells(driver) == end
    driver.keys("shift+s")
    assert generations(driver) == [5, 5]


def test_undo_goes_back_through_the_edits_of_both_in_order():
    driver, seen = split(), []
    for number, square in ((0, (3, 3)), (1, (9, 9)), (0, (20, 5))):
        driver.keys("s s")
        seen.append((generations(driver), cells(driver)))
        driver.mouse(place(driver, number, square))
    driver.keys("s")
    end = cells(driver), drawn(driver, Graph).values
    for moment in reversed(seen):
        driver.keys("ctrl+z")
        assert (generations(driver), cells(driver)) == moment
    driver.keys("2 ctrl+y ctrl+y ctrl+y")
    assert (cells(driver), drawn(driver, Graph).values) == end


@pytest.mark.parametrize(
    "other", [{"settings": {"life": "B36/S23"}}, {"automaton": "pivot", "edges": "bounded"}]
)
def test_reset_clear_and_a_new_soup_begin_both_anew_under_their_own_rules(other):
    b = replace(LIFE, **other)
    driver = versus(LIFE, b)
    driver.keys("s s s")
    before = cells(driver)
    driver.keys("n")
    assert cells(driver)[0] == cells(driver)[1] != after(LIFE, 0)
    assert [(w.rules, w.edges) for w in worlds(driver)] == [(o.rules, o.edges) for o in (LIFE, b)]
    driver.keys("ctrl+z")
    assert cells(driver) == before
    driver.keys("r")
    assert cells(driver) == [after(LIFE, 0)] * 2
    driver.keys("delete")
    assert cells(driver) == [set(), set()]


def test_sources_keep_their_own_size_edges_automaton_and_generation():
    a = Opening("pocket", width=21, height=40, generation=70, **SOUP)
    b = Opening("pivot", width=50, height=30, edges="bounded", **SOUP)
    driver = versus(a, b)
    driver.keys("s s s 2 s s shift+s")
    assert generations(driver) == [74, 4]
    assert cells(driver) == [after(a, 4), after(b, 4)]


def test_both_stop_where_one_cannot_go_on():
    driver = versus(LIFE, replace(LIFE, generation=MAX_GENERATION - 3))
    driver.keys("equals " * 6 + "p")
    driver.wait(0.2)
    assert generations(driver) == [3, MAX_GENERATION]
    assert not driver.board.playback.clock.running


def test_no_side_goes_back_if_the_other_is_too_large_for_a_timeline():
    large = Opening("life", width=512, height=512, **SOUP)
    driver = versus(LIFE, large, budget=Budget(timeline_bytes=60_000))
    driver.keys("s s s shift+s")
    assert generations(driver) == [3, 3]


def test_a_slow_side_sets_the_pace():
    """By this clock B takes a millisecond a step, and A no time at all."""
    sides, ticks = [], count()
    budget = Budget(timer=lambda: next(ticks) * 1e-9 + sum(side.age for side in sides) / 1000)
    driver = versus(LIFE, LIFE, budget=budget)
    sides.append(driver.board.other)
    driver.keys("equals " * 10 + "p")
    before = driver.world.generation
    driver.wait(10 / 60)
    assert 30 <= driver.world.generation - before <= 70


@pytest.mark.parametrize("seed", range(2))
def test_any_play_keeps_the_sides_in_step(seed):
    dice = random.Random(seed)
    other = Opening("life", width=24, height=40, edges="open", cells=GLIDER, generation=9)
    driver = (
        versus(replace(LIFE, automaton="pivot"), other, size=(800, 500))
        if seed % 2
        else split(size=(500, 800))
    )
    keys = (
        "s",
        "s",
        "p",
        "shift+s",
        "a",
        "shift+a",
        "r",
        "n",
        "k",
        "e",
        "i",
        "z",
        "0",
        "1",
        "2",
        "3",
        "equals",
    )
    keys += ("enter", "left", "ctrl+z", "ctrl+z", "ctrl+y", "shift+w", "delete", "h")
    calls = (
        ("automaton", "pocket"),
        ("automaton", "pivot"),
        ("edges", "open"),
        ("edges", "bounded"),
        ("seek", 2),
    )
    for _ in range(80):
        if dice.random() < 0.15:
            driver.run(dice.choice(calls))
            driver.settle()
        else:
            driver.keys(dice.choice(keys))
        a, b = driver.mode.pair.sides
        assert a.age == b.age
        assert len(a.playback.history.past) == len(b.playback.history.past)
