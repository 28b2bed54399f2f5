"""The gallery. Its cards are made in the background, as they come into view."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from game.jobs import Jobs
from game.render.theme import Theme
from game.storage.library import Entry, GalleryCard, list_entries, make_card
from game.storage.stamps import OwnStamps


class Gallery:
    """The openings and own stamps that the player can choose from, with their cards."""

    def __init__(self, jobs: Jobs, theme: Callable[[], Theme]) -> None:
        self.current: str | Path = ""
        self.last_folder = Path.cwd()  # of the file browser
        self.trashed: list[Path] = []
        self.stamps = OwnStamps(jobs)
        self._jobs, self._theme = jobs, theme
        self._cards: dict[tuple[Entry, Theme], GalleryCard] = {}
        self._is_making = False

    @cached_property
    def entries(self) -> list[Entry]:
        return list_entries()

    def refresh(self) -> None:
        self.__dict__.pop("entries", None)
        listed = set(self.entries)  # each autosave is another entry, whose card would be kept for ever
        self._cards = {key: card for key, card in self._cards.items() if key[0] in listed}

    def card(self, entry: Entry) -> GalleryCard | None:
        key = entry, self._theme()

        def made(card: GalleryCard) -> None:
            self._cards[key], self._is_making = card, False

        if key not in self._cards and not self._is_making:
            self._is_making = True
            self._jobs.start(lambda: make_card(*key), made)
        return self._cards.get(key)
