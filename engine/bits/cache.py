"""Where machine code is kept between runs.

Numba's own cache watches only a kernel's own file, so an edit to a callee would leave it stale.
"""

import hashlib
import inspect
import re
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, Self

import numba
from platformdirs import user_cache_path

_ROOT = Path(__file__).parents[2]
_IMPORT = re.compile(rb"(?m)^from ([\w.]+) import")

_configuring = threading.Lock()


class Locator:
    """The place of one kernel's cache, in the form that `NUMBA_CACHE_LOCATOR_CLASSES` takes."""

    def __init__(self, function: Callable[..., Any]) -> None:
        module = Path(function.__code__.co_filename)
        self.folder = (
            user_cache_path("pocket-pivot", appauthor=False) / f"{module.stem}-{_fingerprint(module)}"
        )

    @classmethod
    def from_function(cls, function: Callable[..., Any], _: str) -> Self:
        return cls(function)

    def get_cache_path(self) -> str:
        return str(self.folder)

    def ensure_cache_path(self) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)

    def get_source_stamp(self) -> None:
        """The folder's name already says which sources these are."""

    def get_disambiguator(self) -> str:
        return str(numba.__version__)  # so that two installations can share a folder


@contextmanager
def in_our_cache() -> Iterator[None]:
    """Only while one of our kernels is declared: a program's other functions keep their own caches."""
    with _configuring:
        theirs = numba.config.CACHE_LOCATOR_CLASSES
        numba.config.CACHE_LOCATOR_CLASSES = f"{__name__}.{Locator.__name__}"
        try:
            yield
        finally:
            numba.config.CACHE_LOCATOR_CLASSES = theirs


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


def is_compiled(kernel: Callable[..., Any]) -> bool:
    """Whether a kernel's machine code is in the cache."""
    return any(Locator(inspect.unwrap(kernel)).folder.glob(f"*.{kernel.__name__}-{numba.__version__}.*"))
