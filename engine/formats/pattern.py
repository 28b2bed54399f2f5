"""What all pattern formats have in common."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from engine.errors import BadInput
from engine.opening import Opening
from engine.rules import LifeRule
from engine.world import DEFAULT_SIDE, MAX_SIDE, MIN_SIDE, Cells, Edges

_ROOM = 64  # squares around a pattern that names no world of its own


@dataclass(frozen=True)
class Bounds:
    width: int
    height: int
    edges: Edges


@dataclass(frozen=True, eq=False)
class Pattern:
    cells: Cells
    rule: LifeRule | None = None
    bounds: Bounds | None = None
    position: tuple[int, int] | None = None  # of the corner, from the middle of `bounds`
    generation: int = 0
    title: str = ""

    def opening(self) -> Opening:
        rows, columns = self.cells.shape
        roomy = (
            min(MAX_SIDE, max(DEFAULT_SIDE, side + 2 * _ROOM * (side > _ROOM))) for side in (columns, rows)
        )
        world = self.bounds or Bounds(next(roomy), next(roomy), "toroidal")
        if columns > world.width or rows > world.height:
            raise BadInput(
                f"the pattern is {columns} × {rows}, larger than its own world of {world.width} × {world.height}"
            )
        at = None
        if self.bounds and self.position:
            at = world.width // 2 + self.position[0], world.height // 2 + self.position[1]
        settings = {"life": str(self.rule)} if self.rule else {}
        shape = world.width, world.height, world.edges
        opening = Opening(
            "life", settings, *shape, cells=self.cells, at=at, generation=self.generation, title=self.title
        )
        opening.check_fit()
        return opening


def read_rule(text: str) -> tuple[LifeRule, Bounds | None]:
    """A rule as pattern files give it, with the world that its suffix names."""
    name, colon, suffix = "".join(text.split()).partition(":")
    rule = LifeRule("Life" if name.lower() in ("", "lifehistory") else name)
    if not colon:
        return rule, None
    match = re.fullmatch(r"([tp])(\d{1,12})(?:,(\d{1,12}))?", suffix.lower(), re.ASCII)
    if not match:
        shapes = {"t": "a shifted torus", "k": "a Klein bottle", "c": "a cross-surface", "s": "a sphere"}
        shape = (
            shapes.get(suffix[:1].lower())
            if re.fullmatch(r"[kcs][-+*,\d]+|t[,\d]+[-+][-+,\d]+", suffix.lower())
            else None
        )
        raise BadInput(
            f"the world {':' + suffix[:40]!r} is {shape or 'not understood'}; only :Tw,h and :Pw,h can be run"
        )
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
        raise BadInput(f"the pattern is larger than the limit of {MAX_SIDE} squares a side")


def lines(data: bytes) -> Iterator[tuple[int, re.Match[bytes]]]:
    """Each line that is not blank, from its first mark on, with its number. Nothing is copied."""
    number, previous = 1, 0
    for line in re.finditer(rb"\S.*", data):
        number += data.count(b"\n", previous, line.start())
        previous = line.end()
        yield number, line


def as_text(data: bytes) -> str:
    return data[:1000].decode(errors="replace").strip()


def one_line(text: str) -> str:
    """Text that cannot break out of a comment."""
    return " ".join("".join(letter if letter.isprintable() else " " for letter in text).split())
