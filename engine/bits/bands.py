"""Sharing a step between cores: each takes a band of rows, and all meet after each stage."""

import os
import threading
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

import numba

from engine.bits.grid import LINE, Grid
from engine.bits.jit import in_parallel, inline

T = TypeVar("T")

_WORDS_WORTH_A_THREAD = 8192
_WORDS_WORTH_A_QUEUE = 2**19  # the workqueue layer takes many times longer to wake its threads

_one_at_a_time = threading.Lock()  # Numba's workqueue layer aborts when two threads enter it
_forked = threading.Event()  # and its OpenMP layer aborts in a forked child
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_forked.set)


def run_in_bands(advance: Callable[..., T], grid: Grid, *arguments: Any) -> T:
    """Call `advance(bands, measures, *arguments)` with as many bands as pay."""
    _, height, stride, _ = measures = grid[:]
    words = height * stride
    most = words // _WORDS_WORTH_A_THREAD
    if most < 2 or _forked.is_set() or (words < _WORDS_WORTH_A_QUEUE and _is_workqueue()):
        return advance(1, measures, *arguments)
    with _one_at_a_time:
        bands = min(most, height // LINE, numba.get_num_threads())
        shared: Callable[..., T] = in_parallel(advance)
        return shared(bands, measures, *arguments)


@cache
def _is_workqueue() -> bool:
    numba.get_num_threads()  # which makes Numba choose its layer
    return bool(numba.threading_layer() == "workqueue")


@inline
def band_rows(grid: Grid, band: int, bands: int) -> tuple[int, int]:
    groups = grid.height // LINE
    bottom = grid.height if band == bands - 1 else groups * (band + 1) // bands * LINE
    return groups * band // bands * LINE, bottom
