"""Streaming a GIF to a file. Its frames are compressed on every core."""

import os
import struct
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import numpy as np

from engine.formats.gif import comment_blocks
from game.record.film import Film, Picture
from game.record.lzw import compress
from game.record.takes import Shot
from game.render.kernels.pixels import Bytes

GIF_TICKS = 100  # a second

_LONGEST_DELAY = 65535  # ticks
_FOR_EVER = b"!\xff\x0bNETSCAPE2.0\x03\x01\0\0\0"
_LEAVE_IN_PLACE_WITH_TRANSPARENCY = 0b101
_THREADS = min(8, os.cpu_count() or 1)
_FRAMES_IN_FLIGHT = 32
_PIXELS_IN_FLIGHT = 2**24
_SAMPLES = 8  # changes from which a size is foretold
_HEAD = 800  # bytes, for the palette and a small opening


def write_gif(film: Film, pictures: Iterable[Picture], path: Path) -> Generator[int, None, None]:
    """Yields the size so far, as it goes."""
    clear = len(film.palette)  # the one transparent color
    bits = _bits(film)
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
            waiting.append((threads.submit(_image, patch, corner, film.blowup, bits), delay))
            if (
                len(waiting) >= most
            ):  # in bursts, or this thread and the others would trade the GIL all the time
                write_until(most // 2)
                yield file.tell()
        write_until(0)
        file.write(b";")


def expected_bytes(film: Film, pulse: Callable[[], object] = bool) -> int:
    """From the first frame and a few of the changes after it."""
    clear, due = len(film.palette), 0.0

    def sizes(*shots: tuple[Shot, float]) -> list[int]:
        frames = ((film.colors(shot.snapshot, time), 0) for shot, time in shots)
        return [
            len(_image(patch, (0, 0), film.blowup, _bits(film))) for patch, _, _ in _changes(frames, clear)
        ]

    (first,), changes, count = sizes(next(film.shots())), [], 0
    for before, after in pairwise(film.shots()):
        pulse()
        count += 1
        if after[1] >= (due or film.take.seconds / _SAMPLES / 2):
            changes.append(sizes(before, after)[1])
            due = after[1] + film.take.seconds / _SAMPLES
    return _HEAD + first + (count * sum(changes) // len(changes) if changes else 0)


def _bits(film: Film) -> int:
    return max(2, len(film.palette).bit_length())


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


def _image(patch: Bytes, corner: tuple[int, int], blowup: int, bits: int) -> bytes:
    box = (side * blowup for side in (*corner, *patch.shape[::-1]))
    return b"," + struct.pack("<4HB", *box, 0) + compress(patch, blowup, bits)
