from abc import ABC, abstractmethod

from game.render.lens import Box
from game.ui.page import Page, centered
from game.ui.widgets import Veil


class Dialog(ABC):
    """A card that covers the mode's screen until it is closed."""

    is_animated = False

    @abstractmethod
    def add(self, page: Page) -> None:
        """List this frame's widgets."""

    def update(self, seconds: float) -> None:
        """Called each frame."""
        return

    def close(self) -> None:
        """Called when it goes."""
        return


def add_frame(page: Page, title: str, width: float, height: float) -> Box:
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
