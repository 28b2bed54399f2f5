"""One object or several? Dividing cells that repeat into parts that repeat without each other.

The search begins with every island as a part. A part that goes wrong alone must be joined to one of those
that were near enough to matter, and each is tried in turn. So no division is missed, into however many parts.
"""

from functools import reduce
from itertools import combinations, count, islice
from math import lcm
from operator import or_

from engine.objects.history import Effort, History, difference
from engine.objects.sample import Sample
from engine.objects.shape import Shape
from engine.rules import Rules

Pairs = list[tuple[Shape, Shape]]

_MOST_DIVISIONS = 2000
_SQUARES_COMPARED = 6  # of those where a part goes wrong


class Undecided(Exception):
    """There are too many ways to divide these cells to try them all."""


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


class _Trial:
    """Runs parts of one whole alone, each only once."""

    def __init__(self, rules: Rules, sample: Sample, whole: History, influence: int, effort: Effort) -> None:
        assert whole.repeat
        self._rules, self._sample, self._whole, self._influence = rules, sample, whole, influence
        self._period, self._effort = whole.repeat.period, effort
        self._runs: dict[Shape, tuple[History, list[Shape]]] = {}

    def pairs_to_join(self, parts: list[Shape]) -> Pairs | None:
        """Pairs of parts of which one at least belongs together. None if the division holds as it is."""
        choices = [
            [(part, other) for other in parts if other is not part and other.meets(cause)]
            for part in parts
            for cause in self._run(part)[1]
        ]
        if choices:
            return min(choices, key=len)
        for part in parts:
            history = self._run(part)[0]
            if history.repeat and history.repeat.start and (grown := history.on_cycle(0) - part):
                owners = [(part, other) for other in parts if other.meets(grown)]  # such as of a spark
                return owners[:1] or [(part, other) for other in parts if other is not part]
        return None if self._adds_up(parts) else list(combinations(parts, 2))

    def _run(self, part: Shape) -> tuple[History, list[Shape]]:
        """A part's history, and for some squares where it first goes wrong, where the cause must lie."""
        if part not in self._runs:
            history, causes = History(self._rules, self._sample.only(part), self._effort), []
            for generation in count(1):
                alone, together = history.at(generation), self._whole.on_cycle(generation)
                if not alone or (history.repeat and generation > self._common_period(history)):
                    break
                if wrong := difference(alone, together):
                    reach = self._influence * generation + (not wrong.meets(alone))
                    squares = islice(wrong.squares(), _SQUARES_COMPARED)
                    causes = [self._sample.shape.inside(one.region.padded(reach, reach)) for one in squares]
                    break
            self._runs[part] = history, causes
        return self._runs[part]

    def _common_period(self, *histories: History) -> int:
        return lcm(self._period, *(history.repeat.period for history in histories if history.repeat))

    def _adds_up(self, parts: list[Shape]) -> bool:
        histories = [self._run(part)[0] for part in parts]
        return all(history.comes_back() for history in histories) and all(
            reduce(or_, (history.on_cycle(generation) for history in histories))
            == self._whole.on_cycle(generation)
            for generation in range(1, self._common_period(*histories) + 1)
        )
