"""Changing a run's size, edges, seed or automaton, and finding it a new rule."""

import random
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from engine import BadInput, Opening, World
from engine.bits.draws import soup
from engine.opening import View
from engine.rules import LifeRule, Rules, settings_of
from game.play.start import Start
from game.play.timeline import Checkpoint

DEFAULT_DENSITY = 0.35

_TRIAL_SIDE, _TRIAL_STEPS, _MOST_ROLLS = 64, 200, 2000


def empty_start(world: World[Any]) -> Start:
    shape = world.width, world.height, world.edges, world.seed
    return Start(Opening(world.automaton, world.rules.as_table(), *shape))


def new_soup(world: World[Any], rules: Rules, density: float, seed: int) -> Start:
    about = empty_start(world).about
    return Start(replace(about, settings=rules.as_table(), seed=seed, soup=density, title="Soup"))


def changed_setup(start: Start, now: Checkpoint, **changes: Any) -> tuple[Start, World[Any]]:
    """The start and the present with another size, edges or seed, or `automaton` and `settings`."""
    about = replace(start.about, **changes, caption="", view=View(speed=start.about.view.speed))
    about = replace(about, title="" if "automaton" in changes else about.title)
    present = now.world()
    is_closing = present.edges == "open" and about.edges != "open"
    if is_closing:  # no cell is lost to the new edges
        regions = present.region, start.world().region
        about = replace(about, width=max(r.width for r in regions), height=max(r.height for r in regions))
    redraws_headings = "seed" in changes and not (start.drawn or about.state)  # as --seed does
    if (start.is_soup and not is_closing) or redraws_headings:
        new = Start(about)
    else:
        new = Start(
            replace(about, cells=None, at=None, state={}), Checkpoint.of(_moved(start.world(), about))
        )
    new = replace(new, is_drawn_over=start.is_drawn_over)
    world = new.world() if now.generation == about.generation else _moved(present, about)
    if "settings" in changes:
        world.rules = about.rules
    return new, world


def _moved(world: World[Any], about: Opening) -> World[Any]:
    world = world.reshaped(about.width, about.height, about.edges, about.seed)
    if world.automaton != about.automaton:
        drawing, (x, y, _, _) = world.alive, world.region
        world = about.kind(world.width, world.height, world.edges, about.rules, world.seed, world.generation)
        world.paint(drawing, x, y)
    return world


def roll_rules(kind: type[World[Any]], dice: random.Random) -> Rules:
    """Rules under which a soup neither dies, fills, freezes nor flashes."""
    for _ in range(_MOST_ROLLS):
        settings = {
            name: _ROLLS[setting.kind](dice, setting.choices)
            for name, setting in settings_of(kind.default_rules).items()
            if setting.kind in _ROLLS
        }
        rules = kind.default_rules.changed(**settings)
        if all(
            is_lively(kind(_TRIAL_SIDE, _TRIAL_SIDE, rules=rules, seed=seed), density)
            for seed, density in ((1, 0.35), (2, 0.15))
        ):
            return rules
    raise BadInput("The dice found no lively rule.")


def is_lively(world: World[Any], density: float) -> bool:
    world.paint(soup(world.width, world.height, density, world.seed))
    world.step(_TRIAL_STEPS)
    before = world.alive
    world.step()
    changing = np.mean(before ^ world.alive)
    world.step(11)  # and not only blinkers
    return bool(0.03 < before.mean() < 0.45 and changing < 0.2 and np.mean(before ^ world.alive) > 0.03)


def _counts(dice: random.Random, lowest: int, chance: float) -> list[int]:
    return [count for count in range(lowest, 9) if dice.random() < chance]


_ROLLS: dict[str, Callable[[random.Random, tuple[Any, ...]], Any]] = {
    "life": lambda dice, _: str(
        LifeRule.of({dice.choice((2, 3, 3)), *_counts(dice, 4, 0.3)}, _counts(dice, 0, 0.4))
    ),
    "counts": lambda dice, _: _counts(dice, dice.choice((0, 3, 5)), 0.4),
    "choice per count": lambda dice, choices: dice.choices(dice.sample(choices, 2), k=9),
}
