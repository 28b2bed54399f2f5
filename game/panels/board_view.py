"""The widget that shows a world."""

import math
import weakref
from itertools import product
from typing import Any

import pygame
from msgspec.structs import astuple

from engine.evidence import Evidence
from game.render.automata import artist_of
from game.render.board import draw_board
from game.render.kernels.pixels import echo
from game.render.lens import Box, Lens
from game.render.pen import Pen, pixels_of
from game.render.snapshot import Moment, Snapshot
from game.render.theme import Look
from game.ui.canvas import Canvas
from game.ui.page import Page, inset
from game.ui.pictures import Guarded
from game.ui.widgets import Veil

_CURSOR = (
    '<rect x="-56" y="-56" width="112" height="112" rx="20" fill="none" stroke="#fff" stroke-width="9"/>'
)
_REPEAT_OPACITY = 105  # out of 256


def add_board_view(
    page: Page, lens: Lens, snapshot: Snapshot, look: Look, box: Box | None = None, **fields: Any
) -> None:
    """The world repeats to fill `box`. The caller keeps the snapshot's moment until the frame is drawn."""
    moment, *rest = astuple(snapshot)
    page.add(
        BoardView,
        box or lens.area,
        lens=lens,
        moment=weakref.ref(moment),
        rest=tuple(rest),
        look=look,
        **fields,
    )


class BoardView(Guarded, frozen=True, kw_only=True):
    """A snapshot through a lens, with the cursor and the selection."""

    lens: Lens
    moment: weakref.ref[Moment]  # a widget outlives its frame, and must not make the next step copy the world
    rest: tuple[Any, ...]  # of the snapshot
    look: Look
    cursor: tuple[int, int] | None = None
    evidence: Evidence | None = None
    selection: Box | None = None
    shows_seam: bool = False  # where a torus joins its far side
    veil: int = 0  # out of 255; a fade is part of what the guard must see

    def draw(self, canvas: Canvas) -> None:
        whole, moment = self.reach.clip(canvas.surface.get_rect()), self.moment()
        assert moment
        if not (area := whole.clip(self.lens.area)):
            return
        snapshot, (x, y, _, _) = Snapshot(moment, *self.rest), self.lens.area
        origin = self.lens.origin[0] + area.x - x, self.lens.origin[1] + area.y - y
        lens = Lens((area.x, area.y, area.width, area.height), self.lens.zoom, origin)
        draw_board(canvas.surface, lens, snapshot, self.look)
        if area != whole:
            _repeat(canvas, area, whole)
        if self.veil:
            Veil(box=self.box, opacity=self.veil).draw(canvas)
        if self.guard:
            self.guard.filter(canvas.surface, (whole.x, whole.y, whole.width, whole.height))
        self._draw_pointers(Pen(canvas.surface, lens, self.look), snapshot)

    def _draw_pointers(self, pen: Pen, snapshot: Snapshot) -> None:
        field = snapshot.moment.world.field
        if self.shows_seam and field.grid.wraps and pen.gap:
            pen.seams(field)
        if self.evidence and pen.size >= 3:
            artist_of(snapshot.moment.world).draw_evidence(pen, snapshot, self.evidence)
        if self.selection:
            pen.box(pen.at(self.selection[:2], field), self.selection[2:], "text", 0.8)
        if self.cursor and pen.is_close:
            pen.draw(_CURSOR, pen.at(self.cursor, field), "text", 0.2)
        elif self.cursor:  # a single square is hard to find from afar
            pen.frame(pen.at(self.cursor, field), 0, "text")
            pen.frame(pen.at(self.cursor, field), max(3, round(12 / pen.lens.zoom)), "text", 0.5)


def _repeat(canvas: Canvas, area: pygame.Rect, whole: pygame.Rect) -> None:
    """Fill the rest of `whole` with faint copies of what is drawn in `area`."""
    left, top = (
        area[axis] - math.ceil((area[axis] - whole[axis]) / area[2 + axis]) * area[2 + axis]
        for axis in (0, 1)
    )
    ground = canvas.surface.map_rgb(canvas.color("field"))
    for corner in product(range(left, whole.right, area.width), range(top, whole.bottom, area.height)):
        if corner != area.topleft:
            place = whole.clip(corner, area.size)
            source = place.x + area.x - corner[0], place.y + area.y - corner[1]
            box = place.x, place.y, place.width, place.height
            echo(pixels_of(canvas.surface), box, source, ground, _REPEAT_OPACITY)
    canvas.ring(
        inset((area.x, area.y, area.width, area.height), -canvas.hairline), "outline", 0, canvas.hairline
    )
