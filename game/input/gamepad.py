"""Gamepads and arcade sticks."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from game.input.controls import Controls
from game.input.held import HeldButtons

PUSHED, LET_GO = 0.65, 0.35  # a stick must cross both, so one that drifts presses nothing
FULL_TILT = 32767

# SDL's order.
BUTTONS = (
    "a",
    "b",
    "x",
    "y",
    "back",
    "guide",
    "start",
    "leftstick",
    "rightstick",
    "leftshoulder",
    "rightshoulder",
    "up",
    "down",
    "left",
    "right",
)
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down"),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("", "lefttrigger"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("", "righttrigger"),
}
_UNMAPPED_BUTTONS = ("a", "b", "x", "y", "leftshoulder", "rightshoulder", "back", "start", "back", "start")
_PAN_SPEED = 0.9  # screens a second


class Gamepad:
    """All pads, as one."""

    def __init__(self, controls: Controls) -> None:
        self._controls, self._held = controls, HeldButtons(controls)
        self._pan = [0.0, 0.0]

    @property
    def is_active(self) -> bool:
        return bool(self._held) or any(self._pan)

    def handle(self, event: pygame.Event) -> None:
        pad = getattr(event, "instance_id", 0)
        if event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._held.let_go()
            self._pan = [0, 0]
        elif event.type == pygame.CONTROLLERAXISMOTION:
            tilt = event.value / FULL_TILT
            if event.axis not in _AXES:
                self._pan[event.axis == pygame.CONTROLLER_AXIS_RIGHTY] = tilt * (abs(tilt) > LET_GO)
            for name, push in zip(_AXES.get(event.axis, ()), (-tilt, tilt), strict=False):
                if push > PUSHED or push < LET_GO:
                    self._set((pad, "axis", name), name, push > PUSHED)
        elif event.button < len(BUTTONS):
            self._set((pad, event.button), BUTTONS[event.button], event.type == pygame.CONTROLLERBUTTONDOWN)

    def _set(self, control: object, name: str, is_down: bool) -> None:
        if is_down and (binding := self._controls.binding("pad", name)):
            self._held.down(control, binding)
        else:
            self._held.up(control)

    def update(self, seconds: float) -> None:
        self._held.update(seconds)
        if any(self._pan):
            distance = -_PAN_SPEED * seconds * min(self._controls.screen_size)
            self._controls.run(("pan", self._pan[0] * distance, self._pan[1] * distance))


class Sockets:
    """The pads, opened as they come. A stick that SDL has no mapping for looks like any other pad."""

    def __init__(self) -> None:
        controller.init()
        pygame.joystick.init()
        self._mapped: dict[int, controller.Controller] = {}  # a pad closes when nothing refers to it
        self._unmapped: dict[int, pygame.joystick.JoystickType] = {}

    def translate(self, event: pygame.Event) -> list[pygame.Event]:
        pad = getattr(event, "instance_id", None)
        if event.type == pygame.JOYDEVICEADDED:
            with suppress(pygame.error):  # it may be gone again already
                stick = pygame.Joystick(event.device_index)
                if controller.is_controller(event.device_index):
                    self._mapped[stick.get_instance_id()] = controller.Controller(event.device_index)
                else:
                    self._unmapped[stick.get_instance_id()] = stick
        elif event.type == pygame.JOYDEVICEREMOVED:
            self._mapped.pop(event.instance_id, None)
            self._unmapped.pop(event.instance_id, None)
            return [pygame.Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=pad)]
        elif pad in self._unmapped:
            return _as_controller(event)
        return [event]


def _as_controller(event: pygame.Event) -> list[pygame.Event]:
    def axis(number: int, tilt: float) -> pygame.Event:
        return pygame.Event(
            pygame.CONTROLLERAXISMOTION, instance_id=event.instance_id, axis=number, value=tilt * FULL_TILT
        )

    if event.type == pygame.JOYHATMOTION:
        return [axis(0, event.value[0]), axis(1, -event.value[1])]
    if event.type == pygame.JOYAXISMOTION and event.axis < 2:
        return [axis(event.axis, event.value)]
    if event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
        kind = (
            pygame.CONTROLLERBUTTONDOWN if event.type == pygame.JOYBUTTONDOWN else pygame.CONTROLLERBUTTONUP
        )
        name = _UNMAPPED_BUTTONS[event.button % len(_UNMAPPED_BUTTONS)]
        return [pygame.Event(kind, instance_id=event.instance_id, button=BUTTONS.index(name))]
    return []
