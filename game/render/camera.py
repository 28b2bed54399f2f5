"""Which part of a world is on screen, and how that changes."""

import math

from engine.bits.region import Region
from engine.opening import View
from engine.world import MAX_SIDE
from game.render.following import Follower
from game.render.lens import Box, Lens, Point, snapped
from game.render.stage import Subject

_FEWEST_SQUARES = 5  # across the board, at the closest
_MOST_SQUARES = 1.5 * MAX_SIDE  # across an open world's board, at the farthest
_EASING, _EASING_UNASKED = 14, 5  # per second


class Camera:
    """Where the player is looking, and the glide to where they asked to look.

    In an open world, to see the whole world is to follow its cells, until the player looks elsewhere.
    """

    def __init__(self) -> None:
        self._box: Box = (0, 0, 1, 1)
        self._size, self._wraps = (1, 1), True
        self.repeats = False  # a torus that is smaller than the box is shown again beyond its edges
        self._follower: Follower | None = None  # in an open world
        self._span: float | None = None  # squares across the shorter side; none for the whole world
        self._goal: Point = (0, 0)
        self._center: Point = (0, 0)
        self._zoom: float | None = None  # none when at rest

    def show(self, world: Subject, view: View | None = None) -> None:
        """Cut to a world."""
        view = view or View()
        self._size, self._wraps = (world.width, world.height), world.edges == "toroidal"
        self._span, self._zoom = view.span, None
        self._follower = Follower(world) if world.edges == "open" else None
        self._center = self._goal = view.center or self._whole.middle
        if self._follower and view.center:
            self._span = view.span or min(self._whole.width, self._whole.height)

    def lens_for(self, box: Box, world: Subject) -> Lens:
        if self._size != (world.width, world.height) or bool(self._follower) != (world.edges == "open"):
            self.show(world)
        self._box, self._wraps = box, world.edges == "toroidal"
        if self._follower and self.is_following:
            self._follow(self._follower, world)
        return self.lens

    def _follow(self, follower: Follower, world: Subject) -> None:
        before = self.lens
        if follower.reframes(world, Lens.endless(self._box, self._resting_zoom(), self._goal).region):
            self._zoom, self._goal = before.zoom, follower.frame.middle
        if follower.has_lost_sight(before.region):  # a glide cannot keep up
            self._zoom, self._center = None, self._goal

    @property
    def is_following(self) -> bool:
        return bool(self._follower and not self._span)

    def _take_over(self) -> None:
        if self.is_following:
            self._span = self._shorter_side / self._resting_zoom()

    @property
    def lens(self) -> Lens:
        if self._follower:
            return Lens.endless(self._box, self._zoom or self._resting_zoom(), self._center)
        return Lens.on(self._box, self._size, self._wraps, self._zoom or self._resting_zoom(), self._center)

    @property
    def reach(self) -> Box:
        """The pixels that show a square."""
        return self._box if self.repeats and self._wraps else self.lens.area

    def pick(self, pixel: Point) -> tuple[int, int]:
        """The square on show that is nearest to a pixel."""
        left, top, width, height = self.reach
        x, y = min(max(pixel[0], left), left + width - 1), min(max(pixel[1], top), top + height - 1)
        return self.lens.pick((x, y))

    @property
    def view(self) -> View:
        x, y = (
            round(float(goal if self._follower else goal % side), 2)
            for goal, side in zip(self._goal, self._size, strict=True)
        )
        center = x, y
        centered = self.is_following if self._follower else center == self._whole.middle
        span = self._span and math.floor(self._span * 1000 + 1e-6) / 1000  # down, or cells could lose a pixel
        return View(center=None if centered else center, span=span)

    @property
    def is_moving(self) -> bool:
        return self._zoom is not None

    def update(self, seconds: float) -> None:
        if self._zoom is None:
            return
        # Easing the reciprocal of the zoom along with the center keeps the point under the pointer still.
        easing = _EASING_UNASKED if self.is_following else _EASING
        part, goal = 1 - math.exp(-easing * seconds), self._resting_zoom()
        self._zoom = 1 / (1 / self._zoom + (1 / goal - 1 / self._zoom) * part)
        x, y = (now + (then - now) * part for now, then in zip(self._center, self._goal, strict=True))
        self._center = x, y
        if abs(self._zoom / goal - 1) < 0.004 and math.dist(self._center, self._goal) * goal < 1:
            self._zoom, self._center = None, self._goal

    def fit(self) -> None:
        self.glide_to(self._whole.middle)
        self._span = None
        if self._follower:
            self._follower.begin_anew()

    def glide_to(self, center: Point, span: float | None = None) -> None:
        """Look at a point, from no further away than `span`."""
        self._take_over()
        self._zoom = self._zoom or self._resting_zoom()
        if span and self._shorter_side / self._resting_zoom() > span:
            self._span = span
        x, y = (
            now + self._way(now, then, axis)
            for axis, (now, then) in enumerate(zip(self._center, center, strict=True))
        )
        self._goal = x, y

    def reveal(self, square: tuple[int, int]) -> None:
        """Move no more than it takes to have a square in view."""
        zoom, area = self._resting_zoom(), self.lens.area
        goal = list(self._goal)
        for axis in (0, 1):
            way = self._way(goal[axis], square[axis] + 0.5, axis)
            room = max(0, area[2 + axis] / zoom / 2 - 2.5)
            if self._follower or area[2 + axis] < self._size[axis] * zoom - 1:
                goal[axis] += way - min(max(way, -room), room)
        if tuple(goal) != self._goal:
            self.glide_to((goal[0], goal[1]))

    def zoom_by(self, factor: float, pixel: Point | None = None) -> None:
        """Zoom by at least one step, keeping still what is at `pixel`."""
        now = self._resting_zoom()
        if factor > 1:
            self._zoom_to(
                max(snapped(now * factor), now + 1 if now >= 1 else 1 / (round(1 / now) - 1)), pixel
            )
        else:
            self._zoom_to(snapped(now * factor), pixel)

    def pinch(self, factor: float, pixel: Point) -> None:
        """Follow two fingers exactly. The next `update` settles on an even size."""
        self._zoom_to(
            self._shorter_side / (self._span or self._shorter_side / self._fitting_zoom()) * factor, pixel
        )

    def pan(self, dx: float, dy: float) -> None:
        self._take_over()
        zoom = self.lens.zoom
        x, y = self._seen_center()
        self._center = self._goal = x - dx / zoom, y - dy / zoom

    def _zoom_to(self, zoom: float, pixel: Point | None) -> None:
        lens = self.lens
        if self._follower:
            zoom = max(zoom, snapped(self._shorter_side / _MOST_SQUARES))
        elif zoom <= self._fitting_zoom():
            self.fit()
            return
        self._center, self._zoom = self._seen_center(), lens.zoom
        self._span = max(self._shorter_side / zoom, _FEWEST_SQUARES)
        fixed = lens.to_world(pixel) if pixel else self._center
        shrink = lens.zoom / self._resting_zoom()
        x, y = (point + (center - point) * shrink for point, center in zip(fixed, self._center, strict=True))
        self._goal = x, y

    def _seen_center(self) -> Point:
        """A bounded world's edges stop the view short of where the center asks."""
        if self._wraps or self._follower:
            return self._center
        lens = self.lens
        x, y = (
            min(max(c, half), side - half)
            for c, side, half in zip(
                self._center,
                self._size,
                (lens.area[2] / lens.zoom / 2, lens.area[3] / lens.zoom / 2),
                strict=True,
            )
        )
        return x, y

    def _way(self, start: float, end: float, axis: int) -> float:
        side = self._size[axis]
        return (end - start + side / 2) % side - side / 2 if self._wraps else end - start

    @property
    def _shorter_side(self) -> int:
        return max(1, min(self._box[2:]))

    @property
    def _whole(self) -> Region:
        return self._follower.frame if self._follower else Region(0, 0, *self._size)

    def _fitting_zoom(self) -> float:
        whole = self._whole
        return snapped(min(max(1, self._box[2]) / whole.width, max(1, self._box[3]) / whole.height))

    def _resting_zoom(self) -> float:
        asked = snapped(self._shorter_side / self._span) if self._span else 0
        return asked if asked and self._follower else max(self._fitting_zoom(), asked)
