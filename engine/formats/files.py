"""Reading within a limit, and writing all or nothing."""

import codecs
import itertools
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from engine.errors import BadInput, blaming

MAX_FILE_BYTES = 256 * 2**20


def read_limited(path: Path) -> bytes:
    size = path.stat().st_size
    if size <= MAX_FILE_BYTES:
        with path.open("rb") as file:
            data = file.read(size or MAX_FILE_BYTES + 1)  # a pipe has no size
            size = len(data)
    check_file_size(size)
    return data


def check_file_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise BadInput(f"the file is over the limit of {MAX_FILE_BYTES // 2**20} MB")


def with_plain_lines(data: bytes) -> bytes:
    return data.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n").replace(b"\r", b"\n")


@contextmanager
def draft_of(path: Path) -> Iterator[Path]:
    """A file to fill, which takes the place of `path` only once it is whole and on the disk."""
    with blaming(path):
        target = Path(os.path.realpath(path))
        if target.is_dir():
            raise BadInput("is a folder")
        draft = target.with_name(f".{secrets.token_hex(6)}.part")
        draft.touch(exist_ok=False)
        try:
            with suppress(OSError):
                shutil.copymode(target, draft)
            yield draft
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    with draft_of(path) as draft, draft.open("wb") as file:
        yield file


def publish(finished: Path, wanted: Path) -> Path:
    """Move a file to the first free name like `wanted` in the same folder. Nothing is ever overwritten."""
    for number in itertools.count(1):
        path = wanted if number == 1 else wanted.with_stem(f"{wanted.stem}-{number}")
        with suppress(FileExistsError):
            path.touch(exist_ok=False)  # claims the name against another running copy
            break
    return finished.replace(path)
