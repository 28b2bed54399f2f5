"""The quick way to a field's objects: those that lie apart from everything else."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from engine.automata import kind_of
from engine.objects.clusters import FINGERPRINT, HEIGHT, WIDTH, Clusters, Table
from engine.objects.history import LONGEST, Effort
from engine.objects.lab import Lab, Outcome
from engine.objects.sample import Sample
from engine.objects.tray import SLOT_SIDE, SPREADS, try_in_tray
from engine.rules import Rules

_NOTHING, _SPREADS = Outcome(), Outcome(spreads=True)
_MOST_REMEMBERED = 100_000


class Alike(NamedTuple):
    """The clusters of one shape, by their numbers, and what that shape is."""

    numbers: Table
    outcome: Outcome


def sift(lab: Lab, clusters: Clusters, longest: int = LONGEST, shortest: int = 1) -> Iterator[Alike]:
    """The small clusters that come back, or spread, within the longest period.

    What stays in place with a period below the shortest is passed over. Cells are taken without details.
    """
    small = np.flatnonzero(np.maximum(clusters.table[:, WIDTH], clusters.table[:, HEIGHT]) <= SLOT_SIDE)
    if 0 in lab.rules.life.birth or not len(small):
        return
    small = small[np.argsort(clusters.table[small, FINGERPRINT], kind="stable")]
    shapes, starts = np.unique(clusters.table[small, FINGERPRINT], return_index=True)
    fingerprints = shapes.tolist()
    memory = lab.outcomes.setdefault((shortest, longest), {})
    outcomes = [memory.get(fingerprint) for fingerprint in fingerprints]
    if new := [n for n, outcome in enumerate(outcomes) if outcome is None]:
        if len(memory) > _MOST_REMEMBERED:
            memory.clear()
        for n, outcome in zip(new, _try(lab, clusters, small[starts[new]], longest, shortest), strict=True):
            outcomes[n] = memory[fingerprints[n]] = outcome
    bounds = [*starts.tolist(), len(small)]
    for n, known in enumerate(outcomes):
        if known and known is not _NOTHING:
            yield Alike(small[bounds[n] : bounds[n + 1]], known)


def _try(lab: Lab, clusters: Clusters, numbers: Table, longest: int, shortest: int) -> Iterator[Outcome]:
    # A slot holds nothing but cells, and idle Pocket cells can only come back by plain Life.
    rules = Rules(life=lab.rules.life) if kind_of(lab.rules).state_keys else lab.rules
    results = try_in_tray(kind_of(rules), rules, clusters.table[numbers], clusters.cells, longest)
    for number, result in zip(numbers.tolist(), results.tolist(), strict=True):
        if result >= shortest:
            shape = clusters.shape(number)
            yield Outcome(tuple(lab.objects_in(Sample(shape.moved(-shape.x, -shape.y)), Effort())))
        else:
            yield _SPREADS if result == SPREADS else _NOTHING
