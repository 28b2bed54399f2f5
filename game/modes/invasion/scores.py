"""The table of best scores."""

import datetime
from typing import Annotated

import msgspec

from engine import BadInput
from game.services.services import Services
from game.storage.kept import read_kept, write_kept

FORMAT = 1
PLACES = 5


class Score(msgspec.Struct, frozen=True):
    """One finished round."""

    points: Annotated[int, msgspec.Meta(ge=0, lt=10**7)]
    wave: Annotated[int, msgspec.Meta(ge=1, lt=100)]
    day: datetime.date


class Scores:
    """The best rounds, highest first, in memory."""

    def __init__(self) -> None:
        self.table: list[Score] = []

    @property
    def best(self) -> int:
        return self.table[0].points if self.table else 0

    def add(self, score: Score) -> None:
        """Of equal scores, the earlier stays ahead."""
        if score.points:
            self.table = _ranked([*self.table, score])


class _File(msgspec.Struct):
    """What invasion.toml holds."""

    format: Annotated[int, msgspec.Meta(ge=1)] = FORMAT
    score: list[Score] = []


class KeptScores(Scores):
    """The player's own, in a file. One that cannot be read is never overwritten."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self._jobs = services.jobs
        try:
            self.table = _read()
        except BadInput as error:
            services.notices.complain(f"{error}. Scores are not kept until it is mended or removed.")

    def add(self, score: Score) -> None:
        super().add(score)
        if score.points:
            self._jobs.write(lambda: _save(score))


def _ranked(scores: list[Score]) -> list[Score]:
    return sorted(scores, key=lambda score: -score.points)[:PLACES]


def _read() -> list[Score]:
    return _ranked(read_kept("invasion.toml", _File, FORMAT).score)


def _save(score: Score) -> None:
    kept = _read()  # another window may have added some since
    write_kept("invasion.toml", _File(score=_ranked([*kept, score])))
