from pathlib import Path

import pygame

from game.input.controls import Controls
from game.input.gamepad import Gamepad
from game.input.held import HeldButtons
from game.input.keyboard import handle_key
from game.input.pointers import Pointers

_KEY_EVENTS = pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT
_MOUSE_EVENTS = pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL
_FINGER_EVENTS = pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP
_PAD_EVENTS = (
    pygame.CONTROLLERBUTTONDOWN,
    pygame.CONTROLLERBUTTONUP,
    pygame.CONTROLLERAXISMOTION,
    pygame.CONTROLLERDEVICEREMOVED,
)


class Devices:
    """The keyboard, pointers and pads together: events in, commands out."""

    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self.keys, self.pointers, self.pad = HeldButtons(controls), Pointers(controls), Gamepad(controls)

    @property
    def are_held(self) -> bool:
        return bool(self.keys) or self.pad.is_active

    def handle(self, event: pygame.Event) -> None:
        if event.type in _KEY_EVENTS:
            handle_key(self._controls, self.keys, event)
        elif event.type in _MOUSE_EVENTS:
            self.pointers.handle_mouse(event)
        elif event.type in _FINGER_EVENTS:
            self.pointers.handle_finger(event)
        elif event.type in _PAD_EVENTS:
            self.pad.handle(event)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.keys.let_go()
            self.pointers.let_go()
        elif event.type == pygame.WINDOWLEAVE:
            self._controls.interface.pointer = None
        elif event.type == pygame.DROPFILE:
            self._controls.run(("receive_file", Path(event.file)))
        elif event.type == pygame.DROPTEXT:
            self._controls.run(("receive_text", event.text))
        elif event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self._controls.run(("quit",))

    def update(self, seconds: float) -> None:
        self.pointers.update(seconds)
        self.keys.update(seconds)
        self.pad.update(seconds)
