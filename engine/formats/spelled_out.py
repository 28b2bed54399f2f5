"""The formats that spell out every cell: plaintext (.cells), Life 1.05 and Life 1.06."""

import io
import re
import warnings

import numpy as np

from engine.errors import BadInput, blaming
from engine.formats.pattern import Pattern, as_text, check_extent, lines, one_line, read_rule
from engine.world import Cells

Row = tuple[int, int, bytes]  # x, y and the letters

_LINES_AT_ONCE = 2**22  # bytes


def read_plaintext(data: bytes) -> Pattern:
    rows: list[Row] = []
    title, first, comments, indent = "", 0, 0, 0
    for number, line in lines(data):
        if line[0].startswith((b"!", b"#")):
            comments += 1
            if line[0].lower().startswith(b"!name:"):
                title = one_line(as_text(line[0][6:]))
            continue
        spaces = line.start() - data.rfind(b"\n", 0, line.start()) - 1
        if not rows:
            first, indent = number - comments, spaces
        with blaming(f"line {number}"):
            if spaces != indent:
                raise BadInput("the rows are indented differently; write '.' for a dead cell")
            rows.append((0, number - comments - first, _checked(line[0])))
            check_extent(0, rows[-1][1] + 1)
    if not rows:
        raise BadInput("it holds only comments, and no pattern")
    return Pattern(_drawn(rows), title=title)


def read_life_105(data: bytes) -> Pattern:
    rows: list[Row] = []
    rule, bounds, x, y = None, None, 0, 0
    for number, line in lines(data):
        with blaming(f"line {number}"):
            text = as_text(line[0])
            if text.upper().startswith("#P"):
                place = re.fullmatch(r"(?ai)#p\s*(-?\d{1,12})\s+(-?\d{1,12})|#p", text)
                if not place:
                    raise BadInput("a block should start like '#P -1 -1'")
                x, y = int(place[1] or 0), int(place[2] or 0)
            elif text.upper().startswith("#R "):
                rule, bounds = read_rule(text[3:])
            elif text.upper() == "#N":
                rule, bounds = read_rule("Life")
            elif not text.startswith("#"):
                rows.append((x, y, _checked(line[0])))
                check_extent(abs(x - rows[0][0]), abs(y - rows[0][1]))
                y += 1
    corner = (min(row[0] for row in rows), min(row[1] for row in rows)) if rows else None
    return Pattern(_drawn(rows), rule, bounds, corner)


def _checked(line: bytes) -> bytes:
    row = line.rstrip()
    check_extent(len(row), 0)
    if wrong := row.translate(None, b".Oo*"):
        raise BadInput(
            f"{as_text(wrong)[:1] or ' '!r} is not a cell; a row has '.' for dead and 'O' or '*' for alive"
        )
    return row


def _drawn(rows: list[Row]) -> Cells:
    left, top = min((x for x, _, _ in rows), default=0), min((y for _, y, _ in rows), default=0)
    width = max((x + len(row) for x, _, row in rows), default=0) - left
    height = max((y + 1 for _, y, _ in rows), default=0) - top
    check_extent(width, height)
    cells = np.zeros((height, width), np.bool_)
    for x, y, row in rows:
        cells[y - top, x - left : x - left + len(row)] |= np.frombuffer(row, np.uint8) != ord(".")
    return cells


def read_life_106(data: bytes) -> Pattern:
    pieces, start = [], 0
    low, high = np.full(2, np.inf), np.full(2, -np.inf)
    while start < len(data):  # piece by piece, so that a pattern too large is refused early
        stop = data.find(b"\n", start + _LINES_AT_ONCE) + 1 or len(data)
        pairs = _read_pairs(data, start, stop)
        if len(pairs):
            low, high = np.minimum(low, pairs.min(axis=0)), np.maximum(high, pairs.max(axis=0))
            check_extent(*(high - low + 1))
            pieces.append(pairs)
        start = stop
    cells = np.zeros((high - low + 1).astype(int)[::-1] if pieces else (0, 0), np.bool_)
    for pairs in pieces:
        xs, ys = (pairs - low.astype(int)).T
        cells[ys, xs] = True
    return Pattern(cells)


def _read_pairs(data: bytes, start: int, stop: int) -> np.ndarray:
    try:
        with warnings.catch_warnings(action="ignore"):  # of a piece that is all comments
            pairs = np.loadtxt(io.BytesIO(data[start:stop]), np.int32, ndmin=2, encoding="latin-1")
        if not pairs.size or pairs.shape[1] == 2:
            return pairs
    except ValueError:
        pass
    good = re.compile(rb"#.*|[-+]?\d{1,9}[ \t]+[-+]?\d{1,9}\s*(#.*)?")
    number = next((number for number, line in lines(data[start:stop]) if not good.fullmatch(line[0])), 1)
    number += data.count(b"\n", 0, start)
    raise BadInput(f"line {number}: a cell should be two whole numbers of at most nine digits, like '-1 4'")
