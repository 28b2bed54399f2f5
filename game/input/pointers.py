"""The mouse and fingers. Each contact takes hold of one thing when it lands, and keeps it until it lifts."""

import math
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Literal

import pygame

from game.input.controls import Controls
from game.render.lens import Point
from game.ui.widgets import Slider, Widget

Grip = Literal["paint", "trace", "inspect", "pan", "pinch", "slider", "widget", "scroll", "nothing"]

_MOUSE = "mouse"
_TOGETHER = 0.3  # seconds within which two fingers must land to be a pinch
_PINCH_CHANGE = 0.15  # in their distance
_DRAG, _WHEEL = 0.012, 0.07  # of the screen's height: a press that has become a scroll; a notch of the wheel


@dataclass
class Contact:
    """A finger, or the mouse with a button down."""

    grip: Grip
    start: Point
    at: Point
    landed: float
    widget: Widget | None = None
    button: int = pygame.BUTTON_LEFT
    has_moved: bool = True  # since the last frame
    travelled: float = 0


class Pointers:
    """The mouse and fingers, turned into presses, strokes, pans and pinches."""

    def __init__(self, controls: Controls) -> None:
        self._controls, self._seconds = controls, 0.0
        self._contacts: dict[Hashable, Contact] = {}
        self._wheel = 0.0

    def __bool__(self) -> bool:
        return bool(self._contacts)

    def handle_mouse(self, event: pygame.Event) -> None:
        if getattr(event, "touch", False):
            return  # the same finger is also reported as a finger
        interface = self._controls.interface
        if event.type == pygame.MOUSEWHEEL:
            self._turn_wheel(getattr(event, "precise_y", event.y))
            return
        interface.pointer = event.pos
        interface.resting = 0
        interface.shows_focus = interface.shows_cursor = False
        contact = self._contacts.get(_MOUSE)
        if event.type == pygame.MOUSEMOTION:
            self._move(_MOUSE, event.pos)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT and not contact:
            self._land(_MOUSE, event.pos, event.button)
        elif event.type == pygame.MOUSEBUTTONUP and contact and contact.button == event.button:
            self._lift(_MOUSE, event.pos)

    def handle_finger(self, event: pygame.Event) -> None:
        controls, finger = self._controls, (event.touch_id, event.finger_id)
        point = event.x * controls.screen_size[0], event.y * controls.screen_size[1]
        interface = controls.interface
        interface.pointer, interface.shows_focus, interface.shows_cursor = None, False, False
        {pygame.FINGERDOWN: self._land, pygame.FINGERMOTION: self._move, pygame.FINGERUP: self._lift}[
            event.type
        ](finger, point)

    def let_go(self) -> None:
        for name in self._contacts:
            self._end(name)
        self._contacts.clear()

    def update(self, seconds: float = 0) -> None:
        """A slider acts once a frame, however many events came."""
        controls = self._controls
        self._seconds += seconds
        self._notice_pinch()
        for contact in self._contacts.values():
            slider = contact.widget
            if (
                contact.has_moved
                and isinstance(slider, Slider)
                and slider.call
                and controls.interface.shows(slider.call)
            ):
                contact.has_moved = not controls.run((*slider.call, slider.value_at(contact.at[0])))

    def _land(self, name: Hashable, point: Point, button: int = pygame.BUTTON_LEFT) -> None:
        controls = self._controls
        if name in self._contacts:
            self._end(name)
        self._contacts[name] = contact = Contact("nothing", point, point, self._seconds, button=button)
        controls.interface.on_panels = False
        if not controls.interface.is_on_board(point):
            if button == pygame.BUTTON_LEFT:
                contact.widget = controls.interface.widget_at(point)
                contact.grip = "slider" if isinstance(contact.widget, Slider) else "widget"
        elif any(other.grip == "pinch" for other in self._contacts.values()):
            return
        elif controls.run(("trace", name, point)):  # a mode that takes strokes itself
            contact.grip = "trace"
        elif button == pygame.BUTTON_MIDDLE:
            contact.grip = "pan"
        elif controls.run(("inspect_at", point)):
            contact.grip = "inspect"
        elif controls.run(("begin_stroke", name, point, button == pygame.BUTTON_RIGHT)):
            contact.grip = "paint"

    def _move(self, name: Hashable, point: Point) -> None:
        controls, contact = self._controls, self._contacts.get(name)
        if not contact or point == contact.at:
            return
        before, contact.at, contact.has_moved = contact.at, point, True
        contact.travelled += math.dist(before, point)
        if contact.grip == "pinch":
            for other in self._contacts.values():
                if other.grip == "pinch" and other is not contact:
                    self._pinch((before, other.at), (point, other.at))
        elif contact.grip == "paint":
            controls.run(("move_stroke", name, before, point))
        elif contact.grip == "trace":
            controls.run(("trace", name, point))
        elif contact.grip == "inspect":
            controls.run(("inspect_at", point))
        elif contact.grip == "pan":
            controls.run(("pan", point[0] - before[0], point[1] - before[1]))
        elif contact.grip in ("scroll", "widget"):
            is_drag = (
                contact.grip == "scroll" or abs(point[1] - contact.start[1]) > _DRAG * controls.screen_size[1]
            )
            if is_drag and controls.interface.scroll_at(contact.start, before[1] - point[1]):
                contact.grip = "scroll"

    def _notice_pinch(self) -> None:
        """Two fingers that land together and do little but part or close. Any others are painting."""
        if len(self._contacts) != 2 or _MOUSE in self._contacts or not self._controls.offers("pinch"):
            return
        one, other = self._contacts.values()
        at_first, now = math.dist(one.start, other.start), math.dist(one.at, other.at)
        least = max(_PINCH_CHANGE * at_first, 3 * _DRAG * self._controls.screen_size[1])
        if (
            {one.grip, other.grip} <= {"paint", "inspect", "pan"}
            and abs(one.landed - other.landed) <= _TOGETHER
            and abs(now - at_first) > max(least, (one.travelled + other.travelled) / 2)
        ):
            one.grip = other.grip = "pinch"
            self._pinch((one.start, other.start), (one.at, other.at))

    def _pinch(self, before: tuple[Point, Point], now: tuple[Point, Point]) -> None:
        was, middle = (((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in (before, now))
        way, factor = (
            (middle[0] - was[0], middle[1] - was[1]),
            max(1, math.dist(*now)) / max(1, math.dist(*before)),
        )
        self._controls.run(("pinch", way, factor, middle))

    def _lift(self, name: Hashable, point: Point) -> None:
        self._move(name, point)
        self.update()
        if not (contact := self._contacts.pop(name, None)):
            return
        self._end(name)
        pressed, under = contact.widget, self._controls.interface.widget_at(point)
        if contact.grip == "widget" and pressed and pressed.call and under and under.call == pressed.call:
            self._controls.press(pressed.call)

    def _end(self, name: Hashable) -> None:
        self._controls.run(("let_go", name))
        self._controls.run(("trace", name, None))

    def _turn_wheel(self, notches: float) -> None:
        controls, point = self._controls, self._controls.interface.pointer
        if not point or controls.interface.scroll_at(point, -notches * _WHEEL * controls.screen_size[1]):
            return
        self._wheel += notches  # a touchpad gives small parts of a notch
        if abs(self._wheel) >= 1 and controls.interface.is_on_board(point):
            controls.run(("zoom_at", min(max(self._wheel, -4), 4), point))
        self._wheel *= abs(self._wheel) < 1
