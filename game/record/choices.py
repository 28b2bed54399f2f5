"""The in-game recorder's choices, and the recording that they add up to."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from engine.bits.region import Region
from engine.objects import Object, Sighting, object_at
from engine.wording import counted
from game.board.board import Board
from game.board.playback import PHASE_SECONDS
from game.board.replay import Cue
from game.board.side import Side
from game.record.options import Framing, Options
from game.record.ships import best_loop, loop_of
from game.record.sides import beginnings, is_drawn_over, log_of, options_for_both, replay_of
from game.record.takes import FASTEST, LOOP_SEARCH, OpeningTake, Take
from game.record.versus_takes import against
from game.render.lens import Box
from game.render.theme import Theme

Choices = dict[str, Any]

RERUNS = "opening", "edit"  # the takes that are run afresh, and not cut from the replay log

_SEARCH_SQUARES = 2**27  # that the search may step through, so that it is brief on any world
_USUAL_LIMIT = 10 * 10**6  # bytes
_SCOUTING = 64  # generations between two looks at how far an open world has grown
_CLOSE_UP = 80  # squares across, up to which the arcade style has room to show


class Choice(NamedTuple):
    """One row of the recorder, and the takes that it applies to."""

    label: str
    values: dict[Any, str]
    hint: str = ""
    takes: tuple[str, ...] = ("opening", "edit", "last", "live")


def _switch(label: str, hint: str = "", **more: Any) -> Choice:
    return Choice(label, {False: "", True: ""}, hint, **more)


CHOICES = {
    "what": Choice(
        "What",
        {
            "opening": "From the start",
            "edit": "From my last edit",
            "last": "What just happened",
            "live": "Live, until I stop",
        },
    ),
    "seconds": Choice("Length", {n: f"{n} seconds" for n in (3, 5, 10, 20, 30, 60)}, takes=(*RERUNS, "last")),
    "style": Choice(
        "Style",
        {"clean": "Clean", "arcade": "Arcade", "plain": "Plain"},
        "Arcade has glow, trails and motion, and makes larger files",
    ),
    "framing": Choice(
        "Frame",
        {
            "world": "Whole world",
            "view": "Current view",
            "selection": "The selection",
            "action": "Fit the action",
            "follow": "Follow a ship",
        },
        "To follow one ship among many, select it first",
    ),
    "loop": Choice(
        "Loop",
        {"soon": "If it soon repeats", "always": "Skip to the cycle", "never": "Never"},
        "A perfect loop is exactly one cycle",
        RERUNS,
    ),
    "limit": Choice(
        "Limit",
        {**{n * 10**6: f"{n} MB" for n in (2, 5, 8, 10, 15)}, None: "Any size"},
        "Gives up scale, then length, to fit",
    ),
    "suffix": Choice(
        "Format", {".gif": "GIF", ".mp4": "MP4"}, "Only a GIF carries its opening; MP4 needs ffmpeg"
    ),
    "slow_motion": _switch("Slow motion", "A phase at a time", takes=RERUNS),
    "title": _switch("Title"),
    "counter": _switch("Generation counter"),
    "legend": _switch("Legend"),
    "rule": _switch("Rule", "Its one-line text, which anyone can paste"),
}


class Plan(NamedTuple):
    """What will be recorded and how, with a summary for the player."""

    take: Take
    options: Options
    summary: str


def choices_for(board: Board, last: Choices, color_view: bool) -> Choices:
    """The last ones used, but for what depends on the view and on what was drawn."""
    box = _view_box(board)
    world = board.world
    is_whole = board.camera.is_following if world.edges == "open" else box[2:] == (world.width, world.height)
    framing = "selection" if board.painter.selection else "action" if is_whole else "view"
    defaults = {name: next(iter(choice.values)) for name, choice in CHOICES.items()}
    defaults |= {"seconds": 10, "limit": _USUAL_LIMIT}
    across = min(max(box[2:]), world.field.extent().longer_side)
    style = "plain" if not color_view else "arcade" if across <= _CLOSE_UP else "clean"
    choices = defaults | {"style": style} | last | {"framing": framing}
    if choices["what"] in RERUNS:
        choices["what"] = "edit" if is_drawn_over(board) else "opening"
    return choices


def make_plan(
    board: Board, choices: Choices, theme: Theme, allows_flashing: bool, cues: list[Cue] | None = None
) -> Callable[[], Plan]:
    """Takes what it needs from the board now; the function that it returns may then run in any thread."""
    start, speed, view = board.playback.start, min(board.playback.clock.speed, FASTEST), board.view()
    boxes: dict[str, Framing | Box] = {"view": _view_box(board), "selection": _selection_box(board)}
    options = Options(
        theme=theme,
        style=choices["style"],
        overlays=board.overlays,
        framing=boxes.get(choices["framing"]) or choices["framing"],
        held=_selected_object(board) if choices["framing"] == "follow" else None,
        title=(start.opening.title or board.world.title) * choices["title"],
        counter=choices["counter"],
        legend=choices["legend"],
        rule=choices["rule"],
        max_bytes=choices["limit"],
        allow_flashing=allows_flashing,
    )
    options = options_for_both(options, board) if isinstance(board, Side) else options
    if choices["what"] not in RERUNS:
        take = replay_of(board, cues or log_of(board).last(choices["seconds"]))
        return lambda: Plan(
            take, options, "until you press G again" if choices["what"] == "live" else f"{take.seconds:.1f} s"
        )

    first, *others = beginnings(board, from_last_edit=choices["what"] == "edit")

    def plan() -> Plan:
        opening = replace(first(), view=view)
        rate = 1 / PHASE_SECONDS if choices["slow_motion"] else speed
        frames_a_generation = len(opening.kind.phase_names) + 1 if choices["slow_motion"] else 1
        take = OpeningTake(
            opening,
            max(1, round(choices["seconds"] * rate / frames_a_generation)),
            rate,
            choices["slow_motion"],
        )
        return _with_loop(against(take, others[0]()) if others else take, options, choices["loop"])

    return plan


def plan_for_object(found: Object, theme: Theme, allows_flashing: bool = False) -> Plan:
    """One object's loop, with no choices to make."""
    options = Options(
        theme=theme,
        style="arcade",
        framing="action",
        rule=True,
        max_bytes=_USUAL_LIMIT,
        allow_flashing=allows_flashing,
    )
    return _loop_plan(loop_of(found), options)


def _loop_plan(loop: OpeningTake, options: Options) -> Plan:
    return Plan(
        loop, options, f"a perfect loop of {counted(loop.generations, 'generation')}, {loop.seconds:.1f} s"
    )


def _with_loop(take: OpeningTake, options: Options, when: str) -> Plan:
    """Unasked, a loop is taken only if it spoils nothing: nobody came for a soup's last blinkers."""
    limit = _search_limit(take) if when != "never" else 0
    loop = best_loop(take, options, limit) if limit else None
    if loop and when == "soon" and loop.generations == 1:
        loop = take.looped(limit)  # under a following camera, a ship of one phase would stand still
    if loop and when == "soon":
        is_late = loop.opening.generation - take.opening.generation > take.generations
        loop = None if is_late or loop.generations == 1 or loop.seconds > 60 else loop
    if loop:
        return _loop_plan(loop, options)
    missing = f" · no cycle within {limit} generations" * (when == "always")
    return Plan(take, options, f"{counted(take.generations, 'generation')}, {take.seconds:.1f} s{missing}")


def _search_limit(take: OpeningTake) -> int:
    """The generations that a brief search can cover. An open world costs more as it grows."""
    worlds, limit, left = [opening.world() for opening in take.openings], 0, _SEARCH_SQUARES
    while limit < LOOP_SEARCH:
        area = sum(world.squares_stored for world in worlds)
        if not (steps := min(_SCOUTING, LOOP_SEARCH - limit, left // area)):
            break
        for world in worlds:
            world.step_as_far_as_possible(steps * (world.edges == "open"))
        limit, left = limit + steps, left - steps * area
    return limit


def _selected_object(board: Board) -> Sighting | None:
    """The one with the cell that is nearest to the middle of the selection."""
    if not board.painter.selection:
        return None
    box = Region(*_selection_box(board))
    ys, xs = board.world.cells_in(box).nonzero()
    if not len(xs):
        return None
    nearest = np.hypot(xs - box.width / 2, ys - box.height / 2).argmin()
    return object_at(board.world, box.x + int(xs[nearest]), box.y + int(ys[nearest]))


def _view_box(board: Board) -> Box:
    return _inside(board, board.camera.lens.region)


def _selection_box(board: Board) -> Box:
    return _inside(board, board.painter.selection) if board.painter.selection else _view_box(board)


def _inside(board: Board, box: Box) -> Box:
    world = board.world
    if world.edges == "open":
        return box
    width, height = min(box[2], world.width), min(box[3], world.height)
    if world.edges == "toroidal":
        return box[0], box[1], width, height
    return min(max(box[0], 0), world.width - width), min(max(box[1], 0), world.height - height), width, height
