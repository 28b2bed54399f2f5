"""What all pattern formats have in common."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from engine.errors import BadInput, TooLarge
from engine.formats.run_comments import Run
from engine.opening import Opening
from engine.rules import LifeRule
from engine.world import DEFAULT_SIDE, MAX_SIDE, MIN_SIDE, Cells, Edges

_ROOM = 64  # squares around a pattern that names no world of its own
_LONGEST_NOTE = 1000  # bytes of a header or a comment that are read
_COMMENTS = re.compile(rb"\n*\s*(?:#.*\s*)*+")
_OTHER_WORLDS = {
    r"t[,\d]+[-+][-+,\d]+": "a shifted torus",
    r"k[-+*,\d]+": "a Klein bottle",
    r"c[,\d]+": "a cross-surface",
    r"s[,\d]+": "a sphere",
}

WORD = rb"[A-Za-z][ac-np-wyz]|[\x80-\xff]{4}"  # two letters that no format's cells spell

Bytes = NDArray[np.uint8]


@dataclass(frozen=True)
class Bounds:
    """The world that a pattern names."""

    width: int
    height: int
    edges: Edges


@dataclass(frozen=True, eq=False)
class Pattern:
    """The cells of a pattern file, and whatever else it says."""

    cells: Cells
    rule: LifeRule | None = None
    bounds: Bounds | None = None
    position: tuple[int, int] | None = None  # of the corner, from the middle of `bounds`
    generation: int = 0
    title: str = ""
    run: Run | None = None
    end: int = 0  # where in its text it ends
    remark: str = ""  # see `Opening.remark`

    def opening(self) -> Opening:
        rows, columns = self.cells.shape
        is_endless = not (self.bounds or (self.rule and 0 in self.rule.birth))
        world = self.bounds or Bounds(_roomy(columns), _roomy(rows), "open" if is_endless else "toroidal")
        if columns > world.width or rows > world.height:
            raise BadInput(
                f"the pattern is {columns} × {rows},"
                f" larger than its own world of {world.width} × {world.height}"
            )
        at = None
        if self.bounds and self.position and self.cells.any():
            at = world.width // 2 + self.position[0], world.height // 2 + self.position[1]
        opening = Opening(
            "life",
            {"life": str(self.rule)} if self.rule else {},
            world.width,
            world.height,
            world.edges,
            cells=self.cells,
            at=at,
            generation=self.generation,
            title=self.title,
            remark=self.remark,
            names_its_edges=bool(self.bounds),
        )
        opening.check_fit()
        return self.run.applied(opening) if self.run else opening


def _roomy(side: int) -> int:
    return DEFAULT_SIDE if side <= _ROOM else min(side + 2 * _ROOM, MAX_SIDE)


def read_rule(text: str) -> tuple[LifeRule, Bounds | None]:
    """A rule as pattern files give it, with the world that its suffix names."""
    name, colon, suffix = "".join(text.split()).partition(":")
    rule = LifeRule(re.sub(r"(?i)(?<=.)(history|super)$", "", name) or "Life")
    if not colon:
        return rule, None
    match = re.fullmatch(r"([tp])(\d{1,12})(?:,(\d{1,12}))?", suffix.lower(), re.ASCII)
    if not match:
        shapes = (name for form, name in _OTHER_WORLDS.items() if re.fullmatch(form, suffix.lower()))
        shape = next(shapes, "not understood")
        raise BadInput(f"the world {':' + suffix[:40]!r} is {shape}; only :Tw,h and :Pw,h can be run")
    width, height = int(match[2]), int(match[3] or match[2])
    if not (width and height):
        raise BadInput(f"the world ':{suffix}' is infinite in one direction; only finite worlds can be run")
    if not MIN_SIDE <= min(width, height) <= max(width, height) <= MAX_SIDE:
        raise BadInput(
            f"the world ':{suffix}' is {width} × {height}; a side is from {MIN_SIDE} to {MAX_SIDE}"
        )
    return rule, Bounds(width, height, "toroidal" if match[1] == "t" else "bounded")


def check_extent(width: int, height: int) -> None:
    if max(width, height) > MAX_SIDE:
        raise TooLarge(f"the pattern is larger than the limit of {MAX_SIDE} squares a side")


def check_size_in(read: Callable[[], object]) -> None:
    """Read a piece of a text, only to refuse early what is too large."""
    try:
        read()
    except TooLarge:
        raise
    except BadInput:
        return  # which the piece's end may have caused


@dataclass(frozen=True)
class Line:
    """The rest of a line from some place in a file. It prints as its number, which is counted only then."""

    data: bytes
    start: int

    def __str__(self) -> str:
        number = self.data.count(b"\n", 0, self.start) + 1
        return f"line {number}"

    @property
    def head(self) -> bytes:
        return self.data[self.start : self.start + _LONGEST_NOTE].partition(b"\n")[0]

    @property
    def text(self) -> str:
        return self.head.decode(errors="replace").strip()

    @property
    def letter(self) -> str:
        return self.head.decode(errors="replace")[:1]


def first_line(data: bytes, start: int = 0) -> Line:
    """The first line that is neither blank nor a `#` comment."""
    comments = _COMMENTS.match(data, start)
    return Line(data, comments.end() if comments else start)


def lines_starting(form: bytes, data: bytes, start: int = 0, stop: int | None = None) -> Iterator[Line]:
    """The comments of some form. Its first letter is sought first, which is many times faster."""
    first, last = data.find(form[:1], start, stop), data.rfind(form[:1], start, stop)
    span = data.rfind(b"\n", 0, max(first, 0)) + 1, last + _LONGEST_NOTE if first >= 0 else 0
    for match in re.compile(rb"(?m)^[ \t]*+(%b)" % form).finditer(data, *span):
        if match.start(1) <= last:
            yield Line(data, match.start(1))


def has_words(line: bytes) -> bool:
    """Whether a line holds several words before any `!`, and so is not just cells."""
    sentence = line.partition(b"!")[0].strip()
    return b" " in sentence and bool(re.search(rb"%b|(?<!\S)[A-Z]{3,}(?!\S)" % WORD, sentence))


def one_line(text: str) -> str:
    """Text that cannot break out of a comment."""
    return " ".join("".join(letter if letter.isprintable() else " " for letter in text).split())
