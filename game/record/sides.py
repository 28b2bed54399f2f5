"""What the in-game recorder takes from a board, or from both sides of a comparison."""

from collections.abc import Callable
from dataclasses import replace

import msgspec

from engine import Opening
from engine.bits.region import Region
from game.board.board import Board
from game.board.replay import Cue, ReplayLog
from game.board.side import Side
from game.record.options import Options
from game.record.takes import ReplayTake
from game.record.versus_takes import VersusReplay
from game.render.difference import moved
from game.render.stage import Stage


def _sides_of(board: Board) -> tuple[Board, ...]:
    return board.joint_log.sides if isinstance(board, Side) else (board,)


def log_of(board: Board) -> ReplayLog:
    return board.joint_log if isinstance(board, Side) else board.playback.replay_log


def is_drawn_over(board: Board) -> bool:
    return any(side.playback.latest_drawing() for side in _sides_of(board))


def replay_of(board: Board, cues: list[Cue]) -> ReplayTake:
    first, *others = (replace(side.playback.start.opening, view=side.view()) for side in _sides_of(board))
    return VersusReplay(cues, first, versus=others[0]) if others else ReplayTake(cues, first)


def options_for_both(options: Options, chosen: Side) -> Options:
    """A box on the chosen side becomes one on the stage."""
    a, b = chosen.joint_log.sides
    framing, shift = options.framing, Stage.of(a.world, b.world).shift_from(chosen.world)
    return msgspec.structs.replace(
        options,
        framing=framing if isinstance(framing, str) else moved(Region(*framing), shift),
        held=options.held if chosen is a else None,
        lights_differences=chosen.is_lit,
    )


def beginnings(board: Board, from_last_edit: bool) -> list[Callable[[], Opening]]:
    """For each side, its start or else the moment of the last edit to any. They may run in any thread."""
    if not (from_last_edit and is_drawn_over(board)):
        return [side.playback.start.as_opening for side in _sides_of(board)]
    if not isinstance(board, Side):
        drawing, title = board.playback.latest_drawing(), board.playback.start.opening.title
        assert drawing
        return [lambda: Opening.of(drawing.world(), title)]
    sides = board.joint_log.sides
    edits = (side.playback.timeline.stretches[-1].start - side.first_generation for side in sides)
    has_timeline = not any(side.playback.timeline.is_off for side in sides)
    age = max(*edits, *(side.ages.start for side in sides)) if has_timeline else board.age
    return [_moment_of(side, side.first_generation + age) for side in sides]


def _moment_of(side: Side, generation: int) -> Callable[[], Opening]:
    playback, title = side.playback, side.playback.start.opening.title
    base = (
        playback.checkpoint() if generation == side.world.generation else playback.timeline.before(generation)
    )

    def opening() -> Opening:
        world = base.world()
        world.step_as_far_as_possible(generation - world.generation)
        return Opening.of(world, title)

    return opening
