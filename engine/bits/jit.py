"""How functions are compiled."""

import functools
import pickle
import shutil
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

import numba

from engine.bits.cache import Locator, in_our_cache

F = TypeVar("F", bound=Callable[..., Any])

_CACHE_FAULTS = OSError, EOFError, pickle.UnpicklingError  # no kernel raises these itself
_NOT_CALLED_FROM_PYTHON = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, "error_model": "numpy"}


def kernel(function: F) -> F:
    """Compile a function that Python calls."""
    return _cached(function)


def parallel_kernel(function: F) -> F:
    """Compile a function that Python calls and that has a `prange` loop."""
    return _cached(function, parallel=True)


def routine(function: F) -> F:
    """Compile a function that only kernels call."""
    return cast(F, numba.njit(function, **_NOT_CALLED_FROM_PYTHON))


def inline(function: F) -> F:
    """Compile a small function into its callers. It may not allocate, so it counts no references."""
    return cast(F, numba.njit(function, forceinline=True, _nrt=False, **_NOT_CALLED_FROM_PYTHON))


def _cached(function: F, **options: bool) -> F:
    """A cache that is damaged or cannot be written costs a compile, and nothing else."""
    declare = functools.partial(numba.njit, nogil=True, no_cfunc_wrapper=True, error_model="numpy", **options)
    with in_our_cache():
        compiled = declare(function, cache=True)

    @functools.wraps(function)
    def call(*arguments: Any) -> Any:
        nonlocal compiled
        try:
            return compiled(*arguments)
        except _CACHE_FAULTS:
            shutil.rmtree(Locator(function).folder, ignore_errors=True)
        with suppress(*_CACHE_FAULTS):
            return compiled(*arguments)
        compiled = declare(function)
        return compiled(*arguments)

    return cast(F, call)
