"""One object or several? Dividing cells that repeat into parts that repeat without each other.

The search begins with every island as a part. Where the parts, each alone, first fail to do what the whole
does, two of those that were near enough to matter must be joined, and each such pair is tried in turn. So a
division is found also where it takes three parts or more.
"""

from functools import reduce
from itertools import combinations, count, islice
from math import lcm
from operator import or_
from typing import NamedTuple

from engine.objects.history import Effort, History, difference
from engine.objects.sample import Sample
from engine.objects.shape import Shape
from engine.rules import Rules

Pairs = list[tuple[Shape, Shape]]

_MOST_DIVISIONS = 2000
_NEVER = 2**62
_SQUARES_COMPARED = 6  # of those where a part goes wrong


class Undecided(Exception):
    """The error for cells that can be divided in too many ways to try them all."""


def divide(rules: Rules, sample: Sample, whole: History, influence: int, effort: Effort) -> list[Shape]:
    """Parts that each repeat and together do what the whole does; just the whole if there are none.

    A square's next state may depend on cells up to `influence` squares away.
    """
    if any(phase.is_one_island() for phase in whole.shapes):
        return [sample.shape]
    trial = _Trial(rules, sample, whole, influence, effort)
    waiting = [list(sample.shape.islands())]
    tried: set[frozenset[Shape]] = set()
    while waiting:
        parts = waiting.pop()
        if len(parts) == 1 or frozenset(parts) in tried:
            continue
        effort.spend(len(parts))
        tried.add(frozenset(parts))
        if len(tried) > _MOST_DIVISIONS:
            raise Undecided
        if (pairs := trial.pairs_to_join(parts)) is None:
            return parts
        for a, b in sorted(pairs, key=lambda pair: -pair[0].distance_to(pair[1])):
            waiting.append([a | b, *(part for part in parts if part is not a and part is not b)])
    return [sample.shape]


class _Run(NamedTuple):
    """A part alone, and when and where it first differs from the whole; nowhere if never."""

    history: History
    until: int
    wrong: Shape


class _Trial:
    """The runs of the parts of one whole, each alone and only once."""

    def __init__(self, rules: Rules, sample: Sample, whole: History, influence: int, effort: Effort) -> None:
        assert whole.repeat
        self._rules, self._sample, self._whole, self._influence = rules, sample, whole, influence
        self._period, self._effort = whole.repeat.period, effort
        self._runs: dict[Shape, _Run] = {}

    def pairs_to_join(self, parts: list[Shape]) -> Pairs | None:
        """Pairs of parts of which one at least belongs together. None if the division holds as it is."""
        runs = {part: self._run(part) for part in parts}
        histories = [run.history for run in runs.values()]
        until = min(run.until for run in runs.values())
        for generation in range(1, min(until, self._common_period(histories) + 1)):
            together = reduce(or_, (history.at(generation) or Shape() for history in histories))
            if missing := self._whole.on_cycle(generation) - together:
                return list(combinations(self._near(runs, missing.first_square(), generation, 0), 2))
        choices = [
            [(part, other) for other in self._near(runs, square, until, touches) if other is not part]
            for part, (history, when, wrong) in runs.items()
            if when == until and wrong
            for touches in [not wrong.meets(history.at(when) or Shape())]
            for square in islice(wrong.squares(), _SQUARES_COMPARED)
        ]
        if choices:
            return min(choices, key=len)
        for part, (history, _, _) in runs.items():
            if history.repeat and history.repeat.start and (grown := history.on_cycle(0) - part):
                owners = [(part, other) for other in parts if other.meets(grown)]  # such as of a spark
                return owners[:1] or [(part, other) for other in parts if other is not part]
        return None if all(history.comes_back() for history in histories) else list(combinations(parts, 2))

    def _near(self, runs: dict[Shape, _Run], square: Shape, generation: int, farther: int) -> list[Shape]:
        """The parts that have a say in what a square is in this generation."""
        around = square.grown(self._influence + farther)
        return [part for part, run in runs.items() if around.meets(run.history.at(generation - 1) or Shape())]

    def _run(self, part: Shape) -> _Run:
        if part not in self._runs:
            history = History(self._rules, self._sample.only(part), self._effort)
            self._runs[part] = _Run(history, _NEVER, Shape())
            for generation in count(1):
                alone = history.at(generation)
                if not alone or (history.repeat and generation > self._common_period([history])):
                    break
                if wrong := difference(alone, self._whole.on_cycle(generation)):
                    self._runs[part] = _Run(history, generation, wrong)
                    break
        return self._runs[part]

    def _common_period(self, histories: list[History]) -> int:
        return lcm(self._period, *(history.repeat.period for history in histories if history.repeat))
