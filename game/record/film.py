"""A take as pictures in one palette, all drawn by the window's renderer."""

import math
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple, TypeVar

import numpy as np
import pygame
from msgspec.structs import replace

from engine import BadInput, Piece
from game.record.captions import Captions
from game.record.framing import Frame, frame_for
from game.record.options import MAX_PICTURE_SIDE, Options
from game.record.palette import Matcher, choose_palette
from game.record.takes import MOST_FRAMES, OpeningTake, Shot, Take
from game.render import inks
from game.render.board import MOTION_ZOOM, draw_board, new_surface
from game.render.kernels.pixels import Bytes
from game.render.snapshot import Moment, Snapshot
from game.render.theme import Color

T = TypeVar("T")

_LARGEST_USUAL_SCALE = 40
_FRAMES_A_SQUARE = 4  # that the ground passes under a ship; with two it would not show which way
_SAMPLES = 8  # frames from which a palette is chosen
_CLOSE = 8  # pixels a square from which even the clean style has gaps
# The least distance between two shades. Among small cells, faint glow and old trails are most of a file
# and nobody sees them; around large ones, glow would show its steps.
_FAR_SPACING, _CLOSE_SPACING = 11, 3


class Picture(NamedTuple):
    """One frame of a film, and how long it stays."""

    colors: Bytes  # [y, x], places in the film's palette; each stands for `Film.blowup` pixels each way
    seconds: float


class Film:
    """A take with its framing, scale and palette."""

    usual_side = 640  # pixels, when no scale is given

    def __init__(self, take: Take, options: Options, pulse: Callable[[], object] = bool) -> None:
        """`pulse` is called throughout each look ahead at the take, and may raise to end it."""
        self.take, self.options, self.opening, self._pulse = take, options, take.opening, pulse
        self._first = self.opening.world()
        self._frame = self._choose_frame()
        self.scale = options.scale or min(
            _LARGEST_USUAL_SCALE, max(1, self.usual_side // max(self._frame.size))
        )
        width, height = (side * self.scale for side in self._frame.size)
        check_picture_size(width, height)
        self._captions = Captions(options, width, take.slow_motion, self._first)
        self.size = width, height + self._captions.top + self._captions.bottom
        self._look, self._is_close = options.look, self.scale >= _CLOSE
        if options.style == "clean" and self._is_close:
            self._look = replace(self._look, grid=True, details=True)
        if self._look.details and not self._details_loop():
            self._look = replace(self._look, details=False)
        # With nothing but flat cells to show, all the work is done on cells, which are fewer than pixels.
        self._is_flat = not (self._look.grid or options.overlays) and self.size == (width, height)
        self.blowup = self.scale if self._is_flat else 1

    @property
    def squares(self) -> int:
        """Of the worlds that it steps."""
        return self.opening.width * self.opening.height

    def _choose_frame(self) -> Frame:
        frame = frame_for(self.options, self.take, self._first, lambda: self._pulsing(self.take.shots()))
        return frame.pooled() if self._first.edges == "open" and not self.options.scale else frame

    def _pulsing(self, shots: Iterator[T]) -> Iterator[T]:
        for shot in shots:
            self._pulse()
            yield shot

    def _details_loop(self) -> bool:
        """Pocket's cells can repeat while their headings do not; compasses would then give the seam away."""
        if not (isinstance(self.take, OpeningTake) and self.take.is_loop and self._first.state_keys):
            return True
        last = self._first.copy()
        last.step(self.take.generations)
        (x, width), (y, height) = self._first.field.extents()
        dx, dy = self.take.drift
        return Piece.cut(self._first, x, y, width, height) == Piece.cut(last, x + dx, y + dy, width, height)

    def shots(self) -> Iterator[tuple[Shot, float]]:
        """Each with the time at which it starts."""
        time, arcade = 0.0, self.options.style == "arcade"
        glide = _FRAMES_A_SQUARE * max(map(abs, self.take.drift)) / self.take.seconds * self._look.grid
        for shot in self.take.shots(trails=arcade, motion=arcade and self.scale >= MOTION_ZOOM):
            parts = max(1, min(math.ceil(shot.seconds * glide - 1e-6), int(shot.seconds * MOST_FRAMES)))
            for _ in range(parts):
                yield Shot(shot.snapshot, shot.seconds / parts), time
                time += shot.seconds / parts

    def draw(self, snapshot: Snapshot, time: float) -> pygame.Surface:
        surface = new_surface(self.size)
        lens = self._frame.lens(time, self.scale, self._captions.top)
        draw_board(surface, lens, replace(snapshot, overlays=self.options.overlays), self._look)
        self._captions.draw(surface, snapshot, inks.look_for(snapshot, self._look, lens).spotlight)
        return surface

    def pictures(self) -> Iterator[Picture]:
        return (Picture(self.colors(shot.snapshot, time), shot.seconds) for shot, time in self.shots())

    def colors(self, snapshot: Snapshot, time: float) -> Bytes:
        """As in a `Picture`."""
        if not self._is_flat:
            return self._matcher.places(self.draw(snapshot, time))
        lens = self._frame.lens(time, 1)
        places = self._places[inks.look_for(snapshot, self._look, lens).spotlight]
        return places.take(inks.snapshot_inks(snapshot, self._look, lens))

    @cached_property
    def _matcher(self) -> Matcher:
        return Matcher(self.palette)

    @cached_property
    def _cell_colors(self) -> dict[float, dict[int, Color]]:
        """By spotlight and ink, only those that can occur: fewer colors make shorter codes."""
        names, lens = set(inks.MARK_COLORS), self._frame.lens(0, 1)
        spotlights = {0, inks.spotlight_over(min(lens.area[2:]) / lens.zoom) * self._look.color_view}
        if isinstance(self.take, OpeningTake) and not self.take.slow_motion:
            names = {mark.color for mark in self._first.legend}
            spotlights = {inks.look_for(Snapshot(Moment(self._first)), self._look, lens).spotlight}
        marks = [n for n, name in enumerate(inks.MARK_COLORS) if name in names and self._look.color_view]
        used = [inks.EMPTY, inks.ALIVE]
        used += [first + n for first in (inks.MARKED_ALIVE, inks.MARKED_EMPTY) for n in marks]
        return {lit: {ink: inks.palette(self.options.theme, lit)[ink] for ink in used} for lit in spotlights}

    @cached_property
    def _places(self) -> dict[float, Bytes]:
        """By spotlight, each ink's place in the palette."""
        places = {lit: np.zeros(inks.INKS, np.uint8) for lit in self._cell_colors}
        for lit, colors in self._cell_colors.items():
            places[lit][list(colors)] = [self.palette.index(color) for color in colors.values()]
        return places

    @cached_property
    def palette(self) -> list[Color]:
        exact = list(dict.fromkeys(color for lit in self._cell_colors.values() for color in lit.values()))
        if self._is_flat:
            return exact
        exact.append(self.options.theme["text"])
        spacing = _CLOSE_SPACING if self._is_close else _FAR_SPACING
        return choose_palette(list(dict.fromkeys(exact)), self._samples(), spacing)

    def _samples(self) -> Iterator[pygame.Surface]:
        due = 0.0
        for shot, time in self._pulsing(self.shots()):
            if time + shot.seconds > due:
                yield self.draw(shot.snapshot, time)
                due = time + shot.seconds + self.take.seconds / (_SAMPLES + 0.5)


def check_picture_size(width: int, height: int) -> None:
    if max(width, height) > MAX_PICTURE_SIDE:
        raise BadInput(
            f"the picture would be {width} × {height}, over the limit of {MAX_PICTURE_SIDE} pixels a side"
        )
