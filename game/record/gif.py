"""Streaming a GIF to a file. Pillow compresses the frames, on every core."""

import os
import struct
import tempfile
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import numpy as np
from PIL import Image, ImageFile

from engine.formats.gif import comment_blocks
from game.record.film import Film, Picture
from game.render.kernels.pixels import Bytes

GIF_TICKS = 100  # a second

_LONGEST_DELAY = 65535  # ticks
_FOR_EVER = b"!\xff\x0bNETSCAPE2.0\x03\x01\0\0\0"
_LEAVE_IN_PLACE_WITH_TRANSPARENCY = 0b101
_THREADS = min(8, os.cpu_count() or 1)
_FRAMES_IN_FLIGHT = 32
_PIXELS_IN_FLIGHT = 2**24


def write_gif(film: Film, pictures: Iterable[Picture], path: Path) -> Generator[int, None, None]:
    """Yields the size so far, as it goes."""
    clear = len(film.palette)  # the one transparent color
    bits = max(2, clear.bit_length())
    palette = bytes(part for color in film.palette for part in color).ljust(3 << bits, b"\0")
    with path.open("wb") as file, ThreadPoolExecutor(_THREADS) as threads:
        file.write(b"GIF89a" + struct.pack("<2H3B", *film.size, 0xF0 | bits - 1, 0, 0) + palette)
        # A title may be a file's name and a caption a private note: only words that show are passed on.
        file.write(_FOR_EVER + comment_blocks(replace(film.opening, title=film.options.title, caption="")))
        waiting: deque[tuple[Future[bytes], int]] = deque()

        def write_until(left: int) -> None:
            while len(waiting) > left:
                image, delay = waiting.popleft()
                control = struct.pack("<BHB", _LEAVE_IN_PLACE_WITH_TRANSPARENCY, delay, clear)
                file.write(b"!\xf9\x04" + control + b"\0" + image.result())

        most = min(_FRAMES_IN_FLIGHT, _PIXELS_IN_FLIGHT // (film.size[0] * film.size[1]) + 2)
        for patch, corner, delay in _changes(_with_delays(pictures), clear):
            waiting.append((threads.submit(_compress, patch, corner, film.blowup, bits, path.parent), delay))
            if (
                len(waiting) >= most
            ):  # in bursts, or this thread and the others would trade the GIL all the time
                write_until(most // 2)
                yield file.tell()
        write_until(0)
        file.write(b";")


def _with_delays(pictures: Iterable[Picture]) -> Iterator[tuple[Bytes, int]]:
    """A picture that stays longer than a GIF can say comes several times."""
    for colors, seconds in pictures:
        delay = round(seconds * GIF_TICKS)
        parts = -(-delay // _LONGEST_DELAY)
        for part in range(parts):
            yield colors, (delay + part) // parts


def _changes(frames: Iterable[tuple[Bytes, int]], clear: int) -> Iterator[tuple[Bytes, tuple[int, int], int]]:
    """Each frame cut down to the box in which it differs from the last."""
    last = None
    for colors, delay in frames:
        if last is None:
            yield colors, (0, 0), delay
        else:
            changed = colors != last
            xs, ys = (np.flatnonzero(changed.any(axis)) for axis in (0, 1))
            box = np.s_[ys[0] : ys[-1] + 1, xs[0] : xs[-1] + 1] if len(xs) else np.s_[0:1, 0:1]
            whole = colors[box]
            sparse = np.where(changed[box], whole, np.uint8(clear))
            yield min(sparse, whole, key=_runs), (int(box[1].start), int(box[0].start)), delay
        last = colors


def _runs(colors: Bytes) -> int:
    """A good guess at which of two pictures compresses better."""
    return int(np.count_nonzero(colors[:, 1:] != colors[:, :-1]))


def _compress(patch: Bytes, corner: tuple[int, int], blowup: int, bits: int, folder: Path) -> bytes:
    image = Image.fromarray(patch.repeat(blowup, 1).repeat(blowup, 0))
    size = image.size
    # Pillow lets other threads run only while it encodes straight into a real file.
    with tempfile.TemporaryFile(dir=folder, buffering=0) as file:
        ImageFile._save(image, file, [ImageFile._Tile("gif", (0, 0, *size), 0, ("L", bits))])
        file.write(b"\0")  # fails on a full disk, where Pillow takes a short write for a whole one
        file.seek(0)
        return (
            b"," + struct.pack("<4H2B", corner[0] * blowup, corner[1] * blowup, *size, 0, bits) + file.read()
        )
