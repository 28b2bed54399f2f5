"""What lies over the arena while nobody is fighting: the pause, and the end of a round."""

from game.modes.invasion.round import Round
from game.modes.invasion.scores import PLACES, Score, Scores
from game.render.lens import Box
from game.ui.page import Column, Page, add_floating
from game.ui.widgets import Call, Fill
from game.ui.words import Language

_AGAIN = "Play again", "reset", ("new_round",)
_LEAVE = "Leave", "home", ("leave_round",)


def add_pause(page: Page, box: Box, language: Language) -> None:
    def fill(column: Column) -> None:
        page.heading(
            column.row(height=64)[0], language.say("Pause").upper(), 32, "cyan", align=0.5, glow=True
        )
        column.paragraph(language.say("Ships fly at your base. Draw to stop them!"), 18, "text", align=0.5)
        column.paragraph(language.say("Arrows or the stick aim. Enter, Space or A draws."), 16, align=0.5)
        _add_buttons(column, language, ("Continue", "play", ("back",)), _AGAIN, _LEAVE)

    add_floating(page, box, 480, (0.5, 0.5), fill, "cyan")


def add_ending(
    page: Page, box: Box, language: Language, played: Round, scores: Scores, own: Score, offers_gif: bool
) -> None:
    say, color = language.say, "life" if played.lives else "coral"
    is_record = bool(scores.table) and scores.table[0] is own

    def fill(column: Column) -> None:
        title = say("Base saved!" if played.lives else "Game over").upper()
        page.heading(column.row(height=52)[0], title, 32, color, align=0.5, glow=True)
        page.heading(column.row(height=48)[0], str(own.points), 48, "gold", align=0.5)
        stopped = say("Ships stopped: {count}", played.stopped)
        column.paragraph(f"{say('New record!')} {stopped}" if is_record else stopped, 18, "text", align=0.5)
        column.row(height=4)
        for place in range(PLACES):
            score = scores.table[place] if place < len(scores.table) else None
            _add_score(page, column.row(height=26)[0], language, place, score, score is own)
        gif = [("GIF", "record", ("film_round",))] * offers_gif
        _add_buttons(column, language, _AGAIN, *gif, _LEAVE)

    add_floating(page, box, 500, (0.5, 0.5), fill, color)


def _add_score(
    page: Page, box: Box, language: Language, place: int, score: Score | None, is_own: bool
) -> None:
    page.add(Fill, box, color="gold 18" if is_own else "outline 25", radius=page.px(6))
    _, rank, points, wave, day, _ = page.split(box, -6, -30, 1.2, 1, 1, -6)
    color = "gold" if is_own else "text" if score else "dim 40"
    page.heading(rank, str(place + 1), 16, color)
    page.heading(points, f"{score.points:06}" if score else "------", 16, color)
    if score:
        page.text(wave, f"{language.say('Wave')} {score.wave}", 16, "dim")
        page.text(day, score.day.isoformat(), 16, "dim", 1)


def _add_buttons(column: Column, language: Language, *buttons: tuple[str, str, Call]) -> None:
    """The first is large, and has the focus."""
    page, (label, icon, call) = column.page, buttons[0]
    column.row(height=4)
    page.button(
        column.row(height=56)[0], call, language.say(label), icon, 20, is_on=True, is_solid=True, color="cyan"
    )
    page.first_focus = call
    for (label, icon, call), box in column.grid(buttons[1:], height=46):
        page.button(box, call, language.say(label), icon, 17, ink="coral" if icon == "record" else "text")
