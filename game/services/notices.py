"""Short messages to the player."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from game.ui.widgets import Call


@dataclass
class Notice:
    """One message, with the buttons that it offers."""

    text: str
    seconds: float = 5  # that it has left
    offers: Mapping[str, Call] = field(default_factory=dict)
    is_error: bool = False
    holds: Callable[[], object] = lambda: True  # it goes as soon as this is false
    names_a_file: bool = False  # that the player could not otherwise find
    is_over_dialog: bool = True  # until another opens


class Notices:
    """The notice on screen and, once the window is gone, those that must still be said."""

    def __init__(self) -> None:
        self.current: Notice | None = None
        self.parting: list[Notice] | None = None  # a list from when the program begins to end

    def show(self, notice: Notice) -> None:
        self.current = notice
        if self.parting is not None and (notice.is_error or notice.names_a_file):
            self.parting.append(notice)

    def say(self, text: str, seconds: float = 5, holds: Callable[[], object] = lambda: True) -> None:
        self.show(Notice(text, seconds, holds=holds))

    def complain(self, text: str) -> None:
        self.show(Notice(text, 12, is_error=True))

    def dismiss(self) -> None:
        self.current = None

    def update(self, seconds: float) -> None:
        if notice := self.current:
            notice.seconds -= seconds
            if notice.seconds < 0 or not notice.holds():
                self.current = None
