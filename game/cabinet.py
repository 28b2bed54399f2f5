"""A game with its devices and its screen: events in, pixels out. It needs no window."""

from pathlib import Path

import pygame

from engine.formats.sources import read_source
from game.game import Farewell, Game
from game.input.gamepad import Gamepad
from game.input.held import Held
from game.input.keyboard import handle_key
from game.input.pointers import Pointers
from game.input.receiving import receive, receive_text
from game.ui.canvas import Canvas
from game.ui.interface import HINT_DELAY
from game.ui.page import Page
from game.ui.repaint import Repainter
from game.ui.screen import make_page

KEY_EVENTS = pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT
MOUSE_EVENTS = pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL
FINGER_EVENTS = pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP
PAD_EVENTS = (
    pygame.CONTROLLERBUTTONDOWN,
    pygame.CONTROLLERBUTTONUP,
    pygame.CONTROLLERAXISMOTION,
    pygame.CONTROLLERDEVICEREMOVED,
)
_DROPS = pygame.DROPFILE, pygame.DROPTEXT
_MOVEMENTS = pygame.MOUSEMOTION, pygame.FINGERMOTION, pygame.MOUSEWHEEL


class Cabinet:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.page: Page | None = None  # the last one made
        self._keys, self._pointers, self._pad = Held(game), Pointers(game), Gamepad(game)
        self._repainter = Repainter()
        self._is_page_stale = False

    @property
    def is_still(self) -> bool:
        waits_for_hint = self.game.interface.resting <= HINT_DELAY
        return self.game.is_still and not (self._keys or self._pad.is_active or waits_for_hint)

    @property
    def shows_pointer(self) -> bool:
        return self.game.shows_panels or self.game.is_modal or self.game.interface.resting < 3

    def handle(self, event: pygame.Event) -> None:
        if event.type not in _MOVEMENTS:
            self._refresh_page()
        else:
            self.game.handled_at = self.game.seconds
        commands_run = self.game.commands_run
        self._dispatch(event)
        self._is_page_stale |= commands_run != self.game.commands_run or event.type in _DROPS

    def _dispatch(self, event: pygame.Event) -> None:
        game = self.game
        if event.type in KEY_EVENTS:
            handle_key(game, self._keys, event)
        elif event.type in MOUSE_EVENTS:
            self._pointers.handle_mouse(event)
        elif event.type in FINGER_EVENTS:
            self._pointers.handle_finger(event)
        elif event.type in PAD_EVENTS:
            self._pad.handle(event)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._keys.let_go()
            self._pointers.let_go()
        elif event.type == pygame.WINDOWLEAVE:
            game.interface.pointer = None
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._repainter.forget()
        elif game.visitor:
            return
        elif event.type == pygame.DROPFILE:
            receive(game, lambda: read_source(Path(event.file)))
        elif event.type == pygame.DROPTEXT:
            receive_text(game, event.text)
        elif event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            game.run(("quit",))

    def update(self, seconds: float) -> None:
        if self._pointers:
            self._refresh_page()
        self._pointers.update()
        self._keys.update(seconds)
        self._pad.update(seconds)
        self.game.update(seconds)
        self._is_page_stale = True

    def draw(self, surface: pygame.Surface) -> bool:
        """Returns whether the picture changed."""
        self.game.screen_size = surface.size
        page = self._make_page()
        canvas = Canvas(surface, self.game.look.theme, page.accent, page.scale)
        return self._repainter.paint(canvas, page.widgets)

    def _refresh_page(self) -> None:
        """Of two presses in one frame, the second must not reach a widget that the first did away with."""
        if self._is_page_stale and self.page:
            self._make_page()

    def _make_page(self) -> Page:
        self.page, self._is_page_stale = make_page(self.game), False
        return self.page

    def close(self) -> Farewell:
        return self.game.close()
