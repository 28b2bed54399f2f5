"""The screen while nobody is playing."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from game.exhibit.show import Show
from game.ui.dialogs.dialog import Dialog
from game.ui.dialogs.title import add_logo
from game.ui.page import Column, Page
from game.ui.panels.notices import add_floating

if TYPE_CHECKING:
    from game.game import Game

_INVITATION_PLACES = (1.0, 0.0), (0.0, 0.0), (0.97, 0.05), (0.03, 0.05), (0.5, 0.0)


class Attract(Dialog):
    fills_screen = is_animated = True

    def __init__(self, game: Game, show: Show) -> None:
        super().__init__(game)
        self.show = show

    def update(self, seconds: float) -> None:
        self.show.update(seconds)

    def add(self, page: Page) -> None:
        def fill(column: Column) -> None:
            add_logo(page, column.row(height=34)[0], 20)
            breath = round(80 + 20 * math.sin(self.show.seconds * 2))
            for language in self.show.playlist.languages:
                column.paragraph(
                    language.say("Touch or press anything to play"), 17, f"life {breath}", align=0.5
                )

        self.show.add_board(page)
        self.show.add_caption(page)
        add_floating(
            page,
            page.screen,
            340,
            _INVITATION_PLACES[self.show.number % len(_INVITATION_PLACES)],
            fill,
            "life 60",
        )
