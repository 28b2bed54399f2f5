"""How functions are compiled, and where the machine code is kept between runs."""

import contextlib
import hashlib
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core.caching import CompileResultCacheImpl, FunctionCache, UserWideCacheLocator
from numba.core.runtime import rtsys
from platformdirs import user_cache_path

F = TypeVar("F", bound=Callable[..., Any])

_ROOT = Path(__file__).parents[2]
_IMPORT = re.compile(rb"(?m)^from ([\w.]+) import")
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
def _source(path: Path) -> tuple[bytes, list[Path]]:
    """A module's text, and the files of the project's modules that it imports from."""
    text = path.read_bytes()
    imported = (_ROOT / f"{name.decode().replace('.', '/')}.py" for name in _IMPORT.findall(text))
    return text, [file for file in imported if file.is_file()]


@cache
def _fingerprint(path: Path) -> str:
    """A hash of all that a kernel may call: its own module, and those that it imports from, at any remove."""
    modules = [path]
    for module in modules:
        modules += [other for other in _source(module)[1] if other not in modules]
    return hashlib.sha256(b"".join(_source(module)[0] for module in modules)).hexdigest()[:16]


class _Locator(UserWideCacheLocator):  # type: ignore[misc]
    """The place of a kernel's cache. Numba's own watches only its file, and misses an edit to a callee."""

    @classmethod
    def from_function(cls, function: Callable[..., Any], source: str) -> "_Locator":
        return cls(function, source)

    def get_cache_path(self) -> str:
        path = Path(self._py_file)
        return str(user_cache_path("pocket-pivot", appauthor=False) / f"{path.stem}-{_fingerprint(path)}")

    def get_source_stamp(self) -> None:
        """The folder's name already says which sources these are."""


class _Storage(CompileResultCacheImpl):  # type: ignore[misc]
    """Numba's cache files, kept in that place."""

    _locator_classes = (_Locator,)


class _Cache(FunctionCache):  # type: ignore[misc]
    """A kernel's cache. One that is damaged or cannot be written costs a compile, and nothing else."""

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
