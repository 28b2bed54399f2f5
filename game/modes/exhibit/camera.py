"""The show's camera, which a visit takes over just where it is."""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine import World
from engine.evidence import Square
from engine.opening import View
from game.board.playback import Playback
from game.render.camera import Camera
from game.render.lens import Box, Lens, Point, snapped
from game.render.stage import Subject

_CLOSEST, _CLOSEST_FOLLOWING = 5, 14  # squares across the shorter side
_ROOM = 1.3  # the view over the cells that it follows
_TOO_FAR = 1.6  # times closer that it could be before it moves in
_LAG = 0.8  # seconds; it aims as far ahead, and so keeps up with a ship
_LOOK_EVERY = 0.125  # seconds
_SQUARES_A_LOOK = 2**21
_SPREAD = 0.75  # of a torus; cells that cover more have no middle
_GLIDE = 0.35  # seconds

Pose = NDArray[np.float64]  # the center's x and y, and squares a pixel


class CameraPlan(NamedTuple):
    """What a scene asks of the camera."""

    begin: View
    end: View
    seconds: float
    follows: bool
    is_symmetric: bool
    repeats: bool


class SceneCamera(Camera):
    """A camera that drifts as planned or follows the cells, until it is told to hold still."""

    def __init__(self, playback: Playback, shot: CameraPlan) -> None:
        super().__init__()
        self._playback, self._shot = playback, shot
        self._seconds = self._looked_at = 0.0
        self._home: Pose | None = None  # where it holds still
        self._cut()

    def show(self, world: Subject, view: View | None = None) -> None:
        """Another world has taken the scene's place."""
        self._shot = self._shot._replace(begin=view or View(), end=View(), follows=True, is_symmetric=False)
        self._home = None
        self._cut()

    def lens_for(self, box: Box, world: Subject) -> Lens:
        if box != self._box:
            self._box = box
            self._cut()
        return self.lens

    @property
    def lens(self) -> Lens:
        world, (x, y, scale) = self._playback.world, self._pose.tolist()
        zoom = round(1 / scale, 6)
        if world.edges == "open" or (world.edges == "toroidal" and self._shot.repeats and zoom >= 1):
            return Lens.endless(self._box, zoom, (x, y))
        return Lens.on(self._box, (world.width, world.height), world.edges == "toroidal", zoom, (x, y))

    @property
    def center(self) -> Point:
        return float(self._pose[0]), float(self._pose[1])

    def hold_still(self) -> None:
        """Where it is, unless it has a place already."""
        if self._home is None:
            self._home = self._aim = self._halfway = self._pose

    def glide_to(self, center: Point, span: float | None = None) -> None:
        scale = min(self._aim[2], 1 / self._zoom_for(span)) if span else self._aim[2]
        self._aim = np.array([*self._nearest(center), scale])

    def glide_back(self) -> None:
        self._aim = self._aim if self._home is None else self._home

    def reveal(self, square: Square) -> None:
        room = np.maximum(0, np.array(self._box[2:]) * self._aim[2] / 2 - 2.5)
        place = self._nearest((square[0] + 0.5, square[1] + 0.5))
        self._aim = np.append(np.clip(self._aim[:2], place - room, place + room), self._aim[2])

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        if self._home is None and not self._shot.follows:
            self._pose = self._drifted()
            return
        if self._home is None and self._seconds - self._looked_at >= _LOOK_EVERY:
            self._looked_at, self._aim = self._seconds, self._on_the_cells(_LAG)
        # Two easings in a row, so that a new aim causes no jerk.
        part = 1 - math.exp(-2 * seconds / (_LAG if self._home is None else _GLIDE))
        self._halfway = self._halfway + (self._aim - self._halfway) * part
        self._pose = self._pose + (self._halfway - self._pose) * part

    def _cut(self) -> None:
        self._pose = self._aim = self._drifted()
        if self._shot.follows:
            self._aim = np.append(self._pose[:2], 0)
            self._pose = self._aim = self._on_the_cells(0)
        self._halfway = self._pose
        self._home = None if self._home is None else self._pose

    def _drifted(self) -> Pose:
        begin, end, seconds, *_ = self._shot
        start = np.array(begin.center or self._playback.world.home.middle)
        near, far = self._zoom_for(begin.span), self._zoom_for(end.span or begin.span)
        part = (1 - math.cos(math.pi * min(1, self._seconds / seconds))) / 2
        center = start + (np.array(end.center or start) - start) * part
        return np.append(center, 1 / (near * (far / near) ** part))

    def _on_the_cells(self, lead: float) -> Pose:
        playback, shot, world = self._playback, self._shot, self._playback.world
        steps = lead * playback.clock.speed * (not playback.slow_motion)
        ahead = world.copy()
        ahead.step_as_far_as_possible(min(round(steps), _SQUARES_A_LOOK // world.squares_stored))
        if not ahead.population:
            return self._aim if self._aim[2] else self._drifted()
        corner, size = self._box_of(ahead)
        center, now = self._nearest(corner + size / 2), self._box_of(world)
        if world.edges == "toroidal":
            center = np.where(size > _SPREAD * np.array(world.home[2:]), self._aim[:2], center)
        needed = np.maximum(size, now[1]) + abs(center - self._nearest(now[0] + now[1] / 2))
        closest = self._zoom_for(shot.begin.span or _CLOSEST_FOLLOWING)
        zoom = min(closest, snapped(float(min(np.maximum(1, self._box[2:]) / needed)) / _ROOM))
        if world.edges != "open" or shot.end.span:
            zoom = max(zoom, self._zoom_for(shot.end.span))
        is_good = 1 - 1e-6 <= zoom * self._aim[2] < _TOO_FAR
        return np.append(center, self._aim[2] if is_good else 1 / zoom)

    def _box_of(self, world: World[Any]) -> tuple[Pose, Pose]:
        """The corner and the size of the cells. That of a symmetric world stays on its axis."""
        if self._shot.is_symmetric and world.edges != "open":
            x, y, width, height = world.field.extent()
            corner = np.minimum((x, y), (world.width - x - width, world.height - y - height))
            return corner, np.array(world.home[2:]) - 2 * corner
        corner, size = np.array(world.field.extents(), float).T
        return corner, size

    def _nearest(self, point: Point | Pose) -> Pose:
        """Of a point's images on a torus, the one nearest to the aim."""
        world, place = self._playback.world, np.array(point, float)
        sides = np.array(world.home[2:])
        if world.edges == "toroidal":
            place += np.round((self._aim[:2] - place) / sides) * sides
        return place

    def _zoom_for(self, span: float | None) -> float:
        """With no span, for the whole world."""
        world, (width, height) = self._playback.world, (max(1, side) for side in self._box[2:])
        whole = min(width / world.width, height / world.height)
        return snapped(min(width, height) / max(span, _CLOSEST) if span else whole)
