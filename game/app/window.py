"""The one window. It imports neither the engine nor Numba, so that it is up at once."""

import os
import sys
from itertools import takewhile

import pygame

from game.app.mac import Kiosk
from game.signals import on_stop

_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_TOUCH_MOUSE_EVENTS": "0",  # or a tap would act twice
    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_VIDEO_MAC_FULLSCREEN_SPACES": "0",  # a Space of its own can be swiped away, and sets its own Dock
}
_SIZES = (1920, 1080), (1600, 900), (1280, 720), (1024, 600)
_SMALLEST = 480, 360


class NoWindow(Exception):
    """The error for when there is no display to open a window on."""


class Window:
    """The system's window: its pixels, its events, and fullscreen."""

    def __init__(self, size: tuple[int, int] | None, display: int, fullscreen: bool) -> None:
        for name, value in _HINTS.items():
            os.environ.setdefault(name, value)
        self.is_terminated = False  # SDL would report a signal as it does Alt+F4, which an exhibit ignores
        on_stop(self._terminate)
        sys.setswitchinterval(0.0005)  # so that a busy thread cannot make a frame wait
        desktop = _desktop(display)
        size = size or next(
            (s for s in _SIZES if s[0] <= 0.9 * desktop[0] and s[1] <= 0.9 * desktop[1]), _SIZES[-1]
        )
        place = pygame.WINDOWPOS_CENTERED | display
        self._window = pygame.Window(
            "Pocket & Pivot", size, (place, place), resizable=True, allow_high_dpi=True
        )
        self._window.minimum_size = min(size[0], _SMALLEST[0]), min(size[1], _SMALLEST[1])
        self._window.set_icon(_icon())
        self._is_fullscreen = self._takes_text = False
        self._windowed_size = size
        self._kiosk: Kiosk | None = None
        self._stand_in: pygame.Surface | None = None
        pygame.key.stop_text_input()
        self.adjust(fullscreen, takes_text=False, shows_pointer=True)

    def _terminate(self, *_: object) -> None:
        self.is_terminated = True

    @property
    def surface(self) -> pygame.Surface:
        """Four bytes a pixel, one a color. Good only until the next `events`: a resize frees its pixels."""
        screen = self._window.get_surface()
        if screen.get_bytesize() == 4 and screen.get_masks()[1].bit_count() == 8:
            self._stand_in = None
        elif not self._stand_in or self._stand_in.size != screen.size:
            self._stand_in = pygame.Surface(screen.size, depth=32)
        return self._stand_in or screen

    def flip(self) -> None:
        if self._stand_in:
            self._window.get_surface().blit(self._stand_in)
        self._window.flip()

    def events(self) -> list[pygame.Event]:
        """With the mouse's positions in pixels, which on a HiDPI screen they are not."""
        events = list(takewhile(bool, iter(_next_event, None)))  # until a NOEVENT, which is false
        for event in events:
            if hasattr(event, "pos"):
                density = self.surface.width / self._window.size[0]
                event.pos = event.pos[0] * density, event.pos[1] * density
        return events

    def adjust(self, fullscreen: bool, takes_text: bool, shows_pointer: bool) -> None:
        if fullscreen != self._is_fullscreen:
            self._set_fullscreen(fullscreen)
        if takes_text != self._takes_text:
            pygame.key.start_text_input() if takes_text else pygame.key.stop_text_input()
            pygame.key.set_repeat(*(350, 40) * takes_text)
        if shows_pointer != pygame.mouse.get_visible():
            pygame.mouse.set_visible(shows_pointer)
        self._is_fullscreen, self._takes_text = fullscreen, takes_text

    def _set_fullscreen(self, fullscreen: bool) -> None:
        """SDL asks the window manager to resize the window. A bare X server, as in a kiosk, has none."""
        window, desktops = self._window, pygame.display.get_desktop_sizes()
        has_session = any(os.environ.get(name) for name in ("XDG_CURRENT_DESKTOP", "DESKTOP_SESSION"))
        may_be_bare = pygame.display.get_driver() == "x11" and len(desktops) == 1 and not has_session
        if fullscreen:
            self._windowed_size = window.size
            if may_be_bare:
                window.size, window.position = desktops[0], (0, 0)
            window.set_fullscreen(desktop=True)
        else:
            window.set_windowed()
            if may_be_bare:
                window.size, window.position = self._windowed_size, pygame.WINDOWPOS_CENTERED

    def hold_on(self) -> None:
        """For an exhibit: stay in front, and keep Alt+Tab and its like from the desktop."""
        self._window.grab_keyboard = self._window.always_on_top = True
        self._window.restore()
        if sys.platform == "darwin":
            self._kiosk = self._kiosk or Kiosk(on_shutdown=self._terminate)
            self._kiosk.hold_on()

    def stay_awake(self, is_wanted: bool) -> None:
        """SDL keeps the screensaver off for as long as there is a window, unless told otherwise."""
        if pygame.display.get_allow_screensaver() == is_wanted:
            pygame.display.set_allow_screensaver(not is_wanted)

    def close(self) -> None:
        self._window.destroy()


def _next_event() -> pygame.Event:
    """One at a time: pygame fails on a drop that is not UTF-8, and would lose a whole batch with it."""
    try:
        return pygame.event.poll()
    except (SystemError, UnicodeDecodeError) as error:
        cause = error.__cause__ or error
        if not isinstance(cause, UnicodeDecodeError):
            raise
        if os.path.exists(cause.object):
            return pygame.Event(pygame.DROPFILE, file=os.fsdecode(cause.object))
        return pygame.Event(pygame.DROPTEXT, text=cause.object.decode(errors="replace"))


def _desktop(display: int) -> tuple[int, int]:
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoWindow(f"cannot open a window: {error}") from None
    if pygame.display.get_driver() in ("offscreen", "dummy") and "SDL_VIDEODRIVER" not in os.environ:
        raise NoWindow("there is no display; record, run, inspect and list work without one")
    desktops = pygame.display.get_desktop_sizes()
    if display >= len(desktops):
        raise NoWindow(f"--display {display}: the displays are numbered 0 to {len(desktops) - 1}")
    return desktops[display]


def _icon() -> pygame.Surface:
    icon = pygame.Surface((64, 64))
    icon.fill("#06060e")
    for x, y, color in (
        (1, 0, "#b377ff"),
        (2, 1, "#6ff0b0"),
        (0, 2, "#6ff0b0"),
        (1, 2, "#ffc233"),
        (2, 2, "#6ff0b0"),
    ):
        pygame.draw.rect(icon, color, (6 + 18 * x, 6 + 18 * y, 16, 16), border_radius=3)
    return icon
