"""The last seconds of a round, as a GIF."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

from engine import Opening
from game.board.replay import Cue
from game.board.timeline import Checkpoint
from game.modes.invasion.arena import SIDE, VIEW
from game.modes.invasion.scene import RoundSnapshot
from game.record.choices import Plan
from game.record.options import Options
from game.record.takes import ReplayTake, Shot
from game.render.theme import Theme

_SECONDS, _FRAME = 8, 0.045  # of the whole, and at least of each picture


@dataclass(frozen=True)
class SceneTake(ReplayTake):
    """A take whose pictures are at hand. Its two cues give only its first world and its length."""

    scenes: tuple[RoundSnapshot, ...] = ()

    def shots(self, trails: bool = False, motion: bool = False) -> Iterator[Shot]:
        end = self.cues[-1].time
        shown = [scene for scene in self.scenes if scene.second < end]
        for scene, until in zip(shown, [*(scene.second for scene in shown[1:]), end], strict=True):
            yield Shot(scene, (until - scene.second) * self.stretch)


class Reel:
    """A round's latest scenes."""

    def __init__(self, first: RoundSnapshot) -> None:
        self._scenes = deque([first])

    def keep(self, scene: RoundSnapshot) -> None:
        if scene.second - self._scenes[-1].second >= _FRAME:
            self._scenes.append(scene)
        while scene.second - self._scenes[0].second > _SECONDS:
            self._scenes.popleft()

    def plan(self, theme: Theme, title: str) -> Plan:
        world = self._scenes[0].moment.world
        first = Cue(
            self._scenes[0].second, Checkpoint.of(world), world.generation, None, (SIDE, SIDE, world.edges)
        )
        cues = [first, first._replace(time=self._scenes[-1].second + _FRAME)]
        take = SceneTake(cues, Opening("pivot", title=title), scenes=tuple(self._scenes))
        framing = VIEW.x, VIEW.y, VIEW.width, VIEW.height
        return Plan(take, Options(theme=theme, style="arcade", framing=framing, scale=8, title=title), "")
