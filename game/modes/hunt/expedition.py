"""One hunt under one rule: its hunters, what they find, and keeping it."""

from functools import partial

from engine.objects.census import Verdict
from engine.rules import Rules
from engine.world import Cells
from game.board.finds import Find, dullness_of
from game.jobs import Job
from game.modes.hunt.hunters import Catch, start_hunters
from game.services.services import Services
from game.storage.collection import Collection
from game.storage.collection_files import HuntFile, read_collection, write_name

_SAVED_EVERY = 5  # seconds


class Expedition:
    """One hunt under one rule, which adds all that it finds to that rule's collection."""

    def __init__(self, services: Services, rules: Rules, is_kept: bool, creature: Find | None = None) -> None:
        """Unless it `is_kept`, the disk is left alone. A `creature` has been found already."""
        self._services, self.rules, self.collection = services, rules, Collection(rules)
        self.verdict: Verdict | None = None
        self.soup: Cells | None = None  # the latest that a hunter stirred
        self.firsts: set[str] = set()  # codes that no earlier hunt had found
        self.unannounced: list[Find] = []  # of those, the best last
        self.is_wanted = True  # the player has not paused it
        self._own = Collection(rules)  # what this hunt alone has seen
        self._file = HuntFile(rules) if is_kept else None
        self._hunters: list[Job] = []
        self._creature = creature
        self._is_loaded, self._saved_total, self._since_saved = not is_kept, 0, 0.0
        if is_kept:
            services.jobs.start(partial(read_collection, rules), self._take_collection)

    def _take_collection(self, loaded: tuple[Collection, list[str]]) -> None:
        (self.collection, problems), self._is_loaded = loaded, True
        if problems:
            self._services.notices.complain(f"{problems[0]}. The rest of the collection is whole.")

    def update(self, seconds: float) -> None:
        if any(job.future.done() for job in self._hunters):  # its failure has been shown
            self.is_wanted = False
        if self._hunters and not self.is_wanted:
            self.stop()
        elif self.is_wanted and self._is_loaded and not self._hunters:
            if creature := self._creature:
                self._creature = None
                self._add([creature], {creature.code: 1}, 0)
            seed = self._services.dice.getrandbits(62)
            self._hunters = start_hunters(self._services.jobs, self.rules, seed, self._take, self._judge)
        self._since_saved += seconds
        if self._since_saved > _SAVED_EVERY:
            self.save()

    def stop(self) -> None:
        """Until the next update."""
        while self._hunters:
            self._hunters.pop().cancel()
        self.save()

    def name(self, find: Find, name: str) -> None:
        self.collection.names[find.code] = self._own.names[find.code] = name
        if self._file:
            self._services.jobs.write(partial(write_name, self.rules, find.code, name))

    def _judge(self, verdict: Verdict) -> None:
        self.verdict = verdict

    def _take(self, catch: Catch) -> None:
        self.soup = catch.soup
        self._add(catch.finds, catch.counts, catch.soups)

    def _add(self, finds: list[Find], counts: dict[str, int], soups: int) -> None:
        self._own.add(finds, counts, soups)
        new = self.collection.add(finds, counts, soups)
        known = self.collection.finds
        self.firsts = (self.firsts | {find.code for find in new}) & known.keys()
        waiting = (find for find in (*self.unannounced, *new) if find.code in known)
        self.unannounced = sorted(waiting, key=dullness_of, reverse=True)

    def save(self) -> None:
        own, self._since_saved = self._own, 0
        if self._file and own.total != self._saved_total:
            self._saved_total = own.total
            self._services.jobs.write(partial(self._file.write, [*own.ranked], dict(own.counts), own.soups))
