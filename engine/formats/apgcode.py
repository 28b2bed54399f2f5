"""Apgcodes, such as `xq4_153`: the names under which Life's catalogues list objects.

After the prefix come the cells, in strips of five rows with `z` between strips. A column of a strip is one
digit, whose lowest bit is the top cell. `w`, `x` and `y0` to `yz` stand for 2, 3 and 4 to 39 empty columns.
"""

import re

import numpy as np

from engine.errors import BadInput
from engine.formats.pattern import check_extent
from engine.opening import trimmed
from engine.world import Cells

APGCODE = re.compile(r"x[spq]\d+_\w*", re.ASCII | re.IGNORECASE)

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_STRIP = 5
_ROW_VALUES = 1 << np.arange(_STRIP, dtype=np.uint8)
_AS_DIGITS = bytes.maketrans(bytes(range(32)), _DIGITS[:32].encode())
_GAPS = {"00": "w", "000": "x"} | {"0" * (4 + n): f"y{digit}" for n, digit in enumerate(_DIGITS)}
_GAP = re.compile("0{2,39}")
_ZEROS = {short: zeros for zeros, short in _GAPS.items()}


def write_strips(cells: Cells) -> str:
    """The part of an apgcode after its prefix."""
    rows, columns = cells.shape
    padded = np.zeros((rows + -rows % _STRIP, columns), np.uint8)
    padded[:rows] = cells
    digits = (_ROW_VALUES @ padded.reshape(-1, _STRIP, columns)).tobytes().translate(_AS_DIGITS).decode()
    strips = (digits[start : start + columns].rstrip("0") for start in range(0, len(digits), columns))
    return _GAP.sub(lambda gap: _GAPS[gap[0]], "z".join(strips))


def read_apgcode(code: str) -> Cells:
    """The cells that a code spells. Whether they do what its prefix says depends on the rule."""
    prefix, _, body = code.lower().partition("_")
    if not (APGCODE.fullmatch(code) and re.fullmatch("(?:y[0-9a-z]|[0-9a-xz])++", body)):
        raise BadInput("after its prefix an apgcode has digits and letters, as in xq4_153, and no final y")
    strips = re.sub("[wx]|y.", lambda short: _ZEROS[short[0]], body).split("z")
    width = max(map(len, strips))
    check_extent(width, _STRIP * (len(strips) - 1))
    columns = np.zeros((len(strips), 1, width), np.uint8)
    for row, strip in zip(columns, strips, strict=True):
        row[0, : len(strip)] = [int(digit, 32) for digit in strip]
    cells, _ = trimmed(np.concatenate(columns & _ROW_VALUES[:, np.newaxis] != 0))
    if prefix[1] == "s" and prefix[2:].lstrip("0") != str(cells.sum()).lstrip("0"):
        raise BadInput(f"its prefix promises {prefix[2:22]} cells, but it spells {cells.sum()}")
    return cells


def period_of(code: str) -> int:
    return 1 if code.startswith("xs") else int(code[2:].partition("_")[0])
