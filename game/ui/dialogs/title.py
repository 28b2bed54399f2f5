"""The title screen, over a live world."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine import AUTOMATA
from game.automata import presenter_of
from game.exhibit.playlist import read_playlist
from game.exhibit.show import Show
from game.render.camera import Box
from game.render.fonts import wrapped
from game.storage import drafts
from game.storage.library import Entry
from game.ui.dialogs.dialog import Dialog
from game.ui.page import Column, Page, centered, inset
from game.ui.sizes import BODY
from game.ui.widgets import Fill, Text

if TYPE_CHECKING:
    from game.game import Game

_TAGLINE = "Two relatives of Conway's Life. Draw a few cells and see what they do."

_HINTS = {
    "How it works": "A tour of one minute",
    "Default rule": "The big button starts a livelier one: under this, hosts seldom live to release",
}


class Title(Dialog):
    fills_screen = is_animated = True

    def __init__(self, game: Game, can_resume: bool = False) -> None:
        super().__init__(game)
        self.can_resume = can_resume
        self.draft = None if can_resume else next(iter(drafts.list_drafts()), None)
        self.backdrop = Show(read_playlist("title"))

    def update(self, seconds: float) -> None:
        self.backdrop.update(seconds)

    def close(self) -> None:
        if self.can_resume:
            self.game.show(None)

    def start(self, entry: Entry) -> None:
        self.game.show(None)
        self.game.load(entry, running=entry.shelf == "built-in")

    def explain(self, automaton: str) -> None:
        self.game.show(Tour(self.game, automaton, self))

    def add(self, page: Page) -> None:
        self.backdrop.add_board(page)
        kinds = [kind for kind in AUTOMATA.values() if presenter_of(kind).greeting]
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
            self._add_choice(page, box, kind.automaton)
        buttons = {
            "Help": ("help",),
            "Window" if self.game.is_fullscreen else "Fullscreen": ("fullscreen",),
            "Quit": ("quit",),
        }
        if self.can_resume or self.draft:
            resume = self.do(self.start, Entry("draft", self.draft)) if self.draft else self.do(self.close)
            buttons, page.first_focus = {"Continue": resume, **buttons}, resume
        for (label, call), box in page.share(extras, buttons.items(), gap=8):
            page.button(box, call, label, is_on=label == "Continue", color="life")

    def _add_choice(self, page: Page, box: Box, automaton: str) -> None:
        kind = AUTOMATA[automaton]
        presenter = presenter_of(kind)
        main, below = page.split(box, 1, -34, gap=8, down=True)
        call = self.do(self.start, Entry("built-in", presenter.greeting))
        page.first_focus = page.first_focus or call
        page.button(main, call, is_on=True, color=presenter.accent)
        column = Column(page, inset(main, page.px(16), page.px(18)))
        page.heading(column.take(page.px(40)), kind.title.upper(), 24, presenter.accent, align=0.5, glow=True)
        column.paragraph(kind.tagline, BODY + 2, "text", align=0.5)
        if column.left_over >= page.px(24):
            page.heading(
                (main[0], main[1] + main[3] - page.px(46), main[2], page.px(24)),
                "PRESS TO PLAY",
                color=presenter.accent,
                align=0.5,
            )
        extras = {"How it works": self.do(self.explain, automaton)}
        if presenter.greeting != automaton:
            extras["Default rule"] = self.do(self.start, Entry("built-in", automaton))
        for (label, extra), place in page.share(below, extras.items(), gap=8):
            page.button(place, extra, label, hint=_HINTS[label])


def add_logo(page: Page, box: Box, most: float = 48) -> None:
    words = {"POCKET": "violet", " & ": "life", "PIVOT": "amber"}
    size = page.pixel_size(most, "".join(words), box[2])
    x = box[0] + (box[2] - size * len("".join(words))) // 2
    for word, color in words.items():
        page.add(
            Text,
            (x, box[1], size * len(word), box[3]),
            text=word,
            size=size,
            color=color,
            face="pixel",
            glow=True,
        )
        x += size * len(word)


class Tour(Dialog):
    """One automaton explained in a minute."""

    fills_screen = is_animated = True

    def __init__(self, game: Game, automaton: str, title: Title) -> None:
        super().__init__(game)
        self.title, self.show = title, Show(read_playlist("exhibit").tour(automaton))

    def update(self, seconds: float) -> None:
        self.show.update(seconds)
        if self.show.laps:
            self.close()

    def close(self) -> None:
        self.game.show(self.title)

    def add(self, page: Page) -> None:
        self.show.add_board(page)
        self.show.add_caption(page)
        skip, close = page.split(
            (page.screen[2] - page.px(190), page.px(12), page.px(178), page.px(38)), 1, -38
        )
        page.button(
            skip,
            self.do(self.show.next_scene),
            f"{self.show.number + 1} of {len(self.show.playlist.scenes)}",
            "next",
            is_on=True,
        )
        page.button(close, ("back",), icon="close")
