"""Playing, stepping and rewinding."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.wording import counted
from game.commands.table import commands_of
from game.play.events import Event, Sighting, find_event

if TYPE_CHECKING:
    from game.game import Game

command = commands_of("Time")

_EVENT_SEARCH, _SEARCH_SQUARES = 500, 2**30  # generations, and fewer on a huge world
_EVENT_SPAN = 24  # squares in view around an event


@command("Play or pause", "p space", "start", permit="play")
def play(game: Game) -> None:
    game.session.clock.running = not game.session.clock.running
    game.session.slow_motion = False


@command("Step", "s", "x", permit="play", repeats=True)
def step(game: Game) -> None:
    game.session.clock.running = False
    game.session.step()


def _can_go_back(game: Game) -> bool:
    session = game.session
    return not session.timeline.is_off and (
        session.world.generation > session.timeline.earliest or session.phase is not None
    )


@command("Step back", "shift+s", when=_can_go_back, repeats=True)
def step_back(game: Game) -> None:
    game.session.clock.running = False
    game.session.step_back()


@command(
    "Drag to go back and forth in time; marks are your edits",
    when=lambda game: (
        not game.session.timeline.is_off and game.session.timeline.latest > game.session.timeline.earliest
    ),
)
def seek(game: Game, generation: int) -> None:
    game.session.clock.running = False
    game.session.seek(generation)


@command("Back to the start", "r home")
def reset(game: Game) -> None:
    start = game.session.start
    game.jobs.wait_for("Going back", start.world, lambda world: game.replace_world(start, world))


@command("Speed", permit="speed", ends_strokes=False)
def speed(game: Game, notch: int) -> None:
    game.session.clock.set_notch(min(notch, game.visitor.fastest_notch) if game.visitor else notch)
    game.session.slow_motion = False


@command("Faster", "= + ]", permit="speed", ends_strokes=False)
def faster(game: Game) -> None:
    speed(game, game.session.clock.notch + 1)


@command("Slower", "- [", permit="speed", ends_strokes=False)
def slower(game: Game) -> None:
    speed(game, game.session.clock.notch - 1)


@command("Advance one phase", "a", repeats=True)
def next_phase(game: Game) -> None:
    game.session.clock.running = False
    game.session.next_phase()


@command("Show a phase")
def show_phase(game: Game, phase: int) -> None:
    game.session.clock.running = False
    game.session.show_phase(None if phase == game.session.phase else phase)


@command("Play phase by phase", "shift+a")
def slow_motion(game: Game) -> None:
    session = game.session
    session.slow_motion = session.clock.running = not (session.slow_motion and session.clock.running)
    if session.slow_motion:
        session.next_phase()


@command("Go to the next event", "e")
def next_event(game: Game) -> None:
    """Outwards from the cursor; when this step has no more, in a later step."""
    session = game.session
    session.clock.running = False
    session.arrive()
    world, checkpoint = session.world, session.checkpoint()
    origin, rank = game.cursor, 0
    if (last := game.sighting) and (last.moment, last.event.square) == (session.moment, game.cursor):
        origin, rank = last.origin, last.event.rank + 1
    next_edit = session.timeline.next_edit(world.generation)
    limit = min(_EVENT_SEARCH, _SEARCH_SQUARES // world.squares_stored)
    if next_edit is not None:
        limit = min(limit, next_edit - world.generation)

    def go(event: Event | None) -> None:
        if not event:
            game.notify(f"No event in the next {counted(limit, 'generation')}.")
            return
        generation, name, square, _ = event
        session.skip_to(generation)
        game.inspect(square)
        game.sighting = Sighting(session.moment, event, origin)
        game.camera.glide_to((square[0] + 0.5, square[1] + 0.5), _EVENT_SPAN)
        game.notify(f"{name} at {square}", seconds=2)

    game.jobs.wait_for(
        "Looking for an event", lambda: find_event(checkpoint.world(), origin, rank, limit), go
    )
