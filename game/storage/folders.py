"""Where the player's files live, and what they are called."""

import os
import re
import secrets
from collections.abc import Callable
from pathlib import Path

import platformdirs

from engine.errors import blaming
from engine.formats.files import publish

_HOME = "POCKET_PIVOT_HOME"
_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d")  # Windows has no such files


def home() -> Path:
    return Path(os.environ.get(_HOME) or platformdirs.user_data_path("pocket-pivot", appauthor=False))


def pictures() -> Path:
    return (
        home() / "pictures" if os.environ.get(_HOME) else platformdirs.user_pictures_path() / "pocket-pivot"
    )


def file_stem(title: str) -> str:
    """Letters and digits alone, so that a title can never become a path."""
    stem = "-".join(re.findall(r"[^\W_]+", title.lower()))[:48].strip("-") or "untitled"
    return f"{stem}-1" if _DEVICES.fullmatch(stem) else stem


def write_new(folder: Path, title: str, suffix: str, write: Callable[[Path], object]) -> Path:
    """Have `write` fill a hidden file, which then gets the first free name that the title gives."""
    with blaming(folder):
        folder.mkdir(parents=True, exist_ok=True)
    hidden = folder / f".{secrets.token_hex(6)}{suffix}"
    write(hidden)
    with blaming(folder):
        return publish(hidden, folder / (file_stem(title) + suffix))


def short_path(path: Path) -> str:
    return str("~" / path.relative_to(Path.home()) if path.is_relative_to(Path.home()) else path)
