"""The card beside a puzzle's board: its rule, its budget, its hint, and what its marks mean."""

from collections.abc import Callable

from game.modes.puzzles import marks
from game.modes.puzzles.puzzle import Wording
from game.modes.puzzles.sitting import Sitting
from game.render.lens import Box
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
    "block": "About to be turned",
}


def add_notes(page: Page, box: Box, sitting: Sitting, wording: Wording, say: Say) -> None:
    room = page.card(box)
    is_wide = room[2] > 1.5 * room[3]
    first, second = page.split(room, 1, 1, gap=28) if is_wide else (room, None)
    with page.column(first, "puzzle notes") as column:
        if wording.caption:
            column.heading(say("The rule"))
            column.paragraph(wording.caption, 22, "text")
        if sitting.hints and wording.hint:
            column.heading(say("Hint"))
            column.paragraph(wording.hint, 19, "gold")
        if not second:
            _add_facts(column, sitting, say)
    if second:
        with page.column(second, "puzzle facts") as column:
            _add_facts(column, sitting, say)


def _add_facts(column: Column, sitting: Sitting, say: Say) -> None:
    page, puzzle = column.page, sitting.puzzle
    column.heading(f"{say('Moves')} {len(sitting.attempt)}/{puzzle.budget}")
    for n, box in column.grid(range(puzzle.budget), max(8, puzzle.budget), 28, gap=2):
        color = "accent" if n < len(sitting.attempt) else "outline"
        page.add(Icon, box, drawing=ICONS["round"], color=color)
    column.paragraph(
        f"{say('Moves for three stars: {count}', puzzle.par)} · {say('Steps to run: {count}', puzzle.steps)}",
        15,
    )
    column.heading(say("On the board"))
    key = [
        (sign.drawing, sign.color, sign.words) for kind, sign in marks.SIGNS.items() if kind in puzzle.goals
    ]
    kinds = {puzzle.at_first[square] for square in puzzle.zone}
    key += [(marks.DOTTED_SQUARE, "text", "You may draw here")] * (False in kinds)
    key += [(marks.DOTTED_SQUARE, "text", "You may erase this")] * (True in kinds)
    key += [(marks.DOTTED_RING, "text", "You may turn this: one move, however far")] * bool(puzzle.compasses)
    moment = sitting.snapshot.moment
    for mark in moment.world.legend:
        if mark.name in _COLORS and moment.counts[mark.name]:
            key.append((ICONS["square"], mark.color, _COLORS[mark.name]))
    for drawing, color, words in key:
        x, y, _, _ = column.paragraph(say(words, puzzle.depth), 17, "text", indent=38)
        place = centered((x, y, page.px(28), page.px(20)), page.px(26), page.px(26))
        page.add(Icon, place, drawing=drawing, color=color)
        column.height += page.px(4)
