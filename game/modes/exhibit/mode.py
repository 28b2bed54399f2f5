import math

import pygame

from game.input.keyboard import key_names
from game.modes.exhibit.cards import add_invitation
from game.modes.exhibit.games import Games
from game.modes.exhibit.memory import give_back_memory, share_one_heap
from game.modes.exhibit.permits import commands_under
from game.modes.exhibit.playlist import Playlist
from game.modes.exhibit.presence import Presence
from game.modes.exhibit.show import Show
from game.modes.exhibit.tally import count_visit
from game.modes.exhibit.visit import Visit
from game.services.mode import Mode
from game.services.services import Services
from game.storage.settings import Settings
from game.ui.page import Column, Page, add_floating

STAFF_CHORD = "ctrl+alt+shift+q"
COUNTDOWN = 10  # seconds

_INVITATION_PLACES = (1.0, 0.0), (0.0, 0.0), (0.97, 0.05), (0.03, 0.05), (0.5, 0.0)


class Exhibit(Mode):
    """The unattended show. It lies beneath whatever a visitor is in, and limits, times and ends the visit."""

    def __init__(self, services: Services, playlist: Playlist, first_scene: int = 0) -> None:
        share_one_heap()
        services.settings, services.keeps_settings = Settings(sound=playlist.header.sound), False
        services.languages, services.language = playlist.languages, playlist.languages[0]
        services.themes = {services.settings.theme: playlist.theme}
        self.services, self.playlist, self._games = services, playlist, Games(services)
        self.show = Show(playlist, services, first_scene, invites=True)
        self._allowed = commands_under([*playlist.header.allow, *(s.entry.play for s in playlist.scenes)])
        self._presence, self._idle = Presence(), 0.0
        self._visited: float | None = None  # seconds since the visit began

    @property
    def is_on_show(self) -> bool:
        return self._visited is None

    def allows(self, command: str) -> bool:
        return False

    def allows_above(self, command: str) -> bool:
        return command in self._allowed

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
        if not is_press or services.is_over:
            return True
        self._visited = 0
        if services.mode is not self:  # a game that was on show is the visitor's now
            self._games.hand_over(self.show.scene)
            return True
        self._hand_over()
        return event.type not in (pygame.FINGERDOWN, pygame.MOUSEBUTTONDOWN)  # those paint at once

    def _hand_over(self) -> None:
        show = self.show
        self.services.modes.push(Visit(self.services, self.playlist, self._games, show.scene, show.board))

    def update(self, seconds: float, is_held: bool) -> None:
        if not self.is_on_show:  # the visitor has left a game that was on show
            self._hand_over()
        elif game := self.show.scene.entry.play:
            self._games.put_on_show(game, self.show.scene)
        else:
            self.show.update(seconds)

    def update_beneath(self, seconds: float) -> None:
        if self._visited is None:
            self.show.seconds += seconds
            self._games.play_on_show()
            if self.show.seconds >= self.show.scene.entry.seconds:
                self._start_afresh()
            return
        self._idle, self._visited = self._idle + seconds, self._visited + seconds
        if self._idle >= self.playlist.header.idle + COUNTDOWN:
            self.close()
            self._start_afresh()

    def close(self) -> None:
        """Count the visit that is under way, up to its last sign of life."""
        if self._visited is not None:
            seconds, self._visited, self._idle = self._visited - self._idle, None, 0
            self.services.jobs.write(lambda: count_visit(seconds))

    def _start_afresh(self) -> None:
        services = self.services
        services.jobs.stop_waiting()
        services.notices.dismiss()
        services.modes.return_to(Exhibit)
        services.language = self.playlist.languages[0]
        self._games.forget_visitor()
        self.show.next_scene()
        give_back_memory()

    def add_screen(self, page: Page) -> None:
        page.message_area, page.pointer = None, "hidden"
        if not self.show.scene.entry.play:
            self.show.add_board(page)
            self.show.add_caption(page)
            self._add_invitation(page)
            self.show.add_hand(page)

    def _add_invitation(self, page: Page) -> None:
        place = _INVITATION_PLACES[self.show.number % len(_INVITATION_PLACES)]
        add_invitation(page, self.playlist, self.show.seconds, place)

    def add_over(self, page: Page) -> None:
        left = self.playlist.header.idle + COUNTDOWN - self._idle

        def fill(column: Column) -> None:
            text = self.services.language.say("Still there? Touch or press anything to keep playing.")
            column.paragraph(text, 24, "text", align=0.5)
            page.heading(column.row(height=70)[0], str(math.ceil(left)), 48, "accent", align=0.5)

        page.shows_hints, page.pointer = False, "while moving"
        if self.is_on_show:
            page.pointer = "hidden"
            add_invitation(page, self.playlist, self.show.seconds, (1, 0))
        elif left < COUNTDOWN:
            add_floating(page, page.board or page.screen, 440, (0.5, 0.5), fill, "accent")
