"""The exhibit's two states, the show and a visit, and the way from each to the other."""

import ctypes
import gc
import math
import sys

import pygame

from game.cabinet import Cabinet
from game.exhibit.attract import Attract
from game.exhibit.playlist import Playlist
from game.exhibit.presence import Presence
from game.exhibit.show import Show
from game.exhibit.visitor import Visitor, offered_scenes
from game.game import Game
from game.input.keyboard import key_names
from game.play.start import Start
from game.render.flashing import FlashGuard
from game.sound import Speaker
from game.storage.settings import Settings

STAFF_CHORD = "ctrl+alt+shift+q"
COUNTDOWN = 10  # seconds

_POINTER_SECONDS = 3
_REPAINTS = pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED


class Exhibit:
    """Each change of state builds a new game, so nothing that a visitor did can outlast the visit."""

    is_still = False

    def __init__(
        self,
        playlist: Playlist,
        speaker: Speaker | None = None,
        fullscreen: bool = True,
        first_scene: int = 0,
    ) -> None:
        self._playlist, self._speaker, self._fullscreen = playlist, speaker or Speaker(), fullscreen
        self._presence, self._guard = Presence(), FlashGuard()
        self.show = Show(playlist, first_scene)
        self._idle = 0.0
        self.cabinet = self._new_cabinet(attracting=True)

    @property
    def game(self) -> Game:
        return self.cabinet.game

    @property
    def is_attracting(self) -> bool:
        return isinstance(self.game.dialog, Attract)

    @property
    def shows_pointer(self) -> bool:
        interface = self.game.interface
        return (
            not self.is_attracting and interface.pointer is not None and interface.resting < _POINTER_SECONDS
        )

    def _new_cabinet(self, attracting: bool) -> Cabinet:
        offered = offered_scenes(self._playlist)
        scene = self.show.scene if self.show.scene in offered else offered[0]
        settings = Settings(sound=self._playlist.header.sound)
        game = Game(
            Start(scene.opening), None, settings, {settings.theme: self._playlist.theme}, self._speaker
        )
        game.visitor, game.is_fullscreen = Visitor(game, self._playlist, scene), self._fullscreen
        game.guard, game.seconds = self._guard, self._guard.now  # flashes count across the change
        game.session.clock.running, game.hands.kit.size = True, 3
        game.show(Attract(game, self.show) if attracting else None)
        return Cabinet(game)

    def _switch(self, attracting: bool) -> None:
        self.cabinet.close()
        self.cabinet = self._new_cabinet(attracting)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and STAFF_CHORD in key_names(event):
            self.game.is_over = True
            return
        is_press = self._presence.is_press(event)
        is_movement = self._presence.is_movement(event, self.game.screen_size)
        was_counting = self._idle > self._playlist.header.idle
        if is_press or is_movement:
            self._idle = 0
        if self.is_attracting:
            if is_press and not self.game.is_over:
                self._switch(attracting=False)
            elif event.type in _REPAINTS:  # nothing else, or a stuck Escape would close the show
                self.cabinet.handle(event)
        elif not (is_press and was_counting):  # that press only answers "still there?"
            self.cabinet.handle(event)

    def update(self, seconds: float) -> None:
        self._idle += seconds
        left = self._playlist.header.idle + COUNTDOWN - self._idle
        if left <= 0 and not (self.is_attracting or self.game.is_over):
            self.show.next_scene()
            self._switch(attracting=True)
            _give_back_memory()
        assert self.game.visitor
        self.game.visitor.countdown = math.ceil(left) if left < COUNTDOWN else None
        self.cabinet.update(seconds)

    def draw(self, surface: pygame.Surface) -> bool:
        return self.cabinet.draw(surface)


def _give_back_memory() -> None:
    """A finished game is a cycle of references, and glibc would keep all that the busiest visit took."""
    gc.collect()
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
