"""The light that live cells shed: blurred small, and stretched only as the board is drawn."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.render.inks import ALIVE, INKS, MARK_COLORS, MARKED_EMPTY
from game.render.kernels.board import BLUR_MARGIN, Glow, Light, shed_light
from game.render.kernels.pixels import Bytes, Table
from game.render.lens import Lens
from game.render.theme import Look

_MOST_SAMPLES = 280  # along the longer side
_STRENGTHS = {"amber": 1.7, "gold": 1.7, "cyan": 1.7}
_SPOTLIT = {"life": 0.7, "coral": 0.2, "amber": 2.1, "violet": 1.2}
_SPOTLIT_EMPTY = {"amber": 2.1, "violet": 0.9}


class _Sampling(NamedTuple):
    """Which squares shed light, and where each pixel lies among them."""

    squares: tuple[slice, slice]  # those that are sampled, [y, x]
    split: int  # samples across one of them
    columns: Table
    rows: Table


def glow_over(inks: Bytes, lens: Lens, look: Look, shifts: tuple[int, ...]) -> Glow:
    invert = 255 * look.theme.is_light
    if not look.glow:
        return Glow(
            np.zeros((2, 2), np.uint64),
            np.zeros(lens.area[2], np.int32),
            np.zeros(lens.area[3], np.int32),
            invert,
        )
    squares, split, columns, rows = _sampling(lens)
    samples = (
        inks[squares].repeat(split, 0).repeat(split, 1) if split > 1 else np.ascontiguousarray(inks[squares])
    )
    return Glow(shed_light(samples, _emission(look, split > 1, shifts)), columns, rows, invert)


@lru_cache(8)
def _sampling(lens: Lens) -> _Sampling:
    """From afar only some squares are sampled; close up each is split, to keep its light near it."""
    spans = lens.span(0), lens.span(1)
    shorter, longer = sorted(map(len, spans))
    skip = min(shorter, math.ceil(longer / _MOST_SAMPLES))
    split = 1 if skip > 1 or shorter > 70 else 2 if shorter > 30 else 3
    pitch, firsts, positions = max(1.0, lens.zoom), [], []
    for axis, span in enumerate(spans):
        first = -(span.start // lens.pool) % skip  # a fixed square, so that the light holds still in a pan
        squares = (np.arange(lens.area[2 + axis]) + 0.5 - lens.to_pixels(span.start, axis)) / pitch - first
        last = len(span[first::skip]) * split + 2 * BLUR_MARGIN - 1
        positions.append(
            (256 * np.clip(squares * split / skip - 0.5 / skip + BLUR_MARGIN, 0, last - 0.01)).astype(
                np.int32
            )
        )
        firsts.append(first)
    return _Sampling(np.s_[firsts[1] :: skip, firsts[0] :: skip], split, *positions)


@lru_cache(8)
def _emission(look: Look, close: bool, shifts: tuple[int, ...]) -> Light:
    theme, light = look.theme, np.zeros(INKS, np.uint64)
    usual = {ink: _STRENGTHS.get(name, 1) for ink, name in enumerate(("life", *MARK_COLORS), ALIVE)}
    for ink, name in (*enumerate(MARK_COLORS, MARKED_EMPTY), *enumerate(("life", *MARK_COLORS), ALIVE)):
        lit = _SPOTLIT.get(name, 1) if ink >= ALIVE else _SPOTLIT_EMPTY.get(name, 0) * look.spotlight
        strength = (0.3 if close else 0.46) * np.interp(look.spotlight, (0, 1), (usual.get(ink, 0), lit))
        parts = [(max(theme[name]) - part) / 2 if theme.is_light else part for part in theme[name]]
        light[ink] = sum(
            round(part * strength) << 2 * shift for part, shift in zip(parts, shifts, strict=False)
        )
    return light
