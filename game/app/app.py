import importlib
import pkgutil

import pygame

from game import commands, dialogs, modes
from game.app.controls import TableControls
from game.dialogs.quitting import finish_all_work
from game.input.devices import Devices
from game.panels.notices import add_messages, add_notice_over_dialog, add_waiting
from game.services.notices import Notice
from game.services.services import Services
from game.ui.canvas import Canvas
from game.ui.interface import HINT_DELAY
from game.ui.page import Page
from game.ui.repaint import Repainter
from game.ui.sizes import scale_for
from game.ui.widgets import Fill

_MOVEMENTS = pygame.MOUSEMOTION, pygame.FINGERMOTION, pygame.MOUSEWHEEL
_REPAINTS = pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED
_POINTER_SECONDS = 3

for package in (commands, dialogs, modes):  # their commands enter the table as they are imported
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        importlib.import_module(module.name)


class App:
    """The whole game: events in, pixels out. It needs no window, so tests play it as a person would."""

    def __init__(self, services: Services) -> None:
        """The first mode is on the services' stack already."""
        self.services, self.controls = services, TableControls(services)
        self.page: Page | None = None  # the last one made
        self._devices, self._repainter = Devices(self.controls), Repainter()
        self._mode, self._is_page_stale = services.mode, False

    @property
    def is_still(self) -> bool:
        """Whether nothing will change until the player does something."""
        services = self.services
        return not (
            (services.dialog.is_animated if services.dialog else not services.mode.is_still)
            or services.jobs.are_pending
            or services.display.guard.is_smoothing
            or services.interface.resting <= HINT_DELAY
            or self._devices.are_held
        )

    @property
    def shows_pointer(self) -> bool:
        interface = self.services.interface
        is_moving = interface.pointer is not None and interface.resting < _POINTER_SECONDS
        wanted = self.page.pointer if self.page and not self.services.dialog else "shown"
        return wanted == "shown" or (wanted == "while moving" and is_moving)

    def handle(self, event: pygame.Event) -> None:
        services = self.services
        if event.type in _REPAINTS:
            self._repainter.forget()
        elif event.type not in _MOVEMENTS:
            self._refresh_page()
        elif services.board:
            services.board.notice_handling()
        commands_run = services.commands_run
        if not any(mode.intercepts(event) for mode in services.modes):
            if self._mode is not services.mode:  # one of them has passed the event on to a new mode
                self._follow_mode()
                self._refresh_page()
            self._devices.handle(event)
        self._is_page_stale |= commands_run != services.commands_run
        self._follow_mode()

    def update(self, seconds: float) -> None:
        services = self.services
        if self._devices.pointers:
            self._refresh_page()
        self._devices.update(seconds)
        services.seconds = services.display.guard.now = services.seconds + seconds
        services.interface.resting += seconds
        services.notices.update(seconds)
        services.jobs.update(seconds)
        services.mode.update(seconds, services.is_modal)
        for mode in services.modes.beneath:
            mode.update_beneath(seconds)
        services.recordings.update(services.board)
        services.drafts.update(seconds)
        if services.dialog:
            services.dialog.update(seconds)
        if services.board and services.settings.sound:
            for name in services.board.take_sounds():
                services.sound(name)
        self._is_page_stale = True
        self._follow_mode()

    def draw(self, surface: pygame.Surface) -> bool:
        """Returns whether the picture changed."""
        self.services.display.size = surface.size
        page = self.make_page()
        canvas = Canvas(surface, self.services.look.theme, page.accent, page.scale)
        return self._repainter.paint(canvas, page.widgets)

    def close(self) -> list[Notice]:
        """Finish all that would be lost. Returns what there is to say once the window is gone."""
        return finish_all_work(self.services)

    def _follow_mode(self) -> None:
        """Nothing that was held, focused or scrolled in one mode reaches the next."""
        if self._mode is not self.services.mode:
            self._mode, self._devices, self._is_page_stale = self.services.mode, Devices(self.controls), True
            self.services.interface.start_over()

    def _refresh_page(self) -> None:
        """Of two presses in one frame, the second must not reach a widget that the first did away with."""
        if self._is_page_stale and self.page:
            self.make_page()

    def make_page(self) -> Page:
        services, interface, size = self.services, self.services.interface, self.services.display.size
        scale = scale_for(size, services.settings.text_size)
        page = Page(self.controls, interface.scrolls, interface.kept, size, scale)
        page.add(Fill, page.screen, color="background")
        services.mode.add_screen(page)
        add_messages(page, services)
        if services.dialog:
            page.cover()
            services.dialog.add(page)
            add_notice_over_dialog(page, services.notices.current)
        add_waiting(page, services.jobs.awaited)
        for mode in reversed(services.modes.beneath):
            mode.add_over(page)
        interface.adopt(page, keeps_focus=services.is_modal or not services.board)
        self.page, self._is_page_stale = page, False
        return page
