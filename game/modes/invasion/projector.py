"""Running a round in real time, and showing it."""

from collections.abc import Callable
from typing import Any

import numpy as np

from engine.bits.plane import Plane
from game.modes.invasion.arena import VIEW, Place, Squares, around_base, as_cells, bounds, holds
from game.modes.invasion.effects import EFFECT_SECONDS
from game.modes.invasion.ink import FULL
from game.modes.invasion.round import Round
from game.modes.invasion.scene import Course, RoundSnapshot
from game.modes.invasion.ships import Ship
from game.render.board import draw_board
from game.render.lens import Box, Lens
from game.render.snapshot import Moment, with_field
from game.render.theme import Look
from game.ui.canvas import Canvas
from game.ui.pictures import Guarded

_TOO_CLOSE = around_base(9)  # wreckage within it is marked as a threat
_LONGEST_FRAME = 0.25  # seconds; a stall of the machine costs no life


class Projector:
    """The clock of a round, which steps it as time passes and makes its scenes."""

    def __init__(self, played: Round, before_step: Callable[[], object] = bool) -> None:
        self.round, self._before_step = played, before_step
        self._moment, self._owed = Moment(played.world.copy()), 0.0
        self._trails: tuple[Plane, ...] = ()

    @property
    def second(self) -> float:
        return self.round.seconds + self._owed

    @property
    def generation(self) -> float:
        """With the part of the next that has passed, so that marks glide."""
        return self.round.world.generation + self._owed * self.round.wave.speed - 0.5

    def update(self, seconds: float) -> None:
        self._owed += min(seconds, _LONGEST_FRAME)
        while self._owed >= 1 / self.round.wave.speed:
            self._owed -= 1 / self.round.wave.speed
            self._trails = with_field(self._trails, self.round.world)
            self._before_step()
            self.round.step()
            self._moment = Moment(self.round.world.copy())

    def scene(self, **pointers: Any) -> RoundSnapshot:
        played, world = self.round, self._moment.world
        cells = np.column_stack(world.field.squares())
        close = cells[holds(_TOO_CLOSE, cells)]
        hostile = [close, *(ship.squares(world.generation) for ship in played.flying)]
        return RoundSnapshot(
            self._moment,
            self._trails,
            hostile=self._plane(np.vstack(hostile)) & world.field,
            wet=self._plane(played.ink.wet),
            courses=tuple(map(self._course, played.ships)),
            events=tuple(
                event for event in played.events[-30:] if self.second - event.second < EFFECT_SECONDS
            ),
            second=self.second,
            lives=played.lives,
            ink=played.ink.left / FULL,
            **pointers,
        )

    def _plane(self, squares: Squares) -> Plane:
        return self._moment.world.place(as_cells(squares), 0, 0)

    def _course(self, ship: Ship) -> Course:
        now, (dx, dy) = self.generation, np.sign(ship.model.move).tolist()
        extent = bounds(ship.model.phases[0])
        side, to_go = max(extent.width, extent.height) + 5, ((ship.arrival or 0) - now) * ship.pace
        return Course(ship.middle(now), ship.nose(now), (dx, dy), side, ship.short_of_view(now), to_go)


def lens_on(box: Box, zoom: int = 0, offset: Place = (0, 0)) -> Lens:
    """The view in the middle of a box: all of it, or at a given zoom as much as fits."""
    zoom = zoom or max(1, min(box[2:]) // VIEW.width)
    width, height = (min(side, zoom * VIEW.width) for side in box[2:])
    area = box[0] + (box[2] - width) // 2, box[1] + (box[3] - height) // 2, width, height
    x, y = VIEW.middle
    return Lens.endless(area, zoom, (x + offset[0], y + offset[1]))


class ArenaView(Guarded, frozen=True, kw_only=True):
    """The widget that shows a scene."""

    lens: Lens
    scene: RoundSnapshot
    look: Look

    def draw(self, canvas: Canvas) -> None:
        if not canvas.surface.get_rect().contains(self.box):
            return
        draw_board(canvas.surface, self.lens, self.scene, self.look)
        if self.guard:
            self.guard.filter(canvas.surface, self.box)
