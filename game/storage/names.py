"""Naming new files after titles."""

import re
import secrets
from collections.abc import Callable, Container
from pathlib import Path

from engine.errors import blaming
from engine.formats.files import publish

_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d")  # Windows has no such files


def file_stem(title: str) -> str:
    """Letters and digits alone, so that a title can never become a path."""
    stem = "-".join(re.findall(r"[^\W_]+", title.lower()))[:48].strip("-") or "untitled"
    return f"{stem}-1" if _DEVICES.fullmatch(stem) else stem


def write_new(
    folder: Path, title: str, suffix: str, write: Callable[[Path], object], taken: Container[str] = ()
) -> Path:
    """Have `write` fill a hidden file, which then gets the first free name that the title gives."""
    with blaming(folder):
        folder.mkdir(parents=True, exist_ok=True)
    hidden = folder / f".{secrets.token_hex(6)}{suffix}"
    write(hidden)
    stem = file_stem(title)
    with blaming(folder):
        return publish(hidden, folder / (f"my-{stem}{suffix}" if stem in taken else stem + suffix))
