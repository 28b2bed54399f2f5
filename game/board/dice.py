"""Finding a run a new rule."""

import random
from collections.abc import Callable
from typing import Any

import numpy as np

from engine import BadInput, World
from engine.bits.draws import soup
from engine.rules import LifeRule, Rules, settings_of

_TRIAL_SIDE, _TRIAL_STEPS, _MOST_ROLLS = 64, 200, 2000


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
