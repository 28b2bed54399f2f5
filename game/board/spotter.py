"""Knowing what the things on a board are."""

import weakref
from collections.abc import Callable
from functools import partial
from typing import Any

from engine import World
from engine.evidence import Square
from engine.objects import Object, Sighting, object_at, survey
from engine.objects.track import Track
from engine.opening import View
from game.board.playback import Playback
from game.jobs import Job, Jobs, report
from game.render.camera import Camera
from game.render.lens import Point
from game.render.snapshot import Moment

_POINTING_EFFORT, _PASSING_EFFORT = 9000, 700  # for a square that was just pointed at, and for any other look
_REST, _REST_FOR_EACH_SECOND = 0.3, 4  # seconds between two looks, and more for each that the last one took
_MOST_LABELS, _LARGEST_LONE_SHIP = 32, 200  # cells
_FOLLOWING_SPAN = 40  # squares


class _Lookout:
    """A watcher that asks one question of a changing world in the background, and rests between looks."""

    def __init__(self) -> None:
        self._job: Job | None = None
        self._asked: object = None
        self._rest = 0.0

    @property
    def is_looking(self) -> bool:
        return self._job is not None

    def start_over(self) -> None:
        if self._job:
            self._job.cancel()
        self._job, self._asked, self._rest = None, None, 0

    def is_due(self, seconds: float, state: object) -> bool:
        self._rest -= seconds
        if self._job or self._rest > 0 or state == self._asked:
            return False
        self._asked = state
        return True

    def has_seen(self, state: object) -> bool:
        return state == self._asked

    def look(self, jobs: Jobs, work: Callable[[], Any], then: Callable[[Any], object]) -> None:
        def finish(answer: object) -> None:
            self._job, self._rest = None, max(_REST, _REST_FOR_EACH_SECOND * job.seconds)
            then(answer)

        self._job = job = jobs.start(work, finish)


class Spotter:
    """A board's objects: the one pointed at, those worth a label, and a ship that is alone.

    They are proven in the background, and then checked against each generation that is shown.
    """

    def __init__(self, playback: Playback, camera: Camera) -> None:
        self._playback, self._camera = playback, camera
        self.target: Track | None = None
        self.labelled: list[Track] = []
        self.shows_labels = self.is_following = False
        self._ridden: tuple[Point, View] | None = None  # where the target last was, and the view then
        self._lone: Track | None = None
        self._aim: Square | None = None
        self._pointing, self._labelling, self._judging = _Lookout(), _Lookout(), _Lookout()
        self._checked: object = None

    @property
    def is_identifying(self) -> bool:
        return self._pointing.is_looking and not self._playback.clock.running

    @property
    def is_still(self) -> bool:
        """Whether no look is waiting for its turn."""
        is_pointing = self._aim and not self.target and not self._pointing.has_seen(self._state)
        return not (is_pointing or (self.shows_labels and not self._labelling.has_seen(self._state)))

    @property
    def badge(self) -> str:
        return f"Period {self._lone.object.period} · {self._lone.object.speed}" if self._lone else ""

    @property
    def _state(self) -> object:
        return weakref.ref(self._playback.moment)  # to hold it would make the next step copy the world

    def choose(self, sighting: Sighting, aim: Square | None) -> None:
        """It is known already, and stays the target for as long as this is the aim."""
        self._pointing.start_over()
        self.target, self._aim, self._checked = Track(sighting), aim, None

    def follow(self, found: Object, x: int, y: int) -> None:
        """An object whose piece has its corner here just now."""
        self.choose(Sighting(found, x, y, self._playback.world.generation), None)
        self.ride()

    def aim_at_followed(self) -> Square | None:
        """A square of the object that the camera follows, if it does. Pointing there keeps it the target."""
        if not (self.target and self.is_following):
            return None
        world = self._playback.world
        first = self.target.cells_at(world.generation).first_square()
        self._aim = world.square(first.x, first.y)
        return self._aim

    def ride(self) -> None:
        if self.target:
            box = self.target.envelope_at(self._playback.world.generation)
            self._camera.glide_to(box.middle, max(_FOLLOWING_SPAN, 2 * box.longer_side))
            self.is_following, self._ridden = True, None

    def update(self, seconds: float, jobs: Jobs, aim: Square | None) -> None:
        """`aim` is the square that the player points at."""
        self._point(seconds, jobs, aim)
        moment = self._playback.moment
        if self.shows_labels and self._labelling.is_due(seconds, self._state):
            self._labelling.look(jobs, partial(_worth_a_label, moment), self._take_labels)
        may_be_lone = not self._lone and 0 < moment.population <= _LARGEST_LONE_SHIP
        if may_be_lone and self._playback.generations_played and self._judging.is_due(seconds, self._state):
            self._judging.look(jobs, partial(_any_ship, moment), self._take_lone)
        self._check()
        self.is_following &= bool(self.target)
        if self.target and self.is_following:
            self._ride_along(self.target.envelope_at(moment.world.generation).middle)

    def _ride_along(self, middle: Point) -> None:
        """Until the player pans or asks for the whole world. They may zoom."""
        camera, view = self._camera, self._camera.view
        before, seen = self._ridden or (middle, view)
        if view != seen and view.span in (None, seen.span):
            self.is_following = False
        elif middle != before or view != seen:
            zoom = camera.lens.zoom
            camera.pan((before[0] - middle[0]) * zoom, (before[1] - middle[1]) * zoom)  # a glide would lag
            camera.glide_to(middle)
        self._ridden = middle, camera.view

    def _point(self, seconds: float, jobs: Jobs, aim: Square | None) -> None:
        is_new, self._aim = aim != self._aim, aim
        if is_new:
            self._pointing.start_over()
        if aim and is_new:
            known = filter(None, (self.target, *self.labelled))
            self.target = next((track for track in known if self._holds(track, aim)), None)
        elif not (aim or self.is_following):
            self.target = None
        if aim and not self.target and self._pointing.is_due(seconds, self._state):
            effort = _POINTING_EFFORT if is_new or not self._playback.clock.running else _PASSING_EFFORT
            self._pointing.look(
                jobs, partial(_track_at, self._playback.moment, aim, effort), self._take_target
            )

    def _holds(self, track: Track, square: Square) -> bool:
        world = self._playback.world
        box = track.envelope_at(world.generation)
        x, y = square[0] - box.x, square[1] - box.y
        x, y = (x % world.width, y % world.height) if world.edges == "toroidal" else (x, y)
        return 0 <= x < box.width and 0 <= y < box.height

    def _take_target(self, track: Track | None) -> None:
        self.target, self._checked = self.target or track, None

    def _take_lone(self, track: Track | None) -> None:
        self._lone, self._checked = track, None

    def _take_labels(self, tracks: list[Track]) -> None:
        """A label stays through a look that missed its object."""
        world = self._playback.world

        def place(track: Track) -> object:
            first = track.cells_at(world.generation).first_square()
            return world.square(first.x, first.y)

        by_place = {place(track): track for track in (*tracks, *self.labelled)}
        self.labelled = sorted(by_place.values(), key=lambda track: track.object.dullness)[:_MOST_LABELS]
        self._checked = None

    def _check(self) -> None:
        """Forget whatever has been run into, painted over, or left behind by other rules."""
        if not self.shows_labels:
            self.labelled = []
            self._labelling.start_over()
        if self._checked == self._state:
            return
        self._checked, world, lone = self._state, self._playback.world, self._lone
        self.labelled = [track for track in self.labelled if track.is_in(world)]
        if self.target and not self.target.is_in(world):
            self.target = None
        population = self._playback.moment.population
        if lone and not (lone.cells_at(world.generation).population == population and lone.is_in(world)):
            self._lone = None


def _track_at(moment: Moment, square: Square, effort: int) -> Track | None:
    sighting = object_at(moment.world, *square, effort, report)
    return sighting and Track(sighting)


def _any_ship(moment: Moment) -> Track | None:
    xs, ys = moment.world.field.squares()
    track = _track_at(moment, (int(xs[0]), int(ys[0])), _PASSING_EFFORT)
    return track if track and track.object.kind == "ship" else None


def _worth_a_label(moment: Moment) -> list[Track]:
    """Ships, and oscillators but for the common ones of period 2."""
    world: World[Any] = moment.world
    seen = [
        each
        for each in survey(world, _PASSING_EFFORT, report).sightings
        if each.object.speed or each.object.period > 2
    ]
    return [Track(each) for each in sorted(seen, key=lambda each: each.object.dullness)[:_MOST_LABELS]]
