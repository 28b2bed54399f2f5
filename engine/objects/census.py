"""A count of objects, each listed once."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, Literal

from engine.objects.object import Growth, Object

Verdict = Literal["settles", "explodes", "dies"]

MOST_OBJECTS = 10_000  # past this many, the dullest are dropped


class Census:
    """The objects of a field or of a hunt. As a sequence, it is its `objects`."""

    def __init__(self) -> None:
        self.soups = 0  # that a hunt has searched
        self.verdict: Verdict | None = None  # what a hunt saw small soups do
        self.unexplained = 0  # a field's cells that belong to no proven object
        self.gave_up = False  # on some of those, for want of time
        self.dropped = 0  # objects that there was no more room for
        self._objects: dict[str, Object] = {}  # by code: the first specimen
        self._growing: dict[str, Growth] = {}
        self._counts: Counter[str] = Counter()

    def add(self, found: Object | Growth, count: int = 1) -> None:
        if isinstance(found, Object):
            self._objects.setdefault(found.code, found)
        else:
            self._growing.setdefault(found.code, found)
        self._counts[found.code] += count

    def merge(self, other: "Census") -> list[Object]:
        """Add another census of the same rule to this one. Returns the objects that are new here."""
        new = [other._counted(found) for code, found in other._objects.items() if code not in self._objects]
        self._objects |= {found.code: found for found in new}
        self._growing = other._growing | self._growing
        self._counts.update(other._counts)
        self.soups += other.soups
        self.verdict = other.verdict or self.verdict
        if len(self._objects) > MOST_OBJECTS:
            self._make_room()
        return [found for found in new if found.code in self._objects]

    @property
    def objects(self) -> list[Object]:
        """Rarest first."""
        return sorted(map(self._counted, self._objects.values()), key=lambda o: (o.count, o.dullness))

    @property
    def growing(self) -> list[Growth]:
        counted = (replace(found, count=self._counts[code]) for code, found in self._growing.items())
        return sorted(counted, key=lambda found: (found.count, found.code))

    @property
    def total(self) -> int:
        return self._counts.total()

    def count(self, code: str) -> int:
        return self._counts[code]

    def as_table(self) -> dict[str, Any]:
        table = {"objects": [o.as_table() for o in self], "growing": [g.as_table() for g in self.growing]}
        if not self.soups:
            return table | {"unexplained": self.unexplained, "gave_up": self.gave_up}
        return table | {"soups": self.soups, "verdict": self.verdict, "dropped": self.dropped}

    def __len__(self) -> int:
        return len(self._objects)

    def __iter__(self) -> Iterator[Object]:
        return iter(self.objects)

    def __getitem__(self, index: int) -> Object:
        return self.objects[index]

    def _counted(self, found: Object) -> Object:
        return replace(found, count=self._counts[found.code])

    def _make_room(self) -> None:
        """Keep ships and long periods, and of the rest the commonest, which would only be found again."""
        ranked = sorted(
            self._objects.values(), key=lambda o: (o.dullness[:-1], -self._counts[o.code], o.code)
        )
        for found in ranked[MOST_OBJECTS * 9 // 10 :]:
            del self._objects[found.code], self._counts[found.code]
            self.dropped += 1
