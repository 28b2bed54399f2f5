"""Takes of two runs in step. Each is a take of side A whose snapshots bring side B's along."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from engine import BadInput, Opening
from engine.cycles import find_cycle
from game.board.side import TwoCheckpoints
from game.record.takes import OpeningTake, ReplayTake, Shot
from game.render.snapshot import Moment, Snapshot


class TwoSnapshots(Snapshot, frozen=True, kw_only=True):
    """Side A's snapshot, with side B's."""

    other: Snapshot


@dataclass(frozen=True)
class VersusTake(OpeningTake):
    """The same number of generations from each of two openings."""

    versus: Opening = field(kw_only=True)

    def __post_init__(self) -> None:
        if self.slow_motion and self.opening.automaton != self.versus.automaton:
            raise BadInput("slow motion needs the same automaton on both sides, as their phases differ")

    @property
    def openings(self) -> tuple[Opening, ...]:
        return self.opening, self.versus

    def looped(self, limit: int) -> "VersusTake | None":
        """From when both have reached their cycles, until both come round together."""
        worlds = [opening.world() for opening in self.openings]
        cycles = [cycle for world in worlds if (cycle := find_cycle(world, limit))]
        period = math.lcm(*(cycle.period for cycle in cycles))
        if len(cycles) < len(worlds) or period > limit:
            return None
        way_in = max(cycle.start - world.generation for cycle, world in zip(cycles, worlds, strict=True))
        for world in worlds:
            world.step(way_in)
        a, b = (
            Opening.of(world, old.title, old.caption, old.view)
            for world, old in zip(worlds, self.openings, strict=True)
        )
        return replace(self, opening=a, versus=b, generations=period, is_loop=True)

    def shots(self, trails: bool = False, motion: bool = False) -> Iterator[Shot]:
        theirs = OpeningTake.shots(replace(self, opening=self.versus))
        for ours, (other, _) in zip(super().shots(), theirs, strict=True):
            yield _with_other(ours, other)


@dataclass(frozen=True)
class VersusReplay(ReplayTake):
    """A stretch of a comparison as it happened. Its cues have the checkpoints of both sides."""

    versus: Opening = field(kw_only=True)

    @property
    def openings(self) -> tuple[Opening, ...]:
        return self.source, self.versus

    def shots(self, trails: bool = False, motion: bool = False) -> Iterator[Shot]:
        base, world = None, self.versus.kind()
        for ours, cue in zip(super().shots(), self._in_strides(self._cues_shown()), strict=False):
            assert isinstance(cue.base, TwoCheckpoints)
            generation = cue.generation + cue.base.other_is_ahead
            is_on_the_way = cue.base.other is base and world.generation <= generation
            base, world = cue.base.other, world.copy() if is_on_the_way else cue.base.other.world()
            world.step(generation - world.generation)
            is_alike = world.automaton == ours.snapshot.moment.world.automaton
            yield _with_other(ours, Snapshot(Moment(world), phase=cue.phase if is_alike else None))


def against(take: OpeningTake, versus: Opening) -> VersusTake:
    return VersusTake(**vars(take), versus=versus)


def _with_other(shot: Shot, other: Snapshot) -> Shot:
    return Shot(TwoSnapshots(shot.snapshot.moment, phase=shot.snapshot.phase, other=other), shot.seconds)
