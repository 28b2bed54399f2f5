"""Which squares a recording shows, and when."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine import BadInput, World
from engine.bits.plane import Plane
from engine.bits.region import Region
from engine.world import MAX_SIDE
from game.record.options import Framing, Options
from game.record.ships import Flight, longest_flight
from game.record.takes import Shot, Take, shifted
from game.render.lens import Box, Lens

_MARGIN = 4  # squares around the action
_DEBRIS = 12  # more squares across, for what a held object passes
_SMALLEST = 16
_WIDEST = 8 * MAX_SIDE  # squares of an open world
_LONGEST_JOURNEY = 4  # times the cells' own size; beyond it they are followed
_MOST_PIXELS = 1000  # a side, before an open world's squares share them
_FOLLOW_SHOTS = 12  # between two aims; a ship wobbles from one generation to the next


@dataclass(frozen=True)
class Frame:
    """A window of squares whose corner moves in straight lines between key times."""

    size: tuple[int, int]
    times: NDArray[np.float64]
    corners: NDArray[np.float64]  # [x or y, key]
    pool: int = 1  # squares that share a pixel, each way; `size` counts such groups

    @classmethod
    def fixed(cls, box: Box) -> "Frame":
        return cls(box[2:], np.zeros(1), np.array([[box[0]], [box[1]]], float))

    def pooled(self) -> "Frame":
        """From far enough away to make a picture of a usual size."""
        pool = -(-max(self.size) // _MOST_PIXELS)
        width, height = (-(-side // pool) for side in self.size)
        return replace(self, size=(width, height), corners=self.corners / pool, pool=pool)

    def moved(self, dx: int, dy: int) -> "Frame":
        return replace(self, corners=self.corners + np.array([[dx], [dy]]) / self.pool)

    def lens(self, time: float, scale: int, top: int = 0) -> Lens:
        x, y = (round(float(np.interp(time, self.times, corners)) * scale) for corners in self.corners)
        return Lens(
            (0, top, self.size[0] * scale, self.size[1] * scale),
            scale if self.pool == 1 else 1 / self.pool,
            (x, y),
        )


def frame_for(options: Options, take: Take, world: World[Any], shots: Callable[[], Iterable[Shot]]) -> Frame:
    """`world` is that of the first shot."""
    framing, is_loop = options.framing, take.is_loop
    if any(take.drift):
        return _alongside(shots(), world, take)
    if world.edges == "open" and framing in ("world", "action"):
        return _over_the_plane(shots(), world, framing) or _following(shots(), world, is_loop)
    if framing == "world":
        return Frame.fixed((0, 0, world.width, world.height))
    if framing == "action":
        return _around_the_action(shots(), world)
    if framing == "follow":
        flight = None if is_loop else longest_flight(shots, options.held)
        return _holding(flight, shots(), world) if flight else _following(shots(), world, is_loop)
    assert isinstance(framing, tuple)
    x, y, width, height = framing
    right, bottom = (x + width, y + height) if world.edges == "bounded" else (width, height)
    across, down = _largest_frame(world)
    if right > across or bottom > down or (world.edges == "bounded" and min(x, y) < 0):
        raise BadInput(f"the crop {width} × {height} at ({x}, {y}) does not fit {across} × {down} squares")
    return Frame.fixed(framing)


def _largest_frame(world: World[Any]) -> tuple[int, int]:
    return (_WIDEST, _WIDEST) if world.edges == "open" else (world.width, world.height)


def _over_the_plane(shots: Iterable[Shot], world: World[Any], framing: Framing | Box) -> Frame | None:
    """All that ever lives in an open world, or ever changes; none if the cells go on a long journey."""
    first = world.field
    lived = changed = Region(0, 0, 0, 0)
    largest = 0
    for shot in shots:
        field = shot.snapshot.moment.world.field
        cells = field.extent()
        lived, largest = lived | cells, max(largest, cells.longer_side)
        if framing == "action":
            changed |= (field - first).extent() | (first - field).extent()
    if lived.longer_side > max(world.home.longer_side, _LONGEST_JOURNEY * largest):
        return None
    return _around(next(region for region in (changed, lived, world.home) if region.area), world)


def _around_the_action(shots: Iterable[Shot], world: World[Any]) -> Frame:
    """All that ever changes or, if nothing does, all that lives."""
    changed = world.field.blank()
    for shot in shots:
        changed.words |= shot.snapshot.moment.world.field.words ^ world.field.words
    (x, width), (y, height) = (changed if changed.count() else world.field).extents()
    return _around(Region(x, y, width, height), world)


def _around(region: Region, world: World[Any]) -> Frame:
    x, y, width, height = region
    size = _with_margin(world, width, height)
    return _kept_inside(
        Frame(size, np.zeros(1), np.array([[x - (size[0] - width) // 2], [y - (size[1] - height) // 2]])),
        world,
    )


def _alongside(shots: Iterable[Shot], world: World[Any], take: Take) -> Frame:
    """Moves evenly by the take's drift, so that a loop's ground ends as it began."""
    drift, time, seen = np.array(take.drift), 0.0, world.field
    for shot in shots:
        dx, dy = np.rint(-drift * time / take.seconds).astype(int).tolist()
        seen, time = seen | shifted(shot.snapshot.moment.world.field, dx, dy), time + shot.seconds
    starts, lengths = np.array(seen.extents()).T
    size = _around_a_ship(world, *lengths.tolist())
    corner = starts - (size - lengths) // 2
    return Frame(size, np.array([0, take.seconds]), np.array([corner, corner + drift], float).T)


def _holding(flight: Flight, shots: Iterable[Shot], world: World[Any]) -> Frame:
    keys: list[tuple[float, tuple[float, float]]] = []
    time, shown = 0.0, None
    for shot in shots:
        if (generation := shot.snapshot.moment.world.generation) != shown:
            keys.append((time, flight.middle_at(generation)))
        time, shown = time + shot.seconds, generation
    found = flight.sighting.object
    width, height = (side + _DEBRIS * (world.population > found.population) for side in found.envelope[2:])
    return _through(keys, _around_a_ship(world, width, height), world)


def _around_a_ship(world: World[Any], width: int, height: int) -> tuple[int, int]:
    return _with_margin(world, width + 2 * _MARGIN, height + 2 * _MARGIN)


def _through(keys: Iterable[tuple[float, Any]], size: tuple[int, int], world: World[Any]) -> Frame:
    """Each key is a time, and the frame's middle then."""
    times, middles = (np.array(column) for column in zip(*keys, strict=True))
    return _kept_inside(Frame(size, times, (middles - np.array(size) / 2).T), world)


def _following(shots: Iterable[Shot], world: World[Any], is_loop: bool) -> Frame:
    sides = np.array([world.width, world.height])
    keys: list[tuple[float, NDArray[np.float64]]] = []
    time, largest, middle = 0.0, np.zeros(2), sides / 2

    def aim_at(field: Plane) -> NDArray[np.float64]:
        if not field.count():
            return np.asarray(middle)
        starts, lengths = np.array(field.extents()).T
        np.maximum(largest, lengths, out=largest)
        way = starts + lengths / 2 - middle
        return np.asarray(middle + ((way + sides / 2) % sides - sides / 2 if field.grid.wraps else way))

    for number, shot in enumerate(shots):
        middle, last = aim_at(shot.snapshot.moment.world.field), time
        if number % _FOLLOW_SHOTS == 0:
            keys.append((time, middle))
        time += shot.seconds
    keys.append((time, aim_at(world.field)) if is_loop else (last, middle))
    return _through(keys, _around_a_ship(world, *map(int, largest)), world)


def _with_margin(world: World[Any], width: int, height: int) -> tuple[int, int]:
    across, down = _largest_frame(world)
    return min(across, max(_SMALLEST, width + 2 * _MARGIN)), min(down, max(_SMALLEST, height + 2 * _MARGIN))


def _kept_inside(frame: Frame, world: World[Any]) -> Frame:
    if world.edges != "bounded":
        return frame
    room = [[world.width - frame.size[0]], [world.height - frame.size[1]]]
    return Frame(frame.size, frame.times, np.clip(frame.corners, 0, room))
