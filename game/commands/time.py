"""Playing, stepping and rewinding."""

from engine.wording import counted
from game.board.board import Board
from game.board.events import Event, ShownEvent, find_event
from game.commands.table import commands_of
from game.services.services import Services

command = commands_of("Time")

_EVENT_SEARCH, _SEARCH_SQUARES = 500, 2**30  # generations, and fewer on a huge world
_EVENT_SPAN = 24  # squares in view around an event


@command("Play or pause", "p space", "start")
def play(board: Board, /) -> None:
    board.playback.clock.running = not board.playback.clock.running
    board.playback.slow_motion = False


@command("Step", "s", "x", repeats=True)
def step(board: Board, /) -> None:
    board.playback.clock.running = False
    board.playback.step()


def _can_go_back(board: Board) -> bool:
    playback = board.playback
    return not playback.timeline.is_off and (
        playback.world.generation > playback.timeline.earliest or playback.phase is not None
    )


@command("Step back", "shift+s", when=_can_go_back, repeats=True)
def step_back(board: Board, /) -> None:
    board.playback.clock.running = False
    board.playback.step_back()


@command(
    "Drag to go back and forth in time; marks are your edits",
    when=lambda board: (
        not board.playback.timeline.is_off
        and board.playback.timeline.latest > board.playback.timeline.earliest
    ),
)
def seek(board: Board, /, generation: int) -> None:
    board.playback.clock.running = False
    board.playback.seek(generation)


@command("Back to the start", "r home")
def reset(board: Board, services: Services, /) -> None:
    start = board.playback.start
    services.jobs.wait_for("Going back", start.world, lambda world: board.replace_world(start, world))


@command("Speed", ends_strokes=False)
def speed(board: Board, /, notch: int) -> None:
    board.playback.clock.set_notch(notch)
    board.playback.slow_motion = False


@command("Faster", "= + ]", ends_strokes=False)
def faster(board: Board, /) -> None:
    speed(board, board.playback.clock.notch + 1)


@command("Slower", "- [", ends_strokes=False)
def slower(board: Board, /) -> None:
    speed(board, board.playback.clock.notch - 1)


@command("Advance one phase", "a", repeats=True)
def next_phase(board: Board, /) -> None:
    board.playback.clock.running = False
    board.playback.next_phase()


@command("Show a phase")
def show_phase(board: Board, /, phase: int) -> None:
    board.playback.clock.running = False
    board.playback.show_phase(None if phase == board.playback.phase else phase)


@command("Play phase by phase", "shift+a")
def slow_motion(board: Board, /) -> None:
    playback = board.playback
    playback.slow_motion = playback.clock.running = not (playback.slow_motion and playback.clock.running)
    if playback.slow_motion:
        playback.next_phase()


@command("Go to the next event", "e")
def next_event(board: Board, services: Services, /) -> None:
    """Outwards from the cursor; when this step has no more, in a later step."""
    playback = board.playback
    playback.clock.running = False
    playback.arrive()
    world, checkpoint = playback.world, playback.checkpoint()
    origin, rank, here = board.cursor, 0, (playback.edits, world.generation, board.cursor)
    if (last := board.shown_event) and (last.edits, last.event.generation, last.event.square) == here:
        origin, rank = last.origin, last.event.rank + 1
    next_edit = playback.timeline.next_edit(world.generation)
    limit = min(_EVENT_SEARCH, _SEARCH_SQUARES // world.squares_stored)
    if next_edit is not None:
        limit = min(limit, next_edit - world.generation)

    def go(event: Event | None) -> None:
        if not event:
            services.notices.say(f"No event in the next {counted(limit, 'generation')}.")
            return
        generation, name, square, _ = event
        playback.skip_to(generation)
        board.inspect(square)
        board.shown_event = ShownEvent(playback.edits, event, origin)
        board.camera.glide_to((square[0] + 0.5, square[1] + 0.5), _EVENT_SPAN)
        services.notices.say(f"{name} at {square}", seconds=2)

    services.jobs.wait_for(
        "Looking for an event", lambda: find_event(checkpoint.world(), origin, rank, limit), go
    )
