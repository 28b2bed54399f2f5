"""The living pictures of the title screen."""

from collections.abc import Callable
from functools import cache
from typing import Any, Protocol

from engine.bits.plane import Plane
from engine.formats.sources import open_source
from game.board.playback import MOTION_SPEED, motion_seconds
from game.panels.board_view import add_board_view
from game.render.lens import Box, Lens
from game.render.snapshot import Moment, Snapshot, with_field
from game.render.theme import Look
from game.services.services import Services
from game.ui.page import Page


class Preview(Protocol):
    """A picture that moves by itself."""

    def update(self, seconds: float) -> None: ...
    def add(self, page: Page, box: Box, look: Look) -> None: ...


class Running:
    """A built-in opening that runs, and starts again before it can grow dull."""

    def __init__(self, name: str, speed: float, span: int, skip: int = 0, lasts: int = 2**31) -> None:
        """`span` squares fill a picture's height. `skip` and `lasts` are generations."""
        world = open_source(name).world()
        world.step(skip)
        self._first = self._moment = Moment(world)
        self._speed, self._span, self._last = speed, span, skip + lasts
        self._trails: tuple[Plane, ...] = ()
        self._waited = 0.0  # seconds

    def update(self, seconds: float) -> None:
        self._waited += seconds
        if self._waited * self._speed >= 1:
            world, self._waited = self._moment.world, self._waited % (1 / self._speed)
            self._trails = with_field(self._trails, world)
            self._moment = Moment(self._moment.after) if world.generation < self._last else self._first

    def add(self, page: Page, box: Box, look: Look, heart: Box | None = None, **fields: Any) -> None:
        """With `heart`, the span and the world's middle are in that part of the box."""
        world, (x, y, width, height) = self._moment.world, heart or box
        zoom = max(3, round(height / self._span))
        center = (
            world.width / 2 + (box[0] - x + (box[2] - width) / 2) / zoom,
            world.height / 2 + (box[1] - y + (box[3] - height) / 2) / zoom,
        )
        motion = self._waited / motion_seconds(self._speed) if self._speed <= MOTION_SPEED else 1
        snapshot = Snapshot(self._moment, self._trails, motion=motion if motion < 1 else None)
        add_board_view(page, Lens.endless(box, zoom, center), snapshot, look, **fields)


class WhenTuned:
    """A preview that appears once the kernels are ready, so that a first launch need not wait for it."""

    def __init__(self, services: Services, make: Callable[[], Preview]) -> None:
        self._services, self._make = services, cache(make)

    def update(self, seconds: float) -> None:
        if self._services.tuning.done.is_set():
            self._make().update(seconds)

    def add(self, page: Page, box: Box, look: Look) -> None:
        if self._services.tuning.done.is_set():
            self._make().add(page, box, look)
