"""Small TOML files in the player's folder."""

import datetime
from contextlib import suppress
from typing import TypeVar

import msgspec
import tomli_w

from engine.errors import blaming
from engine.formats.files import read_limited, replacing
from engine.tables import check_format, lowered, parse_toml, read_value
from game.storage.home import home

S = TypeVar("S", bound=msgspec.Struct)


def read_kept(name: str, kind: type[S], newest_format: int) -> S:
    """With no such file, the defaults."""
    path = home() / name
    with blaming(path), suppress(FileNotFoundError, NotADirectoryError):
        table = lowered(parse_toml(read_limited(path)))
        check_format(table.get("format"), newest_format)
        return read_value(table, kind)
    return kind()


def write_kept(name: str, value: msgspec.Struct) -> None:
    with blaming(home()):
        home().mkdir(parents=True, exist_ok=True)
    with replacing(home() / name) as file:
        tomli_w.dump(msgspec.to_builtins(value, builtin_types=[datetime.date]), file)
