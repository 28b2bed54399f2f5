"""Telling a person from a stuck key, a resting finger or a drifting stick: only a change counts."""

import math
from collections.abc import Hashable

import pygame

from game.input.gamepad import FULL_TILT, LET_GO, PUSHED

_TRAVEL = 0.04  # of the screen, before a pointer has moved


class Presence:
    """A watcher of events, for a sign that a person is there."""

    def __init__(self) -> None:
        self._down: set[tuple[Hashable, ...]] = set()
        self._rests: dict[Hashable, tuple[float, float]] = {}

    def is_press(self, event: pygame.Event) -> bool:
        """Whether something went down that was up."""
        match event.type:
            case pygame.KEYDOWN | pygame.KEYUP:
                return self._set(("key", event.key), event.type == pygame.KEYDOWN)
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP:
                return self._set(
                    ("pad", event.instance_id, event.button), event.type == pygame.CONTROLLERBUTTONDOWN
                )
            case pygame.CONTROLLERAXISMOTION if not LET_GO <= abs(event.value) / FULL_TILT <= PUSHED:
                return self._set(
                    ("pad", event.instance_id, "axis", event.axis), abs(event.value) / FULL_TILT > PUSHED
                )
            case pygame.CONTROLLERDEVICEREMOVED:
                self._down = {control for control in self._down if control[:2] != ("pad", event.instance_id)}
        return event.type in (pygame.FINGERDOWN, pygame.MOUSEBUTTONDOWN)

    def is_movement(self, event: pygame.Event, screen: tuple[int, int]) -> bool:
        if event.type == pygame.FINGERUP:
            self._rests.pop(event.finger_id, None)
        if event.type not in (pygame.FINGERMOTION, pygame.MOUSEMOTION):
            return event.type == pygame.MOUSEWHEEL
        is_finger = event.type == pygame.FINGERMOTION
        name, place = (
            (event.finger_id, (event.x, event.y))
            if is_finger
            else ("mouse", (event.pos[0] / screen[0], event.pos[1] / screen[1]))
        )
        if math.dist(place, self._rests.setdefault(name, place)) < _TRAVEL:
            return False
        self._rests[name] = place
        return True

    def _set(self, control: tuple[Hashable, ...], is_down: bool) -> bool:
        was_down = control in self._down
        (self._down.add if is_down else self._down.discard)(control)
        return is_down and not was_down
