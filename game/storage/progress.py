"""The stars that the player has won."""

from collections.abc import Callable
from typing import Annotated

import msgspec

from engine import BadInput
from game.storage.kept import read_kept, write_kept

FORMAT = 1

Stars = dict[str, int]  # by the name of the level


class _File(msgspec.Struct, frozen=True):
    """What progress.toml holds."""

    format: int = FORMAT
    stars: dict[str, Annotated[int, msgspec.Meta(ge=0, le=3)]] = {}


class Progress:
    """The best stars of each level. As made with no arguments, it lives in memory alone."""

    def __init__(self, stars: Stars | None = None, keep: Callable[[Stars], object] = lambda _: None) -> None:
        self._stars, self._keep = stars or {}, keep
        self.last_played = ""

    def stars(self, level: str) -> int:
        return self._stars.get(level, 0)

    def record(self, level: str, stars: int) -> None:
        if stars > self.stars(level):
            self._stars[level] = stars
            self._keep(dict(self._stars))


def load_progress(write: Callable[[Callable[[], None]], object], problems: list[str]) -> Progress:
    """The player's own, which is saved through `write`. A file that cannot be read is never overwritten."""
    try:
        stars = _read()
    except BadInput as error:
        problems.append(f"{error}. Stars are not saved until it is mended or removed.")
        return Progress()
    return Progress(stars, lambda won: write(lambda: _save(won)))


def _read() -> Stars:
    return read_kept("progress.toml", _File, FORMAT).stars


def _save(won: Stars) -> None:
    stars = _read()  # another window may have won some since
    stars |= {level: max(count, stars.get(level, 0)) for level, count in won.items()}
    write_kept("progress.toml", _File(FORMAT, stars))
