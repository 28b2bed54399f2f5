"""Reading within a limit, and writing all or nothing."""

import codecs
import gzip
import io
import itertools
import os
import secrets
import shutil
import threading
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from engine.errors import BadInput, blaming

MAX_FILE_BYTES = 256 * 2**20
_PIECE = 2**16
_TRIES, _PAUSE = 400, 0.005  # seconds


def read_limited(path: Path) -> bytes:
    """A text file, perhaps gzipped, with plain lines, converted in pieces so as to be in memory once."""
    check_file_size(path.stat().st_size)
    data = io.BytesIO()
    with path.open("rb") as raw:
        unpacked = gzip.GzipFile(fileobj=raw) if raw.peek().startswith(b"\x1f\x8b") else raw
        with io.TextIOWrapper(unpacked, "latin-1") as file:  # which keeps every byte but the line ends
            try:
                while piece := file.read(_PIECE).encode("latin-1"):
                    data.write(piece if data.tell() else piece.removeprefix(codecs.BOM_UTF8))
                    check_file_size(data.tell())  # neither a pipe nor a packed file tells its size
            except (EOFError, zlib.error, gzip.BadGzipFile):
                raise BadInput("the compressed file is damaged or cut off") from None
    return data.getvalue()


def check_file_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise BadInput(f"the file is over the limit of {MAX_FILE_BYTES // 2**20} MB")


def with_plain_lines(data: bytes) -> bytes:
    data = data.removeprefix(codecs.BOM_UTF8)
    return data.replace(b"\r\n", b"\n").replace(b"\r", b"\n") if b"\r" in data else data


@contextmanager
def draft_of(path: Path, is_costly: bool = False) -> Iterator[Path]:
    """A file to fill, which takes the place of `path` only once it is whole and on the disk.

    One that `is_costly` to make again is kept under a free name if it cannot take that place.
    """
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
            try:
                _move(draft, target)
            except PermissionError:
                if not is_costly:
                    raise
                raise BadInput(
                    f"it cannot be replaced, so the new one is {publish(draft, target).name}"
                ) from None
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
    try:
        return _move(finished, path)
    except OSError:
        with suppress(OSError):
            path.unlink()
        raise


def _move(source: Path, target: Path) -> Path:
    """Windows refuses while anyone is reading either file, as the gallery or a virus scanner may be."""
    for _ in range(_TRIES if os.name == "nt" else 0):
        with suppress(PermissionError):
            return source.replace(target)
        threading.Event().wait(_PAUSE)
    return source.replace(target)
