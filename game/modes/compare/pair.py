"""Two boards that keep in step. Commands act on the chosen one, and `keep_up` brings the other along."""

import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from engine import World
from game.board.board import Board
from game.board.clock import Clock
from game.board.side import JointLog, Side
from game.board.spotter import Spotter
from game.board.start import Start
from game.board.strides import stride
from game.modes.compare.camera import SideCamera
from game.modes.compare.divergence import Divergence
from game.modes.compare.history import SharedHistory
from game.render.difference import Difference, shift_between
from game.render.lens import Box
from game.render.stage import Stage
from game.services.services import Services

Beginning = tuple[Start, World[Any]]

_SURE_STRIDE, _QUICKEST_GROWTH = 16, 8  # generations a frame that are tried unmeasured; from frame to frame


class _SharedClock(Clock):
    """A clock that asks for no more steps than the slower side, too, has time for."""

    most = _SURE_STRIDE

    def due(self, seconds: float, rate: float) -> int:
        ticks = super().due(seconds, rate)
        return ticks if ticks <= self.most else stride(self.most, self.last_stride)


class Pair:
    """Two sides with one clock, one camera, one set of tools and one history of edits."""

    def __init__(self, a: Beginning, b: Beginning, services: Services) -> None:
        budget, tell, jobs = services.budget, services.notices.say, services.jobs
        half = replace(
            budget,
            timeline_bytes=budget.timeline_bytes // 2,
            undo_bytes=budget.undo_bytes // 2,
            replay_bytes=0,  # the joint log has it
        )
        self.sides = left, right = Side(*a, half, tell, jobs), Side(*b, half, tell, jobs)
        self.chosen, self.camera, self.divergence = left, left.camera, Divergence()
        self._log = left.joint_log = right.joint_log = JointLog(budget.replay_bytes // 2, left, right)
        self._budget, self._clock = budget, _SharedClock()
        self._clock.speed = left.playback.clock.speed
        self._cameras = SideCamera(self.camera, left, right), SideCamera(self.camera, right, left)
        for side, other, camera in zip(self.sides, (right, left), self._cameras, strict=True):
            side.other, side.camera, side.spotter = other, camera, Spotter(side.playback, camera)
            side.playback.clock, side.painter.kit = self._clock, left.painter.kit
            side.playback.history = SharedHistory(half.undo_bytes, side, self.divergence)
        left.camera.show(left.world, a[0].opening.view)
        self._measured: tuple[object, Difference] | None = None
        self.keep_up()

    def take_over(self, board: Board) -> None:
        """Look at and work on the sides as the player did on the board that they were split from."""
        lead, clock = self.chosen, board.playback.clock
        lead.camera.show(lead.world, board.camera.view)
        self._clock.speed, self._clock.running = clock.speed, clock.running
        lead.cursor, lead.overlays, lead.is_inspecting = board.cursor, board.overlays, board.is_inspecting
        lead.soup_density, lead.spotter.shows_labels = board.soup_density, board.spotter.shows_labels
        for side in self.sides:
            side.painter.kit, side.last_settings = board.painter.kit, dict(board.last_settings)
        self.keep_up()

    def place(self, left: Box, right: Box) -> None:
        """Where on screen the sides are, in boxes of one size."""
        self._cameras[0].panes, self._cameras[1].panes = (left, right), (right, left)
        self.chosen.camera.lens_for(left, self.chosen.world)

    @property
    def panes(self) -> tuple[Box, Box]:
        return self._cameras[0].panes

    @property
    def stage(self) -> Stage:
        return Stage.of(*(side.world for side in self.sides))

    def choose(self, side: Side) -> None:
        if side is self.chosen:
            return
        self.chosen.painter.lift()
        self.keep_up()
        old, self.chosen = self.chosen, side
        old.painter.selection, side.playback.slow_motion = None, old.playback.slow_motion
        old.playback.history.end_gesture()
        if side.painter.kit.tool == "compass" and not side.artist.has_headings:
            side.painter.kit.tool = "pen"

    @property
    def ages(self) -> range:
        """Those that both timelines reach."""
        left, right = (side.ages for side in self.sides)
        return range(max(left.start, right.start), min(left.stop, right.stop))

    @property
    def difference(self) -> Difference:
        """Worked out once a moment, and not amid a seek that takes the sides several frames."""
        left, right = self.sides
        moments = [weakref.ref(side.playback.moment) for side in self.sides]  # held, they would cost copies
        if not self._measured or (self._measured[0] != moments and left.age == right.age):
            self._measured = moments, Difference(left.world, right.world)
        return self._measured[1]

    @contextmanager
    def keeping_step(self, seconds: float) -> Iterator[None]:
        """Around a frame's update of the chosen side."""
        self.keep_up()  # a job may have ended
        lead, budget = self.chosen, self._budget
        played = lead.playback.generations_played
        self._log.wait(seconds)
        lead.other.update(seconds, is_held=True)
        began = budget.timer()
        yield
        self._keep_time()
        if steps := lead.playback.generations_played - played:
            spent = lead.playback.step_seconds = max(budget.timer() - began, 1e-7)
            in_time = int(budget.stepping_seconds * steps / spent)
            self._clock.most = max(1, min(in_time, max(_SURE_STRIDE, _QUICKEST_GROWTH * steps)))
        self.camera.update(seconds)
        self.keep_up()

    def keep_up(self) -> None:
        """Bring the other side to where the chosen one is."""
        self._keep_time()
        lead, other = self.chosen, self.chosen.other
        is_alike = lead.world.automaton == other.world.automaton
        if other.playback.phase != (phase := lead.playback.phase if is_alike else None):
            other.playback.show_phase(phase)
        other.follow_world()
        dx, dy = shift_between(lead.world, other.world)
        other.cursor = other.world.square(lead.cursor[0] + dx, lead.cursor[1] + dy) or other.cursor
        other.is_inspecting, other.soup_density = lead.is_inspecting, lead.soup_density
        other.is_lit, other.spotter.shows_labels = lead.is_lit, lead.spotter.shows_labels
        other.spotter.is_following = False  # one camera can ride with one object
        other.overlays = lead.overlays if is_alike else other.overlays
        if lead.age == other.age:
            edits = lead.playback.edits + other.playback.edits
            self.divergence.note(lead.age, edits, self.difference)
            self._log.look()

    def _keep_time(self) -> None:
        lead, other, last_stride = self.chosen, self.chosen.other, self._clock.last_stride
        if lead.playback.target is not None:
            ages = self.ages
            age = min(max(lead.playback.target - lead.first_generation, ages.start), ages.stop - 1)
            for side in self.sides:
                side.playback.seek(side.first_generation + age)
            return
        other.go_to(lead.age)
        lead.go_to(other.age)  # where one cannot go on, both stop
        self._clock.last_stride = last_stride
