"""The sizes, edges, seeds and generations that a world can have."""

from typing import Literal

from engine.errors import BadInput

Edges = Literal["toroidal", "bounded", "open"]

MIN_SIDE, MAX_SIDE, DEFAULT_SIDE = 8, 8192, 160
MAX_SEED = 2**63 - 1
MAX_GENERATION = 2**62


def check_size(width: int, height: int) -> None:
    if not (MIN_SIDE <= width <= MAX_SIDE and MIN_SIDE <= height <= MAX_SIDE):
        raise BadInput(f"a world is {MIN_SIDE} to {MAX_SIDE} squares a side, not {width} × {height}")
