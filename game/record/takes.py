"""A take is what gets filmed: a run from an opening, or a stretch of play from the replay log."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from engine import Opening, World
from engine.bits.plane import Plane
from engine.cycles import find_cycle
from game.board.playback import MOTION_SPEED, motion_seconds
from game.board.replay import Cue
from game.board.strides import stride
from game.render.snapshot import TRAIL_LENGTH, Moment, Snapshot, with_field

MOST_FRAMES = 50  # a second; browsers play any shorter delay as 100 ms
FASTEST = 1000  # generations a second, in place of "as fast as the machine goes"
LOOP_SEARCH = 5000  # generations

_MOTION_FRAME = 0.04  # seconds
_FLEETING = 0.1  # seconds; a frame that stays longer shows just what the screen did


class Shot(NamedTuple):
    """One picture of a take, and how long it stays."""

    snapshot: Snapshot
    seconds: float


@dataclass(frozen=True)
class OpeningTake:
    """Some generations of a run, from its opening on."""

    opening: Opening
    generations: int
    speed: float
    slow_motion: bool = False  # a phase at a time; `speed` then counts phases
    is_loop: bool = False
    has_motion: bool = True  # it keeps its own pace, so a take that must be slower goes without
    drift: tuple[int, int] = (0, 0)  # squares by which the cells, all as one, have moved when it ends

    @property
    def openings(self) -> tuple[Opening, ...]:
        """Of every run in the picture."""
        return (self.opening,)

    @property
    def seconds(self) -> float:
        phases = len(self.opening.kind.phase_names) + 1 if self.slow_motion else 1
        return self.generations * phases / self.speed

    @property
    def pace(self) -> str:
        return f"{self.speed:g} {'phases' if self.slow_motion else 'generations'} a second"

    @property
    def is_a_blur(self) -> bool:
        """Whether it is a loop so quick that it would be a still picture."""
        return self.is_loop and self.generations > 1 and self.seconds * MOST_FRAMES < 2 - 1e-6

    def slowed(self, factor: float) -> "OpeningTake":
        speed = min(self.speed, MOST_FRAMES) * factor
        return replace(self, speed=math.floor(speed + 1e-6) or speed, has_motion=False)

    def shortened(self, fraction: float) -> "OpeningTake":
        return self.cut_to(max(1, int(self.generations * fraction)))

    def cut_to(self, generations: int) -> "OpeningTake":
        dx, dy = (round(way * generations / self.generations) for way in self.drift)
        return replace(self, generations=generations, is_loop=False, drift=(dx, dy))

    def looped(self, limit: int) -> "OpeningTake | None":
        """Exactly one cycle, without the way into it."""
        world, opening = self.opening.world(), self.opening
        if not (cycle := find_cycle(world, limit)):
            return None
        if cycle.start > world.generation:
            world.step(cycle.start - world.generation)
            opening = Opening.of(world, opening.title, opening.caption, opening.view)
        return replace(self, opening=opening, generations=cycle.period, is_loop=True)

    def shots(self, trails: bool = False, motion: bool = False) -> Iterator[Shot]:
        world = self.opening.world()
        if self.slow_motion:
            for _ in range(self.generations):
                moment = Moment(world)
                for phase in (None, *range(len(world.phase_names))):
                    yield Shot(Snapshot(moment, phase=phase), 1 / self.speed)
                world = world.copy()
                world.step_as_far_as_possible(1)
            return
        frames = min(self.generations, max(2, int(self.seconds * MOST_FRAMES + 1e-6)))
        moving = (
            motion_seconds(self.speed) if motion and self.has_motion and self.speed <= MOTION_SPEED else 0
        )
        behind = self._trails_of_a_lap(world, frames) if trails and self.is_loop else ()
        for frame, gap in enumerate(self._gaps(frames)):
            goes_on = self.is_loop or frame + 1 < frames
            yield Shot(Snapshot(Moment(world), behind), self.seconds / frames - moving * goes_on)
            behind = with_field(behind, world) if trails else ()
            world = world.copy()
            world.step_as_far_as_possible(gap)
            if moving and goes_on:
                yield from _motion_shots(Snapshot(Moment(world), behind), moving)

    def _gaps(self, frames: int) -> Iterator[int]:
        """The generations from each frame to the next."""
        done, gap = 0, self.generations if frames > 2 else 0  # only a stride of 1 shares no factor with 0
        for frame in range(1, frames):
            gap = stride(self.generations * frame // frames - done, gap)
            done += gap
            yield gap
        yield self.generations - done

    def _trails_of_a_lap(self, start: World[Any], frames: int) -> tuple[Plane, ...]:
        """A loop's first frame needs the trails that its last frames leave."""
        world, laps = start.copy(), math.ceil(TRAIL_LENGTH / frames)
        trails: tuple[Plane, ...] = ()
        for gap in [*self._gaps(frames)] * laps:
            trails = with_field(trails, world)
            world.step_as_far_as_possible(gap)
        return tuple(shifted(trail, *(-laps * way for way in self.drift)) for trail in trails)


@dataclass(frozen=True)
class ReplayTake:
    """A stretch of play as it happened, edits and all."""

    cues: list[Cue]  # the last gives only the time of the end
    source: Opening  # for the title and the view
    stretch: float = 1  # seconds of film for a second of play
    is_loop = False
    drift = 0, 0

    @property
    def opening(self) -> Opening:
        world = self.cues[0].base.world()
        world.step(self.cues[0].generation - world.generation)
        return Opening.of(world, self.source.title, "", self.source.view)

    @property
    def slow_motion(self) -> bool:
        return any(cue.phase is not None for cue in self.cues)

    @property
    def seconds(self) -> float:
        return (self.cues[-1].time - self.cues[0].time) * self.stretch

    @property
    def pace(self) -> str:
        return f"{1 / self.stretch:.0%} of the speed it was played at"

    def slowed(self, factor: float) -> "ReplayTake":
        return replace(self, stretch=self.stretch / min(factor, 0.9))

    def shortened(self, fraction: float) -> "ReplayTake":
        end = self.cues[0].time + max(0.02, self.seconds / self.stretch * fraction)
        return replace(
            self, cues=[*(cue for cue in self.cues[:-1] if cue.time < end), self.cues[-1]._replace(time=end)]
        )

    def shots(self, trails: bool = False, motion: bool = False) -> Iterator[Shot]:
        base, world = self.cues[0].base, self.cues[0].base.world()
        behind: tuple[Plane, ...] = ()
        for number, (cue, following) in enumerate(pairwise(self._in_strides(self._cues_shown()))):
            steps, seconds = cue.generation - world.generation, (following.time - cue.time) * self.stretch
            if steps < 0 or not number:
                behind = ()
            elif steps and trails:
                behind = with_field(behind, world)
            if cue.base is not base or steps < 0:
                base, world = cue.base, cue.base.world()
            stepped = steps == 1 and cue.generation > world.generation and number > 0
            world = world.copy()
            world.step(cue.generation - world.generation)
            snapshot = Snapshot(Moment(world), behind, cue.phase)
            if (
                motion
                and self.stretch == 1
                and stepped
                and cue.phase is None
                and seconds * MOTION_SPEED > 0.95
            ):
                yield from _motion_shots(snapshot, moving := motion_seconds(1 / seconds))
                seconds -= moving
            yield Shot(snapshot, seconds)

    def _in_strides(self, cues: list[Cue]) -> Iterator[Cue]:
        """Leaving cues out could hide a cycle, so a fleeting one may go back a generation or so."""
        yield (shown := cues[0])
        gap = 1
        for cue, following in pairwise(cues[1:]):
            if (following.time - cue.time) * self.stretch < _FLEETING and cue.phase is None:
                reached = shown.generation + stride(cue.generation - shown.generation, gap)
                cue = cue._replace(generation=max(reached, cue.base.generation))
            shown, gap = cue, max(1, cue.generation - shown.generation)
            yield cue
        yield cues[-1]

    def _cues_shown(self) -> list[Cue]:
        """Of cues that follow each other too fast for a GIF, the last takes the place of the others."""
        shown = [self.cues[0]]
        for cue in self.cues[1:-1]:
            if (cue.time - shown[-1].time) * self.stretch >= 1 / MOST_FRAMES:
                shown.append(cue)
            elif len(shown) > 1:  # the first frame stays the opening that the GIF carries
                shown[-1] = cue._replace(time=shown[-1].time)
            else:
                shown.append(cue._replace(time=shown[0].time + 1 / MOST_FRAMES / self.stretch))
        return [
            *shown,
            self.cues[-1]._replace(time=max(self.cues[-1].time, shown[-1].time + 1 / MOST_FRAMES)),
        ]


Take = OpeningTake | ReplayTake


def shifted(plane: Plane, dx: int, dy: int) -> Plane:
    if not (dx or dy):
        return plane
    xs, ys = (places.astype(np.int64) + way for places, way in zip(plane.squares(), (dx, dy), strict=True))
    if plane.grid.wraps:
        moved, xs, ys = plane.blank(), xs % plane.grid.width, ys % plane.grid.height
    else:
        moved = Plane.empty(plane.region._replace(x=plane.region.x + dx, y=plane.region.y + dy))
    moved.put(xs, ys, np.ones(len(xs)))
    return moved


def _motion_shots(snapshot: Snapshot, seconds: float) -> Iterator[Shot]:
    frames = int(seconds / _MOTION_FRAME)
    for frame in range(frames):
        yield Shot(
            Snapshot(snapshot.moment, snapshot.trails, motion=(frame + 0.5) / frames), seconds / frames
        )
