"""The formats that spell out every cell: plaintext (.cells), Life 1.05 and Life 1.06.

A file is walked twice, first to measure it and then to draw it, so one too large allocates nothing.
"""

import re
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from engine.bits.jit import inline, kernel
from engine.bits.machine import as_int
from engine.errors import BadInput, blaming
from engine.formats.pattern import Bytes, Line, Pattern, check_extent, lines_starting, one_line, read_rule
from engine.world import MAX_SIDE, Cells

Box = NDArray[np.int64]  # left, top, right, bottom
Corner = tuple[int, int]

ROW = rb"[ \t]*+[.Oo*X#]++[ \t]*+"

_FAR = 10**12  # no coordinate reaches it
_NEWLINE, _SPACE, _TAB, _DOS_END, _HASH, _BANG, _MINUS, _PLUS, _ZERO, _DOT = b"\n \t\x1a#!-+0."
_LETTER_CELLS, _HASH_CELLS = (np.isin(np.arange(256), list(cells)) for cells in (b".Oo*X", b".#"))
_LETTER_ROW = re.compile(rb"(?m)^[ \t]*+\.*+[Oo*X]")
_COMMENT_OR_ROW = re.compile(rb"(?m)^[ \t]*+#[.#]*+[ \t]*+[^.#\s].*+\s++(#++)[ \t]*+$")
_SOLID_ROW = re.compile(rb"(?m)^[ \t]*+([Oo*X]++)[ \t]*+$")
_DOTTED_ROW = re.compile(rb"(?m)^[ \t]*+([Oo*X]*+\.[.Oo*X]*+)[ \t]*+$")
_IS_P = np.isin(np.arange(256), list(b"Pp"))

_FINE, _TOO_LARGE, _NOT_A_CELL, _INDENTED, _NOT_A_BLOCK, _NOT_A_PAIR = range(6)
_CAUSES = {
    _NOT_A_CELL: "{!r} is not a cell; a row has '.' for dead and 'O' or '*' for alive",
    _INDENTED: "the rows are indented differently; write '.' for a dead cell",
    _NOT_A_BLOCK: "a block should start like '#P -1 -1'",
    _NOT_A_PAIR: "a cell should be two whole numbers of at most twelve digits, like '-1 4'",
}


def read_plaintext(data: bytes) -> Pattern:
    """`#` is a live cell in a drawing that has no other, and otherwise starts a comment."""
    is_cell = _LETTER_CELLS if b"#" not in data or _LETTER_ROW.search(data, 0, 2**20) else _HASH_CELLS
    if is_cell is _HASH_CELLS and (unclear := _COMMENT_OR_ROW.search(data, 0, 2**20)):
        raise BadInput(f"{Line(data, unclear.start(1))} may be a row or a comment; start comments with '!'")
    cells, corner = _drawn(data, _walk_rows, is_cell, False)
    _check_letters(data)
    if not corner:
        raise BadInput("it holds only comments, and no pattern")
    names = (line.text.partition(":")[2] for line in lines_starting(rb"!(?i:name:)", data))
    rule, bounds = None, None
    for line in lines_starting(rb"![ \t]*+(?i:rule)[ \t]*+[:=][ \t]*+[BbSs\d]*+/[BbSs\d]*+[ \t]*+$", data):
        with blaming(line):
            rule, bounds = read_rule(re.split("[:=]", line.text)[1])
    return Pattern(cells, rule, bounds, title=one_line(next(names, "")), end=len(data))


def _check_letters(data: bytes) -> None:
    """A line such as `***` or `XOXO` is no sure row of a drawing that is made with other letters."""
    if not (solid := list(_SOLID_ROW.finditer(data, 0, 2**20))):
        return
    drawing = b"".join(_DOTTED_ROW.findall(data, 0, 2**20)).translate(None, b".") or solid[0][1]
    letters = bytes(letter for letter in b"Oo*X" if letter in drawing)
    for row in solid:
        if row[1].translate(None, letters):
            line = Line(data, row.start(1))
            raise BadInput(f"{line}: {line.text[:40]!r} may be a row or not; use one letter for live cells")


def read_life_105(data: bytes) -> Pattern:
    return _with_its_rule(data, *_drawn(data, _walk_rows, _LETTER_CELLS, True))


def read_life_106(data: bytes) -> Pattern:
    return _with_its_rule(data, *_drawn(data, _walk_pairs))


def _with_its_rule(data: bytes, cells: Cells, corner: Corner | None) -> Pattern:
    rule, bounds = None, None
    for line in lines_starting(rb"#[Rr][ \t]|#[Nn][ \t]*$", data):
        with blaming(line):
            rule, bounds = read_rule(line.text[2:])  # a bare #N names none, which is Conway's
    return Pattern(cells, rule, bounds, corner, end=len(data))


def _drawn(
    data: bytes, walk: Callable[..., tuple[int, int]], *options: object
) -> tuple[Cells, Corner | None]:
    text, box = np.frombuffer(data, np.uint8), np.array([_FAR, _FAR, -_FAR, -_FAR])
    cells = np.zeros((0, 0), np.bool_)
    outcome, place = walk(text, box, cells, *options)
    left, top, right, bottom = box.tolist()
    if outcome != _FINE:
        with blaming(line := Line(data, place)):
            check_extent(right - left, bottom - top)
            raise BadInput(_CAUSES[outcome].format(line.letter))
    if left > right:
        return cells, None
    cells = np.zeros((bottom - top, right - left), np.bool_)
    walk(text, box, cells, *options)
    return cells, (left, top)


@kernel
def _walk_rows(text: Bytes, box: Box, cells: Cells, is_cell: Cells, in_blocks: bool) -> tuple[int, int]:
    """Grow `box` around the rows, and draw them unless `cells` is empty. Returns an outcome and its place."""
    x = y = line = as_int(0)
    indent = -1
    while line < len(text):
        start = end = _after_spaces(text, line)
        letter = _at(text, start)
        while is_cell[_at(text, end)] and end - start <= MAX_SIDE:
            end += 1
        is_row = end - start > MAX_SIDE or _at(text, _after_spaces(text, end)) == _NEWLINE
        if letter == _NEWLINE:
            y += indent >= 0  # in plaintext, a blank line below the first row is a row
        elif in_blocks and letter == _HASH and _IS_P[_at(text, start + 1)]:
            x, y, end = _pair(text, start + 2)
            if _at(text, _after_spaces(text, start + 2)) == _NEWLINE:
                x, y, end = 0, 0, start
            if end < 0:
                return _NOT_A_BLOCK, start
        elif (letter != _HASH or is_row) and (in_blocks or letter != _BANG):
            if not in_blocks and indent < 0:
                indent = start - line
            if not in_blocks and indent != start - line:
                return _INDENTED, start
            if not _grow(box, x, y, x + end - start):
                return _TOO_LARGE, start
            if not is_row:
                return _NOT_A_CELL, end
            for i in range(end - start if cells.size else 0):
                cells[y - box[1], x - box[0] + i] |= text[start + i] != _DOT
            y += 1
        line = _next_line(text, end)
    return _FINE, line


@kernel
def _walk_pairs(text: Bytes, box: Box, cells: Cells) -> tuple[int, int]:
    """As `_walk_rows`, for one cell a line."""
    line = as_int(0)
    while line < len(text):
        end = _after_spaces(text, line)
        if _at(text, end) != _NEWLINE and _at(text, end) != _HASH:
            x, y, end = _pair(text, end)
            if end < 0:
                return _NOT_A_PAIR, line
            if not _grow(box, x, y, x + 1):
                return _TOO_LARGE, line
            if cells.size:
                cells[y - box[1], x - box[0]] = True
        line = _next_line(text, end)
    return _FINE, line


@inline
def _grow(box: Box, x: int, y: int, right: int) -> bool:
    """Take in one row, and say whether the box still fits a world."""
    box[0], box[1], box[2], box[3] = min(box[0], x), min(box[1], y), max(box[2], right), max(box[3], y + 1)
    return bool(max(box[2] - box[0], box[3] - box[1]) <= MAX_SIDE)


@inline
def _pair(text: Bytes, place: int) -> tuple[int, int, int]:
    """Two numbers that end a line, and the place after them, which is -1 if there are no such two."""
    x, between = _number(text, _after_spaces(text, place))
    second = _after_spaces(text, between)
    y, end = _number(text, second)
    end = _after_spaces(text, end)
    ends_line = _at(text, end) == _NEWLINE or _at(text, end) == _HASH
    return x, y, end if ends_line and second > between and max(abs(x), abs(y)) < _FAR else -1


@inline
def _number(text: Bytes, place: int) -> tuple[int, int]:
    """A whole number, or `_FAR` for none, and the place after it."""
    sign = _at(text, place)
    first = place = place + (sign == _MINUS) + (sign == _PLUS)
    value = 0
    while 0 <= _at(text, place) - _ZERO <= 9:
        value, place = min(10 * value + _at(text, place) - _ZERO, _FAR), place + 1
    return _FAR if place == first else -value if sign == _MINUS else value, place


@inline
def _after_spaces(text: Bytes, place: int) -> int:
    while _at(text, place) == _SPACE or _at(text, place) == _TAB or _at(text, place) == _DOS_END:
        place += 1
    return place


@inline
def _next_line(text: Bytes, place: int) -> int:
    while _at(text, place) != _NEWLINE:
        place += 1
    return place + 1


@inline
def _at(text: Bytes, place: int) -> int:
    return as_int(text[np.uint64(place)]) if place < len(text) else _NEWLINE
