"""Hunting through rules: trying random or nearby ones until one has a creature of its own."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count
from random import Random
from typing import Any

from engine.automata import kind_of
from engine.objects.history import LONGEST
from engine.objects.object import Object
from engine.objects.search import search_soups, verdict_on
from engine.objects.shelf import as_object
from engine.opening import Opening, View
from engine.pivot.rules import PivotRules
from engine.pocket.rules import PocketRules
from engine.rules import LifeRule, Rules, settings_of

# The chance of each count from 0 to 8. They lean towards rules that neither explode nor die.
_BIRTH = 0, 0, 0, 1, 0.04, 0.2, 0.3, 0.3, 0.4
_SURVIVAL = 0.1, 0.12, 0.85, 0.8, 0.1, 0.08, 0.1, 0.3, 0.4
_POCKET_BIRTH = 0, 0, 0.3, 0.6, 0.2, 0.2, 0.2, 0.2, 0.2
_POCKET_SURVIVAL = 0.8, 0.8, 0.6, 0.4, 0.2, 0.2, 0.2, 0.2, 0.2
_LIVING_TRIGGERS = (0.4,) * 9
_DEAD_TRIGGERS = 0, 0.05, 0.1, 0.25, 0.25, 0.25, 0.25, 0.25, 0.25
_TURNS = "cw", "ccw", "half"
_TIMERS = 0, 1, 2, 3, 5, 7, 12, 20

_SOUPS = 1, 2  # a thin one and a garden, which are the quickest to show a ship
_TRIES_AT_EACH_DISTANCE = 12
_TRIES_FOR_A_SHIP, _LONG_PERIOD = 25, 7  # after that many, an oscillator of this period will do
_POCKET_SOUP, _POCKET_GENERATIONS, _PLENTY = 0.15, 300, 40  # releases in a step, at 160 × 160


@dataclass(frozen=True)
class Roll:
    """A rule worth a look, and an opening that shows why.

    In Life and Pivot Life the creature is a ship or a slow oscillator. A Pocket rule is chosen for its
    releases, and its creature is the best object that needs pockets, if one turned up.
    """

    rules: Rules
    creature: Object | None
    opening: Opening


def roll(
    like: Rules, seed: int, nearby: bool = False, go_on: Callable[[Rules], bool] = lambda _: True
) -> Roll | None:
    """A random rule of the same automaton, or one near this rule, that has a creature of its own.

    `go_on` is shown each rule before it is tried, and ends the search, with no result, by returning False.
    """
    for tries, rules in enumerate(rules_to_try(like, seed, nearby)):
        if not go_on(rules):
            break
        if isinstance(rules, PocketRules):
            found = _try_pockets(rules, seed)
        else:
            found = _try(rules, like, seed, LONGEST if tries < _TRIES_FOR_A_SHIP else _LONG_PERIOD)
        if found:
            return found
    return None


def rules_to_try(like: Rules, seed: int, nearby: bool = False) -> Iterator[Rules]:
    """Without end. Nearby rules begin one change away, and stray farther as those run out."""
    random = Random(seed)
    for tries in count():
        rules = like if nearby else _random_rules(like, random)
        for _ in range(nearby * (1 + tries // _TRIES_AT_EACH_DISTANCE)):
            rules = _changed_once(rules, random)
        if rules != like:
            yield rules


def _try(rules: Rules, old: Rules, seed: int, shortest: int) -> Roll | None:
    for number in _SOUPS:
        census = search_soups(rules, seed, [number], growth=False, shortest=shortest).census
        for found in sorted(census, key=lambda found: found.dullness):
            is_own = found.needs if isinstance(rules, PivotRules) else not found.name
            is_lively = found.kind == "ship" or found.period >= shortest
            if is_own and is_lively and not as_object(old, found.piece, found.period):
                return None if verdict_on(rules) == "explodes" else Roll(rules, found, found.opening())
    return None


def _try_pockets(rules: PocketRules, seed: int) -> Roll | None:
    opening = Opening(
        kind_of(rules).automaton,
        rules.as_table(),
        seed=seed % 2**63,
        soup=_POCKET_SOUP,
        title="Busy pockets",
        view=View(speed=12),
    )
    world, releases = opening.world(), []
    world.step(_POCKET_GENERATIONS)
    for _ in range(8):
        world.step()
        releases.append(world.marks()["deployed"].count())
    if sum(releases) < _PLENTY * len(releases):
        return None
    own = [found for found in search_soups(rules, seed, _SOUPS, growth=False).census if found.needs]
    return Roll(rules, min(own, key=lambda found: found.dullness, default=None), opening)


def _random_rules(like: Rules, random: Random) -> Rules:
    def counts(chances: tuple[float, ...]) -> list[int]:
        return [n for n, chance in enumerate(chances) if random.random() < chance]

    life = (_POCKET_BIRTH, _POCKET_SURVIVAL) if isinstance(like, PocketRules) else (_BIRTH, _SURVIVAL)
    settings: dict[str, Any] = {"life": str(LifeRule.of(*map(counts, life)))}
    if isinstance(like, PivotRules):
        actions = random.choice([_TURNS, settings_of(like)["actions"].choices])
        settings["actions"] = random.choices(actions, k=9)
        settings |= {"living_triggers": counts(_LIVING_TRIGGERS), "dead_triggers": counts(_DEAD_TRIGGERS)}
    if isinstance(like, PocketRules):
        settings |= {name: random.random() < 0.75 for name in ("neutral", "neutral_for_everyone", "immunity")}
        settings["neutral_turns"] = random.choice(_TIMERS)
    return like.changed(**settings)


def _changed_once(rules: Rules, random: Random) -> Rules:
    name, setting = random.choice(list(settings_of(rules).items()))
    value, n = getattr(rules, name), random.randrange(9)
    match setting.kind:
        case "life" if n >= 2 and random.random() < 0.5:
            value = str(LifeRule.of(value.birth ^ {n}, value.survival))
        case "life":
            value = str(LifeRule.of(value.birth, value.survival ^ {n}))
        case "counts":
            value = sorted(value ^ {n})
        case "switch":
            value = not value
        case "number":
            value = random.choice(_TIMERS)
        case "choice per count":
            value = [*value[:n], random.choice(setting.choices), *value[n + 1 :]]
    return rules.changed(**{name: value})
