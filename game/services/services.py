import random
from typing import Any

from msgspec.structs import replace

from engine import World
from game.board.board import Board
from game.board.budget import Budget
from game.board.start import Start
from game.jobs import Jobs
from game.render.theme import Look, Theme, built_in_themes
from game.services.clipboard import Clipboard
from game.services.display import Display
from game.services.mode import Mode, Modes
from game.services.notices import Notices
from game.services.recordings import Recordings
from game.services.sound import Speaker
from game.services.tuning import Tuning
from game.storage.draft_writer import DraftWriter
from game.storage.gallery import Gallery
from game.storage.progress import Progress
from game.storage.settings import Settings, save_settings
from game.ui.dialog import Dialog
from game.ui.interface import Interface
from game.ui.words import ENGLISH, built_in_languages


class Services:
    """All that outlives a mode. The App owns it, and lends it to modes, panels and commands."""

    def __init__(
        self,
        settings: Settings | None = None,
        themes: dict[str, Theme] | None = None,
        budget: Budget | None = None,
        speaker: Speaker | None = None,
    ) -> None:
        self.settings, self.themes = settings or Settings(), themes or built_in_themes()
        self.budget, self.keeps_settings = budget or Budget(), True
        self.languages = list(built_in_languages().values())  # on offer
        self.language = built_in_languages().get(self.settings.language.lower(), ENGLISH)
        self.modes, self.interface, self.display = Modes(), Interface(), Display()
        self.notices, self.speaker, self.clipboard = Notices(), speaker or Speaker(), Clipboard()
        self.jobs = Jobs(self.notices.complain)
        self.gallery = Gallery(self.jobs, lambda: self.look.theme)
        self.drafts, self.recordings = DraftWriter(self.jobs), Recordings(self.jobs, self.notices)
        self.dice = random.Random()
        self.progress = Progress()  # in memory, unless the program gives it the player's own
        self.seconds, self.commands_run, self.is_over = 0.0, 0, False
        self.tuning = Tuning()
        self._dialogs: list[Dialog] = []

    @property
    def mode(self) -> Mode:
        return self.modes.top

    @property
    def board(self) -> Board | None:
        return self.modes.top.board

    def new_board(self, start: Start, world: World[Any] | None = None) -> Board:
        return Board(start, world, self.budget, self.notices.say, self.jobs)

    @property
    def look(self) -> Look:
        settings = self.settings
        theme = self.themes.get(settings.theme) or self.themes["neon"]
        return Look(
            theme, settings.color_view, settings.glow, settings.trails, settings.grid, settings.scanlines
        )

    def change_settings(self, **changes: Any) -> None:
        self.settings = settings = replace(self.settings, **changes)
        if self.keeps_settings:
            self.jobs.write(lambda: save_settings(settings))

    def sound(self, name: str) -> None:
        if self.settings.sound:
            self.speaker.play(name, self.seconds)

    # Dialogs

    @property
    def dialog(self) -> Dialog | None:
        return self._dialogs[-1] if self._dialogs else None

    @property
    def is_modal(self) -> bool:
        """Whether a dialog or a wait covers the mode."""
        return bool(self._dialogs or self.jobs.awaited)

    def open_dialog(self, dialog: Dialog) -> None:
        self._dialogs.append(dialog)
        self.interface.forget_focus()
        if notice := self.notices.current:
            notice.is_over_dialog = False

    def close_dialog(self) -> None:
        self._dialogs.pop().close()
        self.interface.forget_focus()

    def close_dialogs(self) -> None:
        while self._dialogs:
            self.close_dialog()
