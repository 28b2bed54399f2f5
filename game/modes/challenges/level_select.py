"""The screen of all challenges: Invasion, and a card for each puzzle."""

from functools import cache

from msgspec.structs import replace

from engine import AUTOMATA
from engine.bits.region import Region
from game.commands.table import commands_of
from game.modes.invasion.demo import Demo
from game.modes.puzzles import marks
from game.modes.puzzles.levels import levels, levels_of, number_of
from game.modes.puzzles.mode import open_level
from game.modes.puzzles.puzzle import MOST_STARS
from game.panels.board_view import add_board_view
from game.render.automata import artist_of
from game.render.lens import Box, Lens
from game.render.snapshot import Moment, Snapshot
from game.services.mode import Mode
from game.services.services import Services
from game.ui.page import Column, Page, inset
from game.ui.widgets import Fill, Icon

command = commands_of("Getting around")

_ACROSS = 5


@command("Challenges", brings_a_world=True)
def challenges(services: Services, /) -> None:
    if not services.modes.return_to(LevelSelect):
        services.modes.push(LevelSelect(services))


@command("Lessons", brings_a_world=True)
def lessons(services: Services, /) -> None:
    """The lessons of both automata in turn, from the first that is not yet won."""
    names = [name for name, puzzle in levels().items() if puzzle.is_lesson]
    first = next((name for name in names if not services.progress.stars(name)), names[0])
    open_level(services, first, names)


@cache
def _picture(name: str) -> tuple[Moment, Region]:
    """A level's start, and the part of it that has cells or marks."""
    puzzle = levels()[name]
    shown = puzzle.start.field.extent()
    for squares in puzzle.goals.values():
        for square in squares:
            shown |= Region(*square, 1, 1)
    return Moment(puzzle.start), shown


class LevelSelect(Mode):
    """Every challenge, with the stars won. None is locked."""

    def __init__(self, services: Services) -> None:
        self.services, self._demo = services, Demo()

    @property
    def is_still(self) -> bool:
        return not (self.services.settings.motion and self.services.modes.allow("invasion"))

    def update(self, seconds: float, is_held: bool) -> None:
        if not (is_held or self.is_still):
            self._demo.update(seconds)

    def back(self) -> bool:
        self.services.modes.pop()
        return True

    def _say(self, phrase: str, count: int = 0) -> str:
        return self.services.language.say(phrase, count)

    def add_screen(self, page: Page) -> None:
        room = inset(page.screen, page.px(16), page.px(10))
        header, puzzles = page.split(room, -50, 1, gap=10, down=True)
        self._add_header(page, header)
        if self.services.modes.allow("invasion"):
            invasion, puzzles = page.split(puzzles, 1, 4.2, gap=18, down=room[2] < room[3])
            self._add_invasion(page, invasion)
        automata = list(dict.fromkeys(puzzle.opening.automaton for puzzle in levels().values()))
        for automaton, box in page.share(puzzles, automata, gap=10, down=True):
            self._add_shelf(page, box, automaton)
        page.first_focus = "open_level", self.services.progress.last_played or self._suggested(list(levels()))

    def _suggested(self, names: list[str]) -> str:
        return next((name for name in names if not self.services.progress.stars(name)), "")

    def _add_header(self, page: Page, box: Box) -> None:
        back, title, star, total = page.split(box, -50, 1, -34, -130, gap=12)
        page.button(back, ("back",), icon="previous", size=16, hint=self._say("Back"))
        won, most = sum(map(self.services.progress.stars, levels())), MOST_STARS * len(levels())
        words, color = ("EVERY STAR WON!", "gold") if won == most else ("CHALLENGES", "life")
        page.heading(title, self._say(words), 30, color, glow=True)
        page.add(Icon, star, drawing=marks.STAR, color="gold")
        page.heading(total, f"{won}/{most}", 22, "gold")

    def _add_invasion(self, page: Page, box: Box) -> None:
        page.button(box, ("invasion",), is_on=True, color="coral", hint=self._say("Invasion"))
        room = inset(box, page.px(18))
        is_tall = room[3] > room[2]
        sky, words = page.split(room, 1, -210 if is_tall else 1.3, gap=16, down=is_tall)
        self._demo.add(page, sky, self.services.look)
        title, text, play = page.split(words, -44, 1, -48, down=True)
        page.heading(title, self._say("Invasion").upper(), 28, "coral", align=0.5, glow=True)
        Column(page, text).paragraph(
            self._say("Ships fly at your base. Draw to stop them!"), 18, "text", align=0.5
        )
        page.add(Fill, play, color="coral", radius=page.px(7))
        page.heading(play, self._say("PLAY"), 16, "background", align=0.5)

    def _add_shelf(self, page: Page, box: Box, automaton: str) -> None:
        kind, names = AUTOMATA[automaton], levels_of(automaton)
        accent = artist_of(kind).accent
        rows = [names[first : first + _ACROSS] for first in range(0, len(names), _ACROSS)]
        heading, *places = page.split(box, -26, *[1] * len(rows), gap=8, down=True)
        page.heading(heading, kind.title.upper(), 16, accent)
        for row, place in zip(rows, places, strict=True):
            for name, card in zip(row, page.split(place, *[1] * _ACROSS, gap=8), strict=False):
                self._add_card(page, card, name, accent, name == self._suggested(names))

    def _add_card(self, page: Page, box: Box, name: str, accent: str, is_next: bool) -> None:
        puzzle = levels()[name]
        wording = puzzle.wording(self.services.language.code.lower())
        page.button(box, ("open_level", name), is_on=is_next, color=accent)
        picture, title, foot = page.split(inset(box, page.px(7)), 1, -22, -18, gap=2, down=True)
        self._add_picture(page, picture, name)
        page.text(title, wording.title, 16)
        label, stars = page.split(foot, 1, -min(58, foot[2] / page.scale * 0.4))
        number = self._say("Lesson {count}" if puzzle.is_lesson else "Puzzle {count}", number_of(name))
        page.text(label, number, 13, accent if puzzle.is_lesson else "dim")
        marks.add_stars(page, stars, self.services.progress.stars(name))

    def _add_picture(self, page: Page, box: Box, name: str) -> None:
        moment, shown = _picture(name)
        zoom = max(1, min(box[2] // (shown.width + 1), box[3] // (shown.height + 1), page.px(26)))
        size = moment.world.width, moment.world.height
        lens = Lens.on(box, size, False, zoom, shown.middle)
        page.add(Fill, box, color="field")
        add_board_view(page, lens, Snapshot(moment), replace(self.services.look, color_view=True, grid=False))
        marks.add_goal_marks(page, lens, levels()[name])
