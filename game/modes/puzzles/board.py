"""A puzzle's board on screen. Each square that takes a move is a widget, so every device can press it."""

import math

from msgspec.structs import replace

from engine.evidence import Square
from game.modes.puzzles import marks
from game.modes.puzzles.goals import depth_at
from game.modes.puzzles.marks import square_box
from game.modes.puzzles.state import PuzzleState
from game.panels.board_view import add_board_view
from game.render.lens import Box, Lens
from game.services.services import Services
from game.ui.icons import ICONS
from game.ui.page import Page, inset
from game.ui.widgets import Icon, Ring, Widget


def add_puzzle_board(page: Page, box: Box, state: PuzzleState, services: Services) -> Lens:
    puzzle, showing, snapshot = state.puzzle, state.showing, state.snapshot
    width, height = size = puzzle.start.width, puzzle.start.height
    lens = Lens.on(box, size, False, max(1, min(box[2] // width, box[3] // height)), (width / 2, height / 2))
    color = "gold" if state.has_won else "outline"
    page.add(Ring, inset(lens.area, -page.px(3)), color=color, line=max(1, page.px(2)), radius=page.px(5))
    add_board_view(
        page,
        lens,
        snapshot if services.settings.motion else replace(snapshot, motion=None),
        replace(services.look, color_view=True, grid=True),  # puzzles speak of colors and squares
        **({} if services.dialog else services.display.guarding),
    )
    if not showing:
        _add_places(page, lens, state)
    if "nest" in puzzle.goals:
        _add_layers(page, lens, state)
    marks.add_goal_marks(page, lens, puzzle, showing.met if showing else ())
    if miss := state.missed and state.missed.miss:
        for square in miss.causes:
            page.add(Icon, square_box(lens, square, 1.1), drawing=marks.RING, color="coral 60")
        for square in miss.squares:
            around = square_box(lens, square, 1.6 if len(miss.squares) == 1 else 1.1)
            page.add(Icon, around, drawing=marks.RING, color="coral")
    if not showing:
        _add_pointers(page, lens, state, services.seconds * services.settings.motion)
    if not state.has_won:
        for square in (*puzzle.zone, *puzzle.compasses):
            page.control(Widget, square_box(lens, square), ("press_square", square))
    for square, heading in state.aims.items():
        page.control(Widget, square_box(lens, square), ("aim_compass", state.in_hand, heading))
    return lens


def _add_places(page: Page, lens: Lens, state: PuzzleState) -> None:
    faint = "dim" if len(state.puzzle.zone) < 8 else "dim 50"  # many would drown the cells
    for square in state.puzzle.zone:
        is_moved, has_cell = square in state.attempt, state.choice_at(square)
        box = square_box(lens, square, 1.28 if has_cell else 1)
        page.add(Icon, box, drawing=marks.DOTTED_SQUARE, color="text" if is_moved else faint)
        if is_moved and not has_cell:
            page.add(Icon, square_box(lens, square, 0.6), drawing=ICONS["close"], color="text")
    for square in state.puzzle.compasses:
        color = "text" if square in state.attempt else "dim"
        page.add(Icon, square_box(lens, square, 1.5), drawing=marks.DOTTED_RING, color=color)
    for square in state.aims:
        page.add(Icon, square_box(lens, square, 0.2), drawing=marks.DISC, color="text 75")


def _add_layers(page: Page, lens: Lens, state: PuzzleState) -> None:
    """A pip shows that a pocket is full, but not how deep the nest in it is."""
    world = state.snapshot.moment.world
    xs, ys = world.field.squares()
    for square in zip(xs.tolist(), ys.tolist(), strict=True):
        if depth := depth_at(world, square):
            page.add(Icon, square_box(lens, square, 2), drawing=marks.layers(depth), color="gold")


def pointed_at(state: PuzzleState) -> list[Square]:
    """The squares that hints give away; in a lesson, also the one to begin with."""
    is_beginning = state.puzzle.is_lesson and not state.attempt
    places = state.puzzle.solution if is_beginning else state.given_away
    return [place for place in places if not isinstance(place, str)]


def _add_pointers(page: Page, lens: Lens, state: PuzzleState, seconds: float) -> None:
    """Each square is framed and tapped at. A compass also shows the way that it should point."""
    tap = 0.4 + 0.05 * math.sin(5 * seconds)
    for square in pointed_at(state):
        page.add(Icon, square_box(lens, square, 1.1), drawing=marks.FRAME, color="text")
        page.add(Icon, square_box(lens, square, 0.6, tap, tap), drawing=marks.POINTER, color="text")
        if square in state.puzzle.compasses and square in state.given_away:
            heading = ICONS[f"heading {state.given_away[square]}"]
            page.add(Icon, square_box(lens, square, 0.6, -0.5, 0.5), drawing=marks.DISC, color="text")
            page.add(Icon, square_box(lens, square, 0.5, -0.5, 0.5), drawing=heading, color="background")
