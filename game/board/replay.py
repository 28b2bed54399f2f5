"""What was on the board and when, for recording after the fact."""

from collections import deque
from typing import NamedTuple

from engine.world import Edges
from game.board.timeline import Checkpoint

_SECONDS_KEPT = 60

_LONGEST_PAUSE = 1.0  # seconds; nobody wants to watch the player think
_REBASE_SECONDS = 2

Shape = tuple[int, int, Edges]  # of a world


class Cue(NamedTuple):
    """What was on the board from one time on."""

    time: float
    base: Checkpoint  # replaying from this gives the world
    generation: int
    phase: int | None
    shape: Shape


class ReplayLog:
    """The last minute of play, as cues from which each picture can be had again."""

    def __init__(self, most_bytes: int) -> None:
        self._most_bytes = most_bytes
        self.live_from: Cue | None = None  # nothing is forgotten from here on
        self._cues: deque[Cue] = deque()
        self._bytes = 0
        self._still = 0.0
        self._based_at = 0.0

    @property
    def now(self) -> float:
        return self._cues[-1].time + min(self._still, _LONGEST_PAUSE) if self._cues else 0.0

    @property
    def latest(self) -> Cue:
        return self._cues[-1]

    @property
    def must_stop(self) -> bool:
        """A live recording cannot go on past the memory for it, or into a world of another shape."""
        return bool(
            self.live_from
            and (self._bytes > self._most_bytes or self._cues[-1].shape != self.live_from.shape)
        )

    def wait(self, seconds: float) -> None:
        self._still += seconds

    def note(self, generation: int, phase: int | None, shape: Shape, base: Checkpoint, jumped: bool) -> None:
        """Unless the world `jumped`, the last base would do too; a newer one is taken now and then."""
        now = self.now
        if not jumped and (self.live_from or now - self._based_at < _REBASE_SECONDS):
            base = self._cues[-1].base
        if not self._cues or base is not self._cues[-1].base:
            self._bytes, self._based_at = self._bytes + len(base.data), now
        self._cues.append(Cue(now, base, generation, phase, shape))
        self._still = 0
        while len(self._cues) > 1 and self._cues[0] is not self.live_from:
            if self._bytes <= self._most_bytes and self._cues[1].time > now - _SECONDS_KEPT:
                break
            if (oldest := self._cues.popleft()).base is not self._cues[0].base:
                self._bytes -= len(oldest.base.data)

    def go_live(self) -> None:
        last = self._cues[-1]
        self.note(last.generation, last.phase, last.shape, last.base, jumped=False)
        self.live_from = self._cues[-1]

    def stop_live(self) -> list[Cue]:
        first, self.live_from = self.live_from, None
        assert first
        cues = list(self._cues)
        return self._closed([cue for cue in cues[cues.index(first) :] if cue.shape == first.shape])

    def last(self, seconds: float) -> list[Cue]:
        """The cues of the last seconds of play, back to any change of shape."""
        start, cues = self.now - seconds, []
        for cue in reversed(self._cues):
            if cue.shape != self._cues[-1].shape:
                break
            cues.append(cue._replace(time=max(cue.time, start)))
            if cue.time <= start:
                break
        return self._closed(cues[::-1])

    def _closed(self, cues: list[Cue]) -> list[Cue]:
        """With one more cue, whose time is the end."""
        return [*cues, cues[-1]._replace(time=max(self.now, cues[0].time + 0.1))]
