"""A world moving through time: forwards, backwards, and a phase at a time."""

from collections import deque
from typing import Any
from weakref import WeakSet

from engine import CannotGoOn, World
from engine.bits.plane import Plane
from game.board.budget import Budget
from game.board.clock import Clock, step_within_frame
from game.board.cycles import CycleDetector
from game.board.replay import ReplayLog, Shape
from game.board.timeline import Checkpoint, Timeline
from game.render.snapshot import Moment, Snapshot, with_field

PHASE_SECONDS = 1.2
MOTION_SPEED = 8  # generations a second up to which movements are shown
GRAPH_LENGTH = 240

_LONGEST_MOTION = 0.55  # seconds
_LONGEST_REPLAY = 0.003  # seconds of stepping between two checkpoints, unless those are slow to take


def motion_seconds(speed: float) -> float:
    return min(_LONGEST_MOTION, 0.85 / speed)


def _shape_of(world: World[Any]) -> Shape:
    return world.width, world.height, world.edges


class Playback:
    """A world with its clock and its timeline. Readers get snapshots of it, which never change."""

    def __init__(self, world: World[Any], budget: Budget) -> None:
        self.clock, self._budget = Clock(), budget
        self.timeline, self.replay_log = Timeline(budget.timeline_bytes), ReplayLog(budget.replay_bytes)
        self._moments: WeakSet[Moment] = WeakSet()  # that anyone still holds
        self.phase: int | None = None  # of the next step, while it is shown in slow motion
        self.slow_motion = False
        self.populations: deque[tuple[int, int]] = deque(maxlen=GRAPH_LENGTH)  # with their generations
        self.target: int | None = None  # the generation being sought
        self.stop: CannotGoOn | None = None  # why the last step was not taken
        self.generations_played = 0
        self.step_seconds = 0.0  # that stepping last took of a frame
        self._trails: tuple[Plane, ...] = ()
        self._motion, self._motion_seconds = 1.0, 1.0
        self._unsaved_seconds = self._checkpoint_seconds = 0.0
        self.world = world
        self._jump(world, self._take_checkpoint())
        self.timeline.branch(self._base, keep_past=False)

    def snapshot(self, overlays: frozenset[str] = frozenset(), preview: Plane | None = None) -> Snapshot:
        motion = self._motion if self._motion < 1 else None
        return Snapshot(self.moment, self._trails, self.phase, motion, overlays, preview)

    @property
    def is_still(self) -> bool:
        return not self.clock.running and self.target is None and self._motion >= 1

    def update(self, seconds: float, held: bool = False) -> None:
        self.replay_log.wait(seconds)
        self._motion += seconds / self._motion_seconds
        if self.target is not None:
            self._approach_target()
        elif self.clock.running and not held:
            if self.slow_motion:
                if self.clock.due(seconds, 1 / PHASE_SECONDS):
                    self.next_phase()
            elif due := self.clock.due(seconds, self.clock.speed):
                self.step(due)

    def step(self, generations: int = 1) -> None:
        self.arrive()
        before, trails = self.world.generation, with_field(self._trails, self.world)
        if not self.timeline.is_off:  # watching takes copies of the world too
            self.cycles.look(self.world)
        next_edit = self.timeline.next_edit(before)
        self._step_for_a_frame(generations if next_edit is None else min(generations, next_edit - before))
        if self.world.generation == before:
            return
        self._trails = trails
        self.generations_played += self.world.generation - before
        if self.world.generation == next_edit:  # playing on from the past meets the edits made since
            self._thaw(self.timeline.before(next_edit), keep_trails=True)
            return
        speed = self.clock.speed if self.clock.running else 1
        if self.world.generation == before + 1 and speed <= MOTION_SPEED and self.phase is None:
            self._motion, self._motion_seconds = 0, motion_seconds(speed)
        self._changed(jumped=False)

    def next_phase(self) -> None:
        self.arrive()
        if self.phase == (last := len(self.world.phase_names) - 1):
            self.step()
        self.show_phase(0 if self.phase is None else min(self.phase + 1, last))

    def show_phase(self, phase: int | None) -> None:
        self.phase, self._motion = phase, 1
        self._log(self._base, jumped=False)

    def seek(self, generation: int) -> None:
        """The next updates go there, so that a long replay never holds up the window."""
        if not self.timeline.is_off:
            self.target = min(max(generation, self.timeline.earliest), self.timeline.latest)

    def step_back(self) -> None:
        self.seek((self.world.generation if self.target is None else self.target) - (self.phase is None))

    def skip_to(self, generation: int) -> None:
        while self.world.generation < generation:
            self.step(generation - self.world.generation)
            if self.stop:
                break
        self._motion = 1

    def checkpoint(self) -> Checkpoint:
        """The present, for keeping or for another thread."""
        self.arrive()
        return self._base if self._base.generation == self.world.generation else Checkpoint.of(self.world)

    def arrive(self) -> None:
        while self.target is not None:
            self._approach_target()

    def _approach_target(self) -> None:
        assert self.target is not None
        checkpoint = self.timeline.before(self.target)
        if not checkpoint.generation <= self.world.generation <= self.target:
            self.world, self._base, self._unsaved_seconds = checkpoint.world(), checkpoint, 0
        if self.world.generation < self.target:
            self._step_for_a_frame(self.target - self.world.generation)
        if self.world.generation == self.target or self.stop:
            self.target = None
        self._jump(self.world, self._base)

    def _step_for_a_frame(self, generations: int) -> None:
        next_edit = self.timeline.next_edit(before := self.world.generation)
        self._take_back_world()
        try:
            self.step_seconds = step_within_frame(
                self._step_world, generations, self.clock.last_stride, self._budget
            )
            self.clock.last_stride, self.stop = self.world.generation - before, None
        except CannotGoOn as stop:
            self.stop, self.clock.running = stop, False
        self._unsaved_seconds += self.step_seconds
        self.timeline.latest = max(self.timeline.latest, self.world.generation)
        overdue = self._unsaved_seconds > max(_LONGEST_REPLAY, 8 * self._checkpoint_seconds)
        if overdue and not self.timeline.is_off and self.world.generation != next_edit:
            self._base = self._take_checkpoint()
            self.timeline.keep(self._base)

    def _step_world(self, generations: int) -> None:
        if cause := self.world.step_as_far_as_possible(generations):
            raise CannotGoOn(f"The world {cause}.")

    def _take_checkpoint(self) -> Checkpoint:
        began = self._budget.timer()
        checkpoint = Checkpoint.of(self.world)
        self._checkpoint_seconds, self._unsaved_seconds = self._budget.timer() - began, 0
        return checkpoint

    def _thaw(self, checkpoint: Checkpoint, keep_trails: bool = False) -> None:
        world = checkpoint.world()
        self._jump(world, checkpoint, keep_trails and _shape_of(world) == _shape_of(self.world))

    def _jump(self, world: World[Any], base: Checkpoint, keep_trails: bool = False) -> None:
        """The world changed by something other than a step. Replaying from `base` gives it."""
        self.world, self._base, self.cycles, self._motion = world, base, CycleDetector(), 1
        self.stop = None
        if not keep_trails:
            self._trails = ()
        self._changed(jumped=True)

    def _take_back_world(self) -> None:
        """Before any change: whoever still holds a snapshot keeps the world, and play goes on with a copy."""
        self._renew_moment()
        if any(moment.world is self.world and moment is not self.moment for moment in self._moments):
            self.world = self.world.copy()
            self._renew_moment()

    def _renew_moment(self) -> None:
        self.moment = Moment(self.world)
        self._moments.add(self.moment)

    def _changed(self, jumped: bool) -> None:
        self._renew_moment()
        self.phase = None
        while self.populations and self.populations[-1][0] >= self.world.generation:
            self.populations.pop()
        self.populations.append((self.world.generation, self.moment.population))
        self._log(self._base, jumped)

    def _log(self, base: Checkpoint, jumped: bool) -> None:
        self.replay_log.note(self.world.generation, self.phase, _shape_of(self.world), base, jumped)
