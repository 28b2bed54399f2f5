"""Stepping from Python, a generation."""

import numpy as np

from tests.bench import golly
from tests.bench.measure import (
    SIZES,
    Row,
    faster,
    in_turns,
    seconds,
    settled,
    soup,
    span,
    spans,
    verdict,
    void,
)

SIDE = 2048, 2048
STEPS = 100
HEADLINES = ("life", "B36/S23", 14), ("pivot", "B36/S23", 6), ("pocket", "B2568/S568", 2)


def step_seconds(opening, steps=STEPS):
    world = opening.world()
    return seconds(lambda: world.step(steps)) / steps


def beside_golly(folder, what, ours, theirs, least, rounds=7):
    path = golly.pattern_file(folder, theirs)
    step_seconds(ours, 2)
    times = in_turns(rounds, lambda: step_seconds(ours), lambda: golly.step_seconds(path, STEPS))
    return faster(what, *times, f"Golly, {theirs.rules.life}", least)


def rows(folder):
    high_life = soup("life", SIDE, "B36/S23")
    for automaton, rule, least in HEADLINES:
        yield beside_golly(
            folder, f"{automaton}, {rule}, 2048²", soup(automaton, SIDE, rule), high_life, least
        )
    yield beside_golly(
        folder, "pocket, B3/S0123, 2048²", soup("pocket", SIDE, "B3/S0123"), high_life, None, 3
    )
    for automaton, _, least in HEADLINES[:2]:
        for size, rule, density, edges in (
            ((1000, 700), "B3678/S34678", 0.5, "bounded"),
            ((4096, 4096), "B38/S238", 0.27, "toroidal"),
        ):
            ours, theirs = (
                soup(kind, size, rule, density, 20_270_102, edges) for kind in (automaton, "life")
            )
            what = f"{automaton}, {rule}, {size[0]} × {size[1]}, {edges}, {density:.0%} soup"
            yield beside_golly(folder, what, ours, theirs, least / 2, 5)
    yield from _python_loops()
    yield from _sizes()


def _numpy_life(cells):
    count = sum(np.roll(cells, (dy, dx), (0, 1)) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy)
    return ((count == 3) | (cells & (count == 2))).astype(np.uint8)


def _python_loops():
    def ours(opening):
        world = opening.world()
        return seconds(lambda: [world.step(1) for _ in range(500)]) / 500

    def theirs():
        cells = soup("life", SIZES[0]).world().alive.astype(np.uint8)
        return seconds(lambda: [_numpy_life(cells).shape for _ in range(500)]) / 500

    for automaton, rule, least in (("pivot", None, 10), ("pocket", None, 4), ("pocket", "B3/S0123", None)):
        opening = soup(automaton, SIZES[0], rule)
        times = in_turns(9, lambda opening=opening: ours(opening), theirs)
        yield faster(
            f"`step(1)` in a loop, {automaton}, {opening.rules.life}, 160²", *times, "8 `np.roll`s", least
        )


def _sizes():
    for automaton in ("life", "pivot", "pocket"):
        for name, start, edges in (
            ("fresh", soup, "toroidal"),
            ("settled", settled, "bounded"),
            ("void", void, "toroidal"),
        ):
            openings = [start(automaton, size, edges=edges) for size in SIZES]
            times = [in_turns(3, lambda opening=opening: step_seconds(opening))[0] for opening in openings]
            growth = times[2] / times[0] / (4096 / 160) ** 2
            goal = verdict("≤ 1× the area", growth <= 1)
            yield Row(
                f"{automaton}, {name}, {edges}: 160² / 1000 × 700 / 4096²",
                spans(times),
                "",
                f"{growth:.2f}× the area",
                goal,
            )
    world = soup("pocket", (8192, 8192), "B3/S0123").world()
    world.step(30)
    yield Row("the slowest case: pocket, B3/S0123, 8192²", span(seconds(lambda: world.step(3)) / 3))
