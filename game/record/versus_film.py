"""Two runs side by side in one picture, each under its name."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property
from typing import Any

import pygame
from msgspec.structs import replace

from engine import World
from engine.automata import AUTOMATA
from engine.errors import TooLarge
from game.board.contrast import contrast
from game.record.captions import Captions, write
from game.record.film import Film, check_picture_size
from game.record.framing import Frame, frame_for
from game.record.options import Options
from game.record.takes import Shot, Take
from game.record.versus_takes import TwoSnapshots, VersusReplay, VersusTake
from game.render import inks
from game.render.board import draw_board, new_surface
from game.render.difference import SIDE_COLORS, SIDE_NAMES, Difference, lit
from game.render.fonts import text_width
from game.render.snapshot import Moment, Snapshot
from game.render.stage import Stage
from game.render.theme import Color


def film_of(take: Take, options: Options, pulse: Callable[[], object] = bool) -> Film:
    is_of_two = isinstance(take, VersusTake | VersusReplay)
    return (VersusFilm if is_of_two else Film)(take, options, pulse)


class VersusFilm(Film):
    """Both sides through one frame, which lies on their stage."""

    take: VersusTake | VersusReplay
    usual_side = 480

    def __init__(self, take: Take, options: Options, pulse: Callable[[], object] = bool) -> None:
        super().__init__(take, options, pulse)
        self._is_lit = options.lights_differences and options.look.color_view
        self._is_flat, self.blowup, self._names = False, 1, contrast(*self.take.openings)
        width, height = self._pane = self._frame.size[0] * self.scale, self._frame.size[1] * self.scale
        self._letter = max(1, round(width / 260)) * 8
        self._gap, self._row, across = self._letter // 2, 5 * self._letter // 2, 2 * width + self._letter // 2
        self._above = Captions(
            replace(options, legend=False, rule=False), across, take.slow_motion, self._first
        )
        below = replace(options, title="", counter=False, legend=options.legend and not self._is_lit)
        self._below = [Captions(below, width, False, world) for world in self._stage.worlds]
        self._top = self._above.top + self._row
        self.size = across, self._top + height + max(captions.bottom for captions in self._below)
        check_picture_size(across, height)

    @property
    def squares(self) -> int:
        return sum(world.home.area for world in self._stage.worlds)

    @cached_property
    def _stage(self) -> Stage:
        return _stage_of(next(self.take.shots()).snapshot)

    def _choose_frame(self) -> Frame:
        """`follow` holds something on side A. Any other framing is of the cells of both."""
        if self.options.framing == "follow":
            return super()._choose_frame().moved(*self._stage.shift_from(self._first))

        def shots() -> Iterator[Shot]:
            for snapshot, seconds in self._pulsing(self.take.shots()):
                yield Shot(Snapshot(Moment(_all_cells(_stage_of(snapshot)))), seconds)

        frame = frame_for(self.options, self.take, _all_cells(self._stage), shots)
        return frame.pooled() if self._stage.edges == "open" and not self.options.scale else frame

    def _details_loop(self) -> bool:
        return not self.take.is_loop  # a cycle of the cells need not be one of both sides' headings

    def draw(self, snapshot: Snapshot, time: float) -> pygame.Surface:
        assert isinstance(snapshot, TwoSnapshots)
        surface, theme, stage = new_surface(self.size), self.options.theme, _stage_of(snapshot)
        surface.fill(theme["panel"])
        difference, (width, height) = Difference(*stage.worlds), self._pane
        surface.fill(theme["outline"], (width, self._above.top, self._gap, surface.height))
        is_lit = self._is_lit and snapshot.phase is None
        look, on_stage = (
            lit(self._look) if is_lit else self._look,
            self._frame.lens(time, self.scale, self._top),
        )
        for number, side in enumerate((snapshot, snapshot.other)):
            left, layers = number * (width + self._gap), difference.layers[number] if is_lit else None
            lens = stage.lens_on(side.moment.world, replace(on_stage, area=(left, *on_stage.area[1:])))
            side = replace(side, overlays=self.options.overlays, instead=layers)
            if min(lens.area[2:]):
                draw_board(surface, lens, side, look)
            self._draw_name(surface, number, left, difference.counts[number])
            below = surface.subsurface(left, self._top + height, width, self._below[number].bottom)
            self._below[number].draw(below, side, inks.look_for(side, look, on_stage).spotlight)
        self._above.draw(surface, snapshot, 0)
        return surface

    def _draw_name(self, surface: pygame.Surface, number: int, left: int, alone: int) -> None:
        """With the count of the cells that this side has alone."""
        size, theme, top, row = self._letter, self.options.theme, self._above.top, self._row
        color, count, right = theme[SIDE_COLORS[number]], f"+{alone}", left + self._pane[0] - self._gap
        start, end = left + self._gap + 3 * size // 2, right - text_width(count, "pixel", size)
        surface.fill(color, (left, top + row - size // 8, self._pane[0], size // 8))
        write(surface, SIDE_NAMES[number], size, color, (left + self._gap, top, size, row))
        if end - self._gap > start:
            write(surface, count, size, color, (end, top, right - end, row))
            room = start, top, end - self._gap - start, row
            write(surface, self._names[number], max(12, size), theme["text"], room, "body")

    @cached_property
    def _cell_colors(self) -> dict[float, dict[int, Color]]:
        if not self._is_lit:
            return super()._cell_colors
        marks = [inks.MARK_COLORS.index(name) for name in SIDE_COLORS]
        used = [
            inks.EMPTY,
            inks.ALIVE,
            *(first + n for first in (inks.MARKED_ALIVE, inks.MARKED_EMPTY) for n in marks),
        ]
        spotlight = lit(self._look).spotlight
        return {spotlight: {ink: inks.palette(self.options.theme, spotlight)[ink] for ink in used}}


def _stage_of(snapshot: Snapshot) -> Stage:
    assert isinstance(snapshot, TwoSnapshots)
    return Stage.of(snapshot.moment.world, snapshot.other.moment.world)


def _all_cells(stage: Stage) -> World[Any]:
    """A world that is only for framing."""
    both = AUTOMATA["life"](stage.width, stage.height, stage.edges)
    for world in stage.worlds:
        cells, (dx, dy) = world.field.extent(), stage.shift_from(world)
        with suppress(TooLarge):  # too far from the first side's to share a picture
            both.paint(world.field.to_array(cells), cells.x + dx, cells.y + dy)
    return both
