"""The card beside a puzzle's board: its rule, its budget, its hint, and what its marks mean."""

from collections.abc import Callable, Iterator

from engine.rules import Rules
from game.modes.puzzles import marks
from game.modes.puzzles.puzzle import Wording
from game.modes.puzzles.state import PuzzleState
from game.render.lens import Box
from game.render.shapes import stroked
from game.ui.icons import ICONS
from game.ui.page import Column, Page, centered
from game.ui.widgets import Icon

Say = Callable[..., str]

_COLORS = {
    "carrying": "Carrier: it holds a cell",
    "neutral": "Just released, and neutral",
    "accepted": "Pivot: it turns next",
    "resting": "Resting: a rival is near",
    "blocked": "Blocked by the edge",
    "block": "About to be turned (dim if empty)",
}
_OVERLAYS = {  # by the event that each foretells
    "Swallow": ("intake", stroked("M-36 0H36M12 -22L36 0L12 22", 11), "text", "About to be swallowed"),
    "Release": ("releases", marks.FRAME, "cyan", "A release will land here"),
    "Tie": ("releases", ICONS["close"], "coral", "A tie: no release lands"),
    "Accepted pivot": ("claims", marks.FRAME, "amber", "A pivot's reach: two squares"),
}
_COUNTS = {"living_triggers": "Cell is a pivot", "dead_triggers": "Empty square is a pivot"}


def add_notes(page: Page, box: Box, state: PuzzleState, wording: Wording, say: Say) -> None:
    room = page.card(box)
    is_wide = room[2] > 1.5 * room[3]
    first, second = page.split(room, 1, 1, gap=28) if is_wide else (room, None)
    with page.column(first, "puzzle notes") as column:
        if wording.caption:
            column.heading(say("The rule"))
            column.paragraph(wording.caption, 20, "text")
        if state.hints and wording.hint:
            column.heading(say("Hint"))
            column.paragraph(wording.hint, 18, "gold")
        _add_budget(column, state, say)
        if not second:
            _add_key(column, state, say)
    if second:
        with page.column(second, "puzzle key") as column:
            _add_key(column, state, say)


def _add_budget(column: Column, state: PuzzleState, say: Say) -> None:
    page, puzzle = column.page, state.puzzle
    column.take(0)
    label, dots = column.row(1, 1, height=24)
    page.heading(label, f"{say('Moves')} {len(state.attempt)}/{puzzle.budget}".upper())
    for n, box in enumerate(page.split(dots, *[1] * max(6, puzzle.budget), gap=0)[: puzzle.budget]):
        color = "accent" if n < len(state.attempt) else "outline"
        page.add(Icon, box, drawing=ICONS["round"], color=color)
    par, steps = say("Moves for three stars: {count}", puzzle.par), say("Steps to run: {count}", puzzle.steps)
    column.paragraph(f"{par} · {steps}", 15)


def _add_key(column: Column, state: PuzzleState, say: Say) -> None:
    page, puzzle = column.page, state.puzzle
    column.heading(say("On the board"))
    for drawing, color, words in _key(state):
        x, y, _, _ = column.paragraph(say(words, puzzle.depth), 15.5, "text", indent=34)
        place = centered((x, y, page.px(26), page.px(20)), page.px(24), page.px(24))
        page.add(Icon, place, drawing=drawing, color=color)
    if not puzzle.is_lesson:  # which has one rule to teach
        _add_counts(column, puzzle.start.rules, say)


def _key(state: PuzzleState) -> Iterator[tuple[str, str, str]]:
    """A drawing, a color and words for each thing that is on the board now."""
    puzzle, snapshot = state.puzzle, state.snapshot
    yield from (marks.SIGNS[kind][:3] for kind in puzzle.goals)
    for has_cell in sorted({bool(puzzle.at_first[square]) for square in puzzle.zone}):
        yield marks.DOTTED_SQUARE, "text", "You may erase this" if has_cell else "You may draw here"
    if puzzle.compasses:
        yield marks.DOTTED_RING, "text", "Turn it, however far, for one move"
    if "nest" in puzzle.goals:
        yield marks.layers(3), "gold", "One frame for each level of a nest"
    moment = snapshot.moment
    for mark in moment.world.legend:
        if mark.name in _COLORS and moment.counts[mark.name]:
            yield ICONS["square"], mark.color, _COLORS[mark.name]
    for event, squares in moment.world.events(moment.after).items():
        if event in _OVERLAYS and _OVERLAYS[event][0] in snapshot.overlays and squares.count():
            yield _OVERLAYS[event][1:]


def _add_counts(column: Column, rules: Rules, say: Say) -> None:
    """The numbers of neighbors that matter, which differ from puzzle to puzzle."""
    counts = {"Cell is born": rules.life.birth, "Cell dies": set(range(9)) - rules.life.survival}
    counts |= {label: getattr(rules, name) for name, label in _COUNTS.items() if hasattr(rules, name)}
    if any(counts.values()):
        column.heading(say("By neighbors"))
    for label, numbers in counts.items():
        if numbers:
            column.fact(say(label), ", ".join(map(str, sorted(numbers))))
