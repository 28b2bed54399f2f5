import ctypes
import gc
import math
import sys

import pygame

from game.input.keyboard import key_names
from game.modes.exhibit.playlist import Playlist
from game.modes.exhibit.presence import Presence
from game.modes.exhibit.show import Show
from game.modes.exhibit.visit import Visit
from game.panels.logo import add_logo
from game.services.mode import Mode
from game.services.services import Services
from game.storage.settings import Settings
from game.ui.page import Column, Page, add_floating

STAFF_CHORD = "ctrl+alt+shift+q"
COUNTDOWN = 10  # seconds

_INVITATION_PLACES = (1.0, 0.0), (0.0, 0.0), (0.97, 0.05), (0.03, 0.05), (0.5, 0.0)


class Exhibit(Mode):
    """The unattended show. A visit lies on top of it in the stack, and ends when the visitor goes."""

    def __init__(self, services: Services, playlist: Playlist, first_scene: int = 0) -> None:
        services.settings, services.keeps_settings = Settings(sound=playlist.header.sound), False
        services.languages, services.language = playlist.languages, playlist.languages[0]
        services.themes = {services.settings.theme: playlist.theme}
        self.services, self.playlist, self.show = services, playlist, Show(playlist, services, first_scene)
        self._presence, self._idle = Presence(), 0.0

    @property
    def is_on_show(self) -> bool:
        return self.services.mode is self

    def allows(self, command: str) -> bool:
        return False

    def intercepts(self, event: pygame.Event) -> bool:
        services = self.services
        if event.type == pygame.KEYDOWN and STAFF_CHORD in key_names(event):
            services.is_over = True
            return True
        is_press, was_counting = self._presence.is_press(event), self._idle > self.playlist.header.idle
        if self._presence.is_movement(event, services.display.size) or is_press:
            self._idle = 0
        if not self.is_on_show:
            return is_press and was_counting  # that press only answers "still there?"
        if is_press and not services.is_over:
            services.modes.push(Visit(services, self.playlist, self.show.scene))
        return True

    def update(self, seconds: float, is_held: bool) -> None:
        self.show.update(seconds)

    def update_beneath(self, seconds: float) -> None:
        self._idle += seconds
        if self._idle >= self.playlist.header.idle + COUNTDOWN:
            services = self.services
            services.jobs.stop_waiting()
            services.notices.dismiss()
            services.modes.return_to(Exhibit)
            services.language = self.playlist.languages[0]
            self.show.next_scene()
            _give_back_memory()

    def add_screen(self, page: Page) -> None:
        def fill(column: Column) -> None:
            add_logo(page, column.row(height=34)[0], 20)
            breath = round(80 + 20 * math.sin(self.show.seconds * 2))
            for language in self.playlist.languages:
                column.paragraph(
                    language.say("Touch or press anything to play"), 17, f"life {breath}", align=0.5
                )

        page.message_area, page.pointer = None, "hidden"
        self.show.add_board(page)
        self.show.add_caption(page)
        place = _INVITATION_PLACES[self.show.number % len(_INVITATION_PLACES)]
        add_floating(page, page.screen, 340, place, fill, "life 60")

    def add_over(self, page: Page) -> None:
        left = self.playlist.header.idle + COUNTDOWN - self._idle

        def fill(column: Column) -> None:
            text = self.services.language.say("Still there? Touch or press anything to keep playing.")
            column.paragraph(text, 24, "text", align=0.5)
            page.heading(column.row(height=70)[0], str(math.ceil(left)), 48, "accent", align=0.5)

        page.shows_hints, page.pointer = False, "while moving"
        if left < COUNTDOWN:
            add_floating(page, page.board or page.screen, 440, (0.5, 0.5), fill, "accent")


def _give_back_memory() -> None:
    """A finished visit is a cycle of references, and glibc would keep all that the busiest one took."""
    gc.collect()
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
