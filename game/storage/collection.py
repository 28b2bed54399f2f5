"""All that has been found under one rule."""

from bisect import insort
from collections import Counter
from collections.abc import Iterable, Mapping

from engine.objects.census import MOST_OBJECTS
from engine.rules import Rules
from game.board.finds import Find, dullness_of, title_of


class Collection:
    """The finds of one rule, with how often each was seen and the names that the player gave. In memory."""

    def __init__(self, rules: Rules, most: int = MOST_OBJECTS) -> None:
        """Past the `most` finds, the dullest that has no name makes room."""
        self.rules, self._most = rules, most
        self.finds: dict[str, Find] = {}  # by code
        self.ranked: list[Find] = []  # the best first
        self.counts: Counter[str] = Counter()
        self.names: dict[str, str] = {}
        self.soups = self.total = 0  # searched, and objects seen in them

    def add(self, finds: Iterable[Find], counts: Mapping[str, int], soups: int) -> list[Find]:
        """Returns those that are new."""
        new = {find.code: find for find in finds if find.code not in self.finds}
        self.finds |= new
        for find in new.values():
            insort(self.ranked, find, key=dullness_of)
        self.counts.update({code: count for code, count in counts.items() if code in self.finds})
        self.soups, self.total = self.soups + soups, self.total + sum(counts.values())
        place = len(self.ranked)
        while len(self.ranked) > self._most and (place := place - 1) >= 0:
            if (code := self.ranked[place].code) not in self.names:
                del self.ranked[place], self.finds[code], self.counts[code]
        return [find for code, find in new.items() if code in self.finds]

    def title(self, find: Find) -> str:
        return self.names.get(find.code) or title_of(find)

    def one_in(self, find: Find) -> float:
        """How many objects have been seen for each of this one."""
        return max(1, self.total / max(1, self.counts[find.code]))
