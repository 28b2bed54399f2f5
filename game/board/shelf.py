"""The stamps on offer."""

from functools import partial

from engine import Piece
from engine.objects import stamps_for
from engine.rules import Rules
from game.board.brushes import stamps
from game.board.finds import title_of
from game.jobs import Jobs

_MOST_OBJECTS, _MOST_STAMPS = 10, 15
_NAMED_FOR_A_SHIP = "Glider", "Spaceship", "Light-speed ship"  # which most rules do not have


class Shelf:
    """Objects that are proven to work under a rule, and then seeds, which promise nothing."""

    def __init__(self, jobs: Jobs | None) -> None:
        self._jobs = jobs
        self._rules: Rules | None = None
        self._stamps: dict[str, Piece] = {}

    def under(self, rules: Rules) -> dict[str, Piece]:
        """At first there are only the seeds, until the objects are proven in the background."""
        if rules != self._rules:
            if self._jobs:
                self._stamps = _seeds()
                self._jobs.start(partial(_stock, rules), partial(self._restock, rules))
            else:
                self._stamps = _stock(rules)
            self._rules = rules
        return self._stamps

    def _restock(self, rules: Rules, stock: dict[str, Piece]) -> None:
        if rules == self._rules:
            self._stamps = stock


def _seeds() -> dict[str, Piece]:
    return {name: piece for name, piece in stamps().items() if name not in _NAMED_FOR_A_SHIP}


def _stock(rules: Rules) -> dict[str, Piece]:
    objects = {title_of(found): found.piece for found in stamps_for(rules)[:_MOST_OBJECTS]}
    return dict([*(objects | _seeds()).items()][:_MOST_STAMPS])
