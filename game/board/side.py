"""One of two boards that are compared, and the log of what both showed."""

from dataclasses import dataclass, replace
from typing import Any

from engine import World
from game.board.board import Board
from game.board.rebuilding import rebuilt
from game.board.replay import ReplayLog
from game.board.start import Start
from game.board.timeline import Checkpoint
from game.render.stage import Stage

_SETUP = "automaton", "width", "height", "edges"


class Side(Board):
    """One board of a pair. Reset, Clear and a new soup begin both anew, each under its own rules."""

    other: "Side"
    joint_log: "JointLog"
    is_lit = True  # it is colored by its difference from the other

    @property
    def first_generation(self) -> int:
        return self.playback.start.opening.generation

    @property
    def age(self) -> int:
        """The steps since its start. Sides that are in step have the same age."""
        return self.world.generation - self.first_generation

    @property
    def ages(self) -> range:
        """Those that its timeline reaches."""
        timeline, first = self.playback.timeline, self.first_generation
        if timeline.is_off:
            return range(self.age, self.age + 1)
        return range(timeline.earliest - first, timeline.latest - first + 1)

    def go_to(self, age: int) -> None:
        """At once, or as near as the world and its timeline allow."""
        playback, generation = self.playback, self.first_generation + age
        is_just_ahead = 0 <= generation - self.world.generation <= playback.clock.last_stride
        if playback.target is not None or not is_just_ahead:
            playback.seek(generation)
            playback.arrive()
        while self.world.generation < generation:
            playback.step(generation - self.world.generation)
            if playback.stop:
                break

    def replace_world(
        self, start: Start, world: World[Any], is_edit: bool = False, gesture: object = None
    ) -> None:
        is_reset, gesture = start is self.playback.start, gesture or object()  # both undo as one
        super().replace_world(start, world, is_edit, gesture)
        if not is_edit:
            theirs = self.other.playback.start
            theirs = theirs if is_reset else _under_rules_of(theirs, start)
            Board.replace_world(self.other, theirs, theirs.world(), gesture=gesture)


def _under_rules_of(own: Start, new: Start) -> Start:
    """A new start's cells in a side's own kind of world."""
    ours, theirs = own.opening, new.opening
    setup = {name: getattr(ours, name) for name in _SETUP if getattr(ours, name) != getattr(theirs, name)}
    if not setup:
        return replace(new, opening=replace(theirs, settings=ours.settings), source="")
    start = rebuilt(new, Checkpoint.of(new.world()), settings=ours.settings, **setup)[0]
    return replace(start, opening=replace(start.opening, title=theirs.title))


@dataclass(frozen=True, eq=False)
class TwoCheckpoints(Checkpoint):
    """Side A's checkpoint with side B's. Its generation is the first that both can be replayed to."""

    other: Checkpoint
    other_is_ahead: int  # by so many generations


class JointLog(ReplayLog):
    """The last minute of both sides, in side A's generations."""

    def __init__(self, most_bytes: int, a: Side, b: Side) -> None:
        super().__init__(most_bytes)
        self.sides = a, b
        self._noted: object = None
        self._both: tuple[object, TwoCheckpoints] | None = None

    def look(self) -> None:
        """At sides that are in step, to note any change."""
        a, b = self.sides
        cues = ours, theirs = a.playback.replay_log.latest, b.playback.replay_log.latest
        if cues == self._noted:
            return
        ahead = theirs.generation - ours.generation
        if not self._both or self._both[0] != (ours.base, theirs.base, ahead):
            first = max(ours.base.generation, theirs.base.generation - ahead)
            self._both = (
                (ours.base, theirs.base, ahead),
                TwoCheckpoints(first, ours.base.data, theirs.base, ahead),
            )
        stage, self._noted = Stage.of(a.world, b.world), cues
        self.note(
            ours.generation, ours.phase, (stage.width, stage.height, stage.edges), self._both[1], jumped=True
        )
