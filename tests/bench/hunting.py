"""Hunting and identifying objects."""

import statistics
import time

import numpy as np

import engine
from engine.objects import Census, object_at, roll, search_soups, survey
from tests.bench.measure import Row, seconds, soup, span, verdict

PEER = 87  # the objects that apgsearch 5.2 found on this machine in 14 seconds, at the least
FRAME = 1 / 60


def hunt_for(rule, limit, symmetric=True, until=lambda _: False):
    """On one core, with the kernels compiled but nothing remembered. Returns the census and the time."""
    rules, census = engine.read_rule_line(rule), Census()
    search_soups(rules.changed(life="B38/S2"), 0, [0])
    began = time.perf_counter()
    spent = 0
    while not until(census):
        haul = search_soups(rules, 0, [census.soups], symmetric)
        if (spent := time.perf_counter() - began) > limit:
            return census, limit
        census.merge(haul.census)
    return census, spent


def life_row(what, symmetric):
    census, _ = hunt_for("life/B3/S23", 7, symmetric)
    ships = sum(found.kind == "ship" for found in census)
    slow = sum(found.kind == "oscillator" and found.period > 2 for found in census)
    ours = f"{len(census)} objects: {ships} ships, {slow} oscillators above period 2"
    goal = verdict(f"≥ {PEER}", len(census) >= PEER and ships and slow)
    return Row(f"B3/S23 for 7 s on one core, {what}", ours, goal=goal)


def has_the_default_zoo(census):
    return sum(found.pace == 1 for found in census) >= 5 and any(found.period == 68 for found in census)


def soups_a_second(jobs):
    """From the first result on, so that starting the processes is not counted."""
    marks = []
    engine.hunt(
        "life", 15, jobs=jobs, progress=lambda census: marks.append((time.perf_counter(), census.soups))
    )
    return (marks[-1][1] - marks[0][1]) / (marks[-1][0] - marks[0][0])


def pointing(automaton, rule):
    world = soup(automaton, (160, 160), rule, 0.15 if rule else 0.35).world()
    world.step(50)
    survey(world, 0)
    times = []
    for _ in range(10):
        world.step(50)
        squares = np.transpose(world.field.squares())
        times += [
            seconds(lambda at=at: object_at(world, *at)) for at in squares[:: len(squares) // 20].tolist()
        ]
    ours = f"{span(statistics.median(times))}, at most {span(max(times))}"
    goal = verdict("< a frame", max(times) < FRAME)
    return Row(f"the object at a square, {automaton}, {world.rules.life}, 160²", ours, goal=goal)


def rows(folder):
    yield life_row("with no symmetric soups", symmetric=False)
    yield life_row("as by default", symmetric=True)
    _, spent = hunt_for("pivot", 20, until=has_the_default_zoo)
    yield Row("pivot: five light-speed ships and period 68", span(spent), goal=verdict("≤ 3 s", spent <= 3))
    one, two = soups_a_second(1), soups_a_second(2)
    goal = verdict("≥ 1.7×", two >= 1.7 * one)
    yield Row(
        "soups a second, B3/S23, two jobs", f"{two:.0f}", f"one job {one:.0f}", f"{two / one:.2f}×", goal
    )
    for automaton, rule in (("life", None), ("pivot", None), ("pocket", None), ("pocket", "B/S012")):
        yield pointing(automaton, rule)
    for automaton, kind in engine.AUTOMATA.items():
        times = [seconds(lambda seed=seed, kind=kind: roll(kind.default_rules, seed)) for seed in range(15)]
        yield Row(f"the dice, {automaton}", f"{span(statistics.median(times))}, at most {span(max(times))}")
