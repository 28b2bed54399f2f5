"""How functions are compiled, and where the machine code is kept between runs."""

import contextlib
import hashlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core.caching import CompileResultCacheImpl, FunctionCache, UserWideCacheLocator
from numba.core.runtime import rtsys
from platformdirs import user_cache_path

F = TypeVar("F", bound=Callable[..., Any])

_ENGINE = Path(__file__).parent.parent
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
    dispatcher = numba.njit(function, nogil=True, no_cfunc_wrapper=True, error_model="numpy", **options)
    dispatcher._cache = _Cache(function)
    return cast(F, dispatcher)


@cache
def _fingerprint(folder: Path) -> str:
    """A hash of all that a kernel in `folder` may call: its own folder and the engine's core."""
    core = {path for path in _ENGINE.rglob("*.py") if path.parent.name != "formats"}
    sources = sorted(core | set(folder.glob("*.py")))
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:16]


class _Locator(UserWideCacheLocator):  # type: ignore[misc]
    """Numba's own cache watches only a kernel's own file, so an edit to a callee leaves it stale."""

    @classmethod
    def from_function(cls, function: Callable[..., Any], source: str) -> "_Locator":
        return cls(function, source)

    def get_cache_path(self) -> str:
        folder = Path(self._py_file).parent
        return str(user_cache_path("pocket-pivot", appauthor=False) / f"{folder.name}-{_fingerprint(folder)}")

    def get_source_stamp(self) -> None:
        """The folder's name already says which sources these are."""


class _Storage(CompileResultCacheImpl):  # type: ignore[misc]
    _locator_classes = (_Locator,)


class _Cache(FunctionCache):  # type: ignore[misc]
    """A cache that is damaged or cannot be written costs a compile, and nothing else."""

    _impl_class = _Storage

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            rtsys.initialize(context)  # all that loading needs; the base class imports the whole compiler
            return self._load_overload(signature, context)
        except Exception:  # unpickling a damaged file can raise nearly anything
            with contextlib.suppress(OSError):
                Path(self._cache_file._index_path).unlink()
            return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with contextlib.suppress(Exception):
            super().save_overload(signature, compiled)
