"""One camera over two worlds, whose sizes and edges may differ."""

import pygame
from msgspec.structs import replace

from engine.evidence import Square
from engine.opening import View
from game.board.board import Board
from game.render.camera import Camera
from game.render.lens import Box, Lens, Point
from game.render.stage import Stage, Subject


class SideCamera(Camera):
    """A side's way to the shared camera, which looks at a stage that has room for both worlds."""

    def __init__(self, shared: Camera, side: Board, other: Board) -> None:
        self._shared, self._side, self._other = shared, side, other
        self.panes: tuple[Box, Box] = (0, 0, 1, 1), (0, 0, 1, 1)  # its own, and the other's

    @property
    def _stage(self) -> Stage:
        return Stage.of(self._side.world, self._other.world)

    @property
    def _shift(self) -> Square:
        return self._stage.shift_from(self._side.world)

    def show(self, world: Subject, view: View | None = None) -> None:
        self._shared.show(self._stage, _shifted(view or View(), *self._shift))

    def lens_for(self, box: Box, world: Subject) -> Lens:
        self._shared.lens_for((0, 0, *box[2:]), self._stage)
        return self.lens

    @property
    def lens(self) -> Lens:
        lens = self._stage.lens_on(self._side.world, self._shared.lens)
        x, y, width, height = lens.area
        return replace(lens, area=(x + self.panes[0][0], y + self.panes[0][1], width, height))

    @property
    def reach(self) -> Box:
        return self.lens.area

    @property
    def view(self) -> View:
        return _shifted(self._shared.view, -self._shift[0], -self._shift[1])

    @property
    def is_following(self) -> bool:
        return self._shared.is_following

    @property
    def is_moving(self) -> bool:
        return self._shared.is_moving

    def update(self, seconds: float) -> None:
        """The pair moves the shared camera, once for both."""

    def fit(self) -> None:
        self._shared.fit()

    def pan(self, dx: float, dy: float) -> None:
        self._shared.pan(dx, dy)

    def glide_to(self, center: Point, span: float | None = None) -> None:
        self._shared.glide_to((center[0] + self._shift[0], center[1] + self._shift[1]), span)

    def reveal(self, square: Square) -> None:
        self._shared.reveal((square[0] + self._shift[0], square[1] + self._shift[1]))

    def zoom_by(self, factor: float, pixel: Point | None = None) -> None:
        self._shared.zoom_by(factor, pixel and self._in_a_pane(pixel))

    def pinch(self, factor: float, pixel: Point) -> None:
        self._shared.pinch(factor, self._in_a_pane(pixel))

    def _in_a_pane(self, pixel: Point) -> Point:
        """From the corner of whichever pane it lies in."""
        x, y, _, _ = self.panes[pygame.Rect(self.panes[1]).collidepoint(pixel)]
        return pixel[0] - x, pixel[1] - y


def _shifted(view: View, dx: int, dy: int) -> View:
    return replace(view, center=view.center and (view.center[0] + dx, view.center[1] + dy))
