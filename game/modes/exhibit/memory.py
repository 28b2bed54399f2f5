"""Giving memory back to the system between visits, where the C library is glibc."""

import ctypes
import gc
import sys

_M_ARENA_MAX = -8  # from malloc.h


def share_one_heap() -> None:
    """Or each thread gets its own, and keeps the top of it however much is trimmed."""
    _call("mallopt", _M_ARENA_MAX, 1)


def give_back_memory() -> None:
    """A finished visit is a cycle of references, and glibc would keep all that the busiest one took."""
    gc.collect()
    _call("malloc_trim", 0)


def _call(name: str, *arguments: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)
