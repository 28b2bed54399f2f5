from engine import AUTOMATA
from game.commands.table import commands_of
from game.modes.exhibit.playlist import read_playlist
from game.modes.exhibit.show import Show
from game.panels.logo import add_logo
from game.panels.wording import narrator_of
from game.render.automata import artist_of
from game.render.fonts import wrapped
from game.render.lens import Box
from game.services.mode import Mode
from game.services.services import Services
from game.storage import drafts
from game.storage.library import Entry
from game.ui.page import Column, Page, centered, inset
from game.ui.sizes import BODY
from game.ui.widgets import Call, Fill

command = commands_of("Getting around", steers=True)

_TAGLINE = "Two relatives of Conway's Life. Draw a few cells and see what they do."
_HINTS = {
    "How it works": "A tour of one minute",
    "Default rule": "The big button starts a livelier one: under this, hosts seldom live to release",
}


@command("Title screen", "shift+escape")
def title_screen(services: Services, /) -> None:
    if not services.modes.return_to(Title):
        services.modes.push(Title(services))


class Title(Mode):
    """The title screen, over a live world."""

    def __init__(self, services: Services) -> None:
        self.services, self.backdrop = services, Show(read_playlist("title"), services)
        self.draft = next(iter(drafts.list_drafts()), None)

    def update(self, seconds: float, is_held: bool) -> None:
        self.backdrop.update(seconds * (not is_held))

    def back(self) -> bool:
        self.services.modes.pop()
        return True

    def add_screen(self, page: Page) -> None:
        self.backdrop.add_board(page)
        kinds = [kind for kind in AUTOMATA.values() if narrator_of(kind).greeting]
        card = centered(
            page.screen, min(page.px(760), page.screen[2] - page.px(16)), min(page.px(440), page.screen[3])
        )
        page.add(Fill, card, color="background", radius=page.px(16), border="outline")
        room = inset(card, page.px(24), page.px(20))
        lines = len(wrapped(_TAGLINE, "body", page.px(BODY + 2), room[2]))
        logo, tagline, choices, extras = page.split(room, 2, -8 - 22 * lines, 6, -36, gap=10, down=True)
        add_logo(page, logo)
        Column(page, tagline).paragraph(_TAGLINE, BODY + 2, align=0.5)
        for kind, box in page.share(choices, kinds, gap=16):
            _add_choice(page, box, kind.automaton)
        buttons: dict[str, Call] = {
            "Help": ("help",),
            "Window" if self.services.display.is_fullscreen else "Fullscreen": ("fullscreen",),
            "Quit": ("quit",),
        }
        if resume := self._resume():
            buttons, page.first_focus = {"Continue": resume, **buttons}, resume
        for (label, call), box in page.share(extras, buttons.items(), gap=8):
            page.button(box, call, label, is_on=call == resume, color="life")

    def _resume(self) -> Call | None:
        if self.services.modes.beneath:
            return ("back",)
        return ("open_entry", Entry("draft", self.draft), False) if self.draft else None


def _add_choice(page: Page, box: Box, automaton: str) -> None:
    kind = AUTOMATA[automaton]
    accent, greeting = artist_of(kind).accent, narrator_of(kind).greeting
    main, below = page.split(box, 1, -34, gap=8, down=True)
    call = "open_entry", Entry("built-in", greeting), True
    page.first_focus = page.first_focus or call
    page.button(main, call, is_on=True, color=accent, hint=f"Play {kind.title}")
    column = Column(page, inset(main, page.px(16), page.px(18)))
    page.heading(column.take(page.px(40)), kind.title.upper(), 24, accent, align=0.5, glow=True)
    column.paragraph(kind.tagline, BODY + 2, "text", align=0.5)
    if column.left_over >= page.px(24):
        foot = main[0], main[1] + main[3] - page.px(46), main[2], page.px(24)
        page.heading(foot, "PRESS TO PLAY", color=accent, align=0.5)
    extras: dict[str, Call] = {"How it works": ("take_tour", automaton)}
    if greeting != automaton:
        extras["Default rule"] = "open_entry", Entry("built-in", automaton), True
    for (label, extra), place in page.share(below, extras.items(), gap=8):
        page.button(place, extra, label, hint=_HINTS[label])
