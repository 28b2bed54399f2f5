"""What callers pass from Python, checked before it can reach a kernel."""

import reprlib
from collections.abc import Iterable, Mapping
from numbers import Integral, Real
from typing import Any, SupportsInt, cast

import numpy as np
from numpy.typing import NDArray

from engine.errors import BadInput


def wrong(name: str, wanted: str, value: object) -> BadInput:
    return BadInput(f"{name} should be {wanted}, not {reprlib.repr(value)}")


def as_name(name: str, value: object) -> str:
    if not isinstance(value, str) or not value.strip():
        raise wrong(name, "a name", value)
    return value.strip()


def real(name: str, value: object) -> float:
    if not isinstance(value, Real):
        raise wrong(name, "a number", value)
    return float(value)


def whole(name: str, value: Any) -> int:
    """Python's own integer, which cannot overflow, for NumPy's or for a number such as `1e6`."""
    if not isinstance(value, Integral) and not (isinstance(value, Real) and float(value).is_integer()):
        raise wrong(name, "a whole number", value)
    return int(cast(SupportsInt, value))


def sides(size: Any) -> tuple[int, int]:
    """A width and a height; one number gives a square."""
    match plain(size):
        case [width, height]:
            return whole("a width", width), whole("a height", height)
        case int() | float() as side:
            return whole("size", side), whole("size", side)
    raise wrong("size", "a side or a pair (width, height)", size)


def picture(cells: Any) -> NDArray[np.bool_]:
    try:
        array = np.asarray(cells)
    except ValueError:
        raise wrong("cells", "rows of one length", cells) from None
    if array.ndim != 2 or array.dtype.kind not in "biuf":
        raise wrong("cells", "a 2-D array of bools or numbers, indexed [y, x]", cells)
    return array.astype(np.bool_, copy=False)


def plain(value: Any) -> Any:
    """As a file would give it: NumPy's numbers as Python's, and any collection as a list."""
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    if isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping):
        return [plain(item) for item in value]
    return value
