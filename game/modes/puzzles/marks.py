"""What is drawn over a puzzle's board: its goal, where one may move, and where a miss happened."""

import math
from collections.abc import Collection
from typing import NamedTuple

from engine.evidence import Square
from game.modes.puzzles.judge import Mark
from game.modes.puzzles.puzzle import MOST_STARS, Puzzle
from game.render.lens import Box, Lens
from game.render.shapes import stroked, turned
from game.ui.icons import ICONS
from game.ui.page import Page, centered
from game.ui.widgets import Icon


def _circle(radius: int, width: int, style: str = "") -> str:
    return f'<circle r="{radius}" fill="none" stroke="#fff" stroke-width="{width}" {style}/>'


def _around(drawing: str, times: int) -> str:
    return "".join(turned(drawing, 360 * n / times) for n in range(times))


def _star() -> str:
    corners = ((21 if n % 2 else 44, math.pi * n / 5) for n in range(10))
    points = "L".join(f"{r * math.sin(angle):.1f} {4 - r * math.cos(angle):.1f}" for r, angle in corners)
    return f'<path d="M{points}Z" stroke="#fff" stroke-width="7" stroke-linejoin="round"/>'


STAR = _star()
DISC = '<circle r="50"/>'
DOTTED_SQUARE = _around("".join(f'<circle cx="{x}" cy="-39" r="3.6"/>' for x in (-36, -18, 0, 18)), 4)
DOTTED_RING = _around('<circle cy="-46" r="3.4"/>', 16)
RING = _circle(44, 7)
POINTER = '<path d="M-34 -42L36 2L8 10L24 36L10 44L-6 18L-28 38Z"/>'
FRAME = '<rect x="-45" y="-45" width="90" height="90" rx="16" fill="none" stroke="#fff" stroke-width="5"/>'
BULB = stroked("M-12 18C-12 4 -26 0 -26 -16A26 26 0 0 1 26 -16C26 0 12 4 12 18ZM-9 35H9", 9)

_BRACKETS = _around(stroked("M-46 -24V-46H-24", 6), 4)
_TARGET = _circle(28, 8) + _around(stroked("M0 -22V-41", 8), 4) + '<circle r="8"/>'
_MINE = '<circle r="23"/>' + _around(stroked("M0 0V-35", 9), 8)
_JAWS = '<path d="M0 0L36 -24A43 43 0 1 0 36 24Z"/>'
_HEART = '<path d="M0 40C-70 -8 -30 -62 0 -22C30 -62 70 -8 0 40Z"/>'
_NEST = _circle(40, 11) + _circle(19, 11)


class Sign(NamedTuple):
    """How one kind of goal is drawn and named."""

    drawing: str
    color: str
    words: str
    is_badge: bool = True  # it sits on the corner of a cell, which it must not hide


SIGNS = {
    "reach": Sign(_TARGET, "cyan", "Target: a cell must get here", False),
    "fill": Sign(_TARGET, "cyan", "Target: must hold a cell at the end", False),
    "release": Sign(_TARGET, "cyan", "Target: a cell must be released here", False),
    "avoid": Sign(_MINE, "coral", "Mine: no cell may touch it", False),
    "keep": Sign(_HEART, "cyan", "Must stay alive, right here"),
    "gather": Sign(ICONS["home"], "cyan", "Must be the only one left"),
    "swallow": Sign(_JAWS, "cyan", "Must be swallowed"),
    "nest": Sign(_NEST, "cyan", "Must hold a nest {count} deep"),
    "pivot": Sign(ICONS["rotate"], "amber", "Must turn"),
    "silence": Sign(ICONS["pause"], "cyan", "Must never turn"),
}


def layers(depth: int) -> str:
    """A frame within a frame for each level of a nest, in a box two squares wide."""
    halves = [27 + 4.5 * level for level in range(min(depth, 5))]
    frames = (f'<rect x="{-h}" y="{-h}" width="{2 * h}" height="{2 * h}" rx="{h - 21}"/>' for h in halves)
    return f'<g fill="none" stroke="#fff" stroke-width="2.4">{"".join(frames)}</g>'


def square_box(lens: Lens, square: Square, size: float = 1, dx: float = 0, dy: float = 0) -> Box:
    """A box `size` squares wide around a square, moved by parts of a square."""
    x, y = (
        lens.area[axis] - lens.origin[axis] + round((square[axis] + 0.5 + shift - size / 2) * lens.zoom)
        for axis, shift in enumerate((dx, dy))
    )
    return x, y, round(size * lens.zoom), round(size * lens.zoom)


def add_goal_marks(page: Page, lens: Lens, puzzle: Puzzle, met: Collection[Mark] = ()) -> None:
    for kind, squares in puzzle.goals.items():
        sign = SIGNS[kind]
        for square in squares:
            color = "life" if (kind, square) in met else sign.color
            if sign.is_badge:
                page.add(Icon, square_box(lens, square, 1.16), drawing=_BRACKETS, color=color)
                page.add(Icon, square_box(lens, square, 0.52, 0.44, -0.44), drawing=DISC, color=color)
                box = square_box(lens, square, 0.38, 0.44, -0.44)
                page.add(Icon, box, drawing=sign.drawing, color="background")
            else:
                page.add(Icon, square_box(lens, square, 0.72), drawing=_circle(39, 22), color="field")
                page.add(Icon, square_box(lens, square), drawing=sign.drawing, color=color)


def add_stars(page: Page, box: Box, won: int, newest: float = 1) -> None:
    """`newest` is the size of the last star won, which pops in."""
    side = min(box[3], box[2] // MOST_STARS)
    x, y, _, _ = centered(box, side * MOST_STARS, side)
    for n in range(MOST_STARS):
        size = round(side * 0.92 * (newest if n == won - 1 else 1))
        place = centered((x + n * side, y, side, side), size, size)
        page.add(Icon, place, drawing=STAR, color="gold" if n < won else "outline")
