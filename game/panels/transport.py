"""The timeline and the buttons that move time."""

from game.board.board import Board
from game.board.clock import SPEEDS, speed_text
from game.render.lens import Box
from game.services.services import Services
from game.ui.page import Page

_MOST_TICKS = 40


def add_timeline(page: Page, box: Box, board: Board) -> None:
    playback = board.playback
    timeline, now = (
        playback.timeline,
        playback.world.generation if playback.target is None else playback.target,
    )
    edits = tuple(
        stretch.start
        for stretch in timeline.stretches[1:][-_MOST_TICKS:]
        if stretch.start > timeline.earliest
    )
    page.slider(box, ("seek",), now, timeline.earliest, timeline.latest, color="dim", ticks=edits)


def add_transport(page: Page, box: Box, board: Board, services: Services) -> None:
    clock = board.playback.clock
    button = min(42, box[2] / page.scale / 12)
    reset, back, play, step, phase, speed, number, record = page.split(
        box, -button, -button, -button * 1.3, -button, -button, 1, -button * 1.6, -button * 2.1
    )
    page.button(reset, ("reset",), icon="reset")
    page.button(back, ("step_back",), icon="step back")
    page.button(play, ("play",), icon="pause" if clock.running else "play", is_on=True, is_solid=True)
    page.button(step, ("step",), icon="step")
    page.button(phase, ("next_phase",), icon="phase", is_on=board.playback.phase is not None)
    page.slider(speed, ("speed",), clock.notch, 0, len(SPEEDS) - 1)
    page.heading(number, speed_text(clock.speed), color="text", align=0.5)
    is_live = services.recordings.is_live
    page.button(
        record,
        ("record",),
        "END" if is_live else "GIF",
        "stop" if is_live else "record",
        12,
        "pixel",
        ink="coral",
        is_on=is_live,
        color="coral",
    )
