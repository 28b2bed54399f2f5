"""An attempt being shown: it plays to its verdict, and after a miss it rewinds."""

from msgspec.structs import replace

from game.modes.puzzles.judge import Mark, judge
from game.modes.puzzles.puzzle import Attempt, Puzzle
from game.render.automata import artist_of
from game.render.snapshot import Moment, Snapshot, with_field

_SPEED = 1.5  # steps a second, unless the puzzle says
_FASTEST = 10
_MOVING = 0.75  # of a step's time
_LINGER, _REWIND = 1.6, 0.45  # seconds


class Showing:
    """The steps of one attempt, and how far they have been shown."""

    def __init__(self, puzzle: Puzzle, attempt: Attempt) -> None:
        self.verdict, self.seconds = judge(puzzle, attempt), 0.0
        self._speed = min(puzzle.opening.view.speed or _SPEED, _FASTEST)
        self._steps = [Snapshot(Moment(puzzle.world(attempt)))]
        for _ in range(self.verdict.steps):
            last = self._steps[-1]
            trails = with_field(last.trails, last.moment.world)
            self._steps.append(Snapshot(Moment(last.moment.after), trails))

    @property
    def since_verdict(self) -> float:
        """Seconds; negative while it still plays."""
        return self.seconds - self.verdict.steps / self._speed

    @property
    def has_won(self) -> bool:
        return self.since_verdict >= 0 and not self.verdict.miss

    @property
    def has_rewound(self) -> bool:
        return bool(self.verdict.miss) and self.since_verdict >= _LINGER + _REWIND

    @property
    def step(self) -> int:
        """The one on show."""
        if self.verdict.miss and self.since_verdict > _LINGER:
            return max(0, int(self.verdict.steps * (1 - (self.since_verdict - _LINGER) / _REWIND)))
        return min(int(self.seconds * self._speed) + 1, self.verdict.steps)

    @property
    def met(self) -> set[Mark]:
        done = self.step - (self.snapshot.motion is not None)
        return {mark for mark, step in self.verdict.met.items() if step <= done}

    @property
    def snapshot(self) -> Snapshot:
        motion = self.seconds * self._speed % 1 / _MOVING
        is_moving = self.since_verdict < 0 and motion < 1
        return replace(self._steps[self.step], motion=motion if is_moving else None)

    def advance(self, seconds: float) -> list[str]:
        """Returns the sounds of a step that begins."""
        before = self.step if self.seconds else 0
        self.seconds += seconds
        world = self._steps[self.step].moment.world
        return artist_of(world).sounds(world) if self.step > before else []
