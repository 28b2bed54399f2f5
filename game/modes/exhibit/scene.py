"""One scene of a playlist, and the board that plays it."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Literal

import msgspec

from engine import Opening
from engine.opening import View
from engine.rules import Rules
from engine.world import MAX_SEED, MAX_SIDE, MIN_SIDE, Edges
from game.board.board import Board
from game.board.budget import Budget
from game.board.start import Start
from game.modes.exhibit.brush import symmetry_of
from game.modes.exhibit.camera import CameraPlan, SceneCamera
from game.ui.words import Phrase

Game = Literal["lessons", "invasion", "hunt"]

_Seconds = Annotated[float, msgspec.Meta(ge=0, le=3600)]
_Side = Annotated[int, msgspec.Meta(ge=MIN_SIDE, le=MAX_SIDE)]
_WORLDS_KEPT = 32  # nobody rewinds here, and every step under a finger would add to the history


class SceneEntry(View, frozen=True, kw_only=True):
    """A `[[scene]]` as it was written. The keys of `View` replace those of the opening."""

    opening: str = ""
    play: Game | None = None  # in place of a world to watch
    title: Phrase | None = None
    caption: Phrase | None = None
    rule: str | None = None
    size: tuple[_Side, _Side] | None = None
    edges: Edges | None = None
    seconds: Annotated[float, msgspec.Meta(ge=1, le=3600)] = 30
    skip: Annotated[int, msgspec.Meta(ge=0, le=10_000)] = 0  # generations
    hold: _Seconds | None = None  # before the first step
    end: View = View()  # where the camera drifts to
    follow: bool | None = None  # the cells; by default, if no camera is given
    hand: bool | _Seconds = True  # whether the ghost hand draws at the end, or else from when
    slow_motion: bool = False
    repeat: bool = True  # a torus, to fill the screen
    visitors: bool = True  # whether they may choose it
    tour: bool = False  # part of its automaton's explanation


@dataclass(frozen=True, eq=False)
class Scene:
    """An entry with its opening read, and with the words that it is shown under."""

    entry: SceneEntry
    opening: Opening  # with the entry's view
    title: Phrase
    caption: Phrase

    @cached_property
    def rules(self) -> Rules:
        return self.opening.rules

    def new_board(self, budget: Budget, lap: int = 0) -> Board:
        """Running. A soup is another one in each lap."""
        entry, opening, view = self.entry, self.opening, self.opening.view
        if opening.soup is not None:
            opening = replace(opening, seed=(opening.seed + lap) % MAX_SEED)
        world = opening.world()
        world.step_as_far_as_possible(entry.skip)
        history = min(budget.timeline_bytes, _WORLDS_KEPT * world.nbytes + 2**16)
        board = Board(Start(opening), world, replace(budget, timeline_bytes=history, undo_bytes=0))
        board.playback.clock.running, board.painter.kit.symmetry = True, symmetry_of(world)
        is_placed = view.span or view.center or entry.end.span or entry.end.center
        follows = not is_placed if entry.follow is None else entry.follow
        is_symmetric = board.painter.kit.symmetry != "off"
        board.camera = SceneCamera(
            board.playback, CameraPlan(view, entry.end, entry.seconds, follows, is_symmetric, entry.repeat)
        )
        return board


def camera_of(board: Board) -> SceneCamera:
    assert isinstance(board.camera, SceneCamera)
    return board.camera
