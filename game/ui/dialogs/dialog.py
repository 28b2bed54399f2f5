"""What all dialogs share."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.render.camera import Box
from game.ui.page import Page, centered
from game.ui.widgets import Call, Veil

if TYPE_CHECKING:
    from game.game import Game


class Dialog:
    fills_screen = False
    is_animated = False
    takes_text = False

    def __init__(self, game: Game) -> None:
        self.game = game

    def add(self, page: Page) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> None:
        """Called each frame."""

    def type(self, text: str) -> None:
        """Called with what is typed, if it `takes_text`; a backspace is a character."""

    def close(self) -> None:
        self.game.show(None)

    @staticmethod
    def do(method: Callable[..., object], *arguments: object) -> Call:
        """The call with which a button reaches one of the dialog's own methods."""
        return "answer", method, *arguments

    def frame(self, page: Page, title: str, width: float, height: float) -> Box:
        """Dim the screen and put a card with a title on it. Returns the room left inside."""
        page.add(Veil, page.screen, opacity=200)
        size = (
            min(page.px(wanted), most - page.px(16))
            for wanted, most in zip((width, height), page.screen[2:], strict=True)
        )
        top, room = page.split(page.card(centered(page.screen, *size)), -36, 1, down=True)
        heading, close = page.split(top, 1, -36)
        page.heading(heading, title.upper(), 16, "accent")
        page.button(close, ("back",), icon="close", hint="Close · Esc")
        return room
