"""How functions are compiled."""

import functools
import inspect
import pickle
import shutil
from collections.abc import Callable
from contextlib import suppress
from types import FunctionType
from typing import Any, TypeVar, cast

import numba
from numba.extending import register_jitable

from engine.bits.cache import Locator, in_our_cache

F = TypeVar("F", bound=Callable[..., Any])

_CACHE_FAULTS = OSError, EOFError, pickle.UnpicklingError  # no kernel raises these itself

_in_use: list[Any] = []  # an address is good while its function lives


def kernel(function: F) -> F:
    """Compile a function that Python calls."""
    return _cached(function)


@functools.cache
def in_parallel(serial: F) -> F:
    """A second build of a kernel, whose `prange` loops use all cores. It is much slower to compile."""
    function = inspect.unwrap(serial)
    twin = FunctionType(function.__code__, function.__globals__)
    twin.__qualname__ += "_in_parallel"  # the cache goes by name
    return cast(F, _cached(twin, parallel=True))


def routine(function: F) -> F:
    """Compile a function that only kernels call."""
    return cast(F, numba.njit(function, error_model="numpy"))


def inline(function: F) -> F:
    """Compile a small function into its callers. It may not allocate, so it counts no references."""
    return cast(F, register_jitable(forceinline=True, _nrt=False, error_model="numpy")(function))


def address_of(function: Callable[..., bool], *examples: Any) -> int:
    """Compile a function for `call_at`, for arguments of just these types. It must return True.

    Numba optimizes a callee anew in each caller, and three times over in one with a `prange`. A large
    one that is called by its address is optimized once.
    """
    signature = numba.uint8(*map(numba.typeof, examples))

    def build(cache: bool) -> Any:
        with in_our_cache():
            return numba.cfunc(signature, cache=cache, error_model="numpy")(function)

    try:
        compiled = build(cache=True)
    except _CACHE_FAULTS:
        compiled = _mended(function, lambda: build(cache=True), lambda: build(cache=False))
    _in_use.append(compiled)
    return int(compiled.address)


def _cached(function: F, **options: bool) -> F:
    declare = functools.partial(numba.njit, nogil=True, error_model="numpy", **options)
    with in_our_cache():
        compiled = declare(function, cache=True)

    def call_uncached(*arguments: Any) -> Any:
        nonlocal compiled
        compiled = declare(function)
        return compiled(*arguments)

    @functools.wraps(function)
    def call(*arguments: Any) -> Any:
        try:
            return compiled(*arguments)
        except _CACHE_FAULTS:
            return _mended(function, compiled, call_uncached, *arguments)

    return cast(F, call)


def _mended(
    function: Callable[..., Any], again: Callable[..., Any], uncached: Callable[..., Any], *arguments: Any
) -> Any:
    """A cache that is damaged or cannot be written costs a compile, and nothing else."""
    shutil.rmtree(Locator(function).folder, ignore_errors=True)
    with suppress(*_CACHE_FAULTS):
        return again(*arguments)
    return uncached(*arguments)
