"""The stars that the player has won."""

from collections.abc import Callable
from contextlib import suppress
from typing import Annotated

import msgspec
import tomli_w

from engine import BadInput
from engine.errors import blaming
from engine.formats.files import read_limited, replacing
from engine.tables import check_format, parse_toml, read_value
from game.storage.home import home

FORMAT = 1

Stars = dict[str, int]  # by the name of the level


class _File(msgspec.Struct, frozen=True):
    """`progress.toml`."""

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
    path = home() / "progress.toml"
    with blaming(path), suppress(FileNotFoundError, NotADirectoryError):
        table = parse_toml(read_limited(path))
        check_format(table.get("format"), FORMAT)
        return read_value(table, _File).stars
    return {}


def _save(won: Stars) -> None:
    stars = _read()  # another window may have won some since
    stars |= {level: max(count, stars.get(level, 0)) for level, count in won.items()}
    with blaming(home()):
        home().mkdir(parents=True, exist_ok=True)
    with replacing(home() / "progress.toml") as file:
        tomli_w.dump(msgspec.to_builtins(_File(FORMAT, stars)), file)
