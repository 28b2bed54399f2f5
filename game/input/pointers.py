"""The mouse and fingers. Each contact takes hold of one thing when it lands, and keeps it until it lifts."""

import math
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Literal

import pygame

from game.commands.viewing import ZOOM_STEP
from game.game import Game
from game.render.camera import Point
from game.ui.widgets import Slider, Widget

Grip = Literal["paint", "inspect", "pan", "pinch", "slider", "widget", "scroll", "nothing"]

_MOUSE = "mouse"
_TOGETHER = 0.3  # seconds within which two fingers must land to be a pinch
_PINCH_CHANGE = 0.15  # in their distance
_DRAG, _WHEEL = 0.012, 0.07  # of the screen's height: a press that has become a scroll; a notch of the wheel


@dataclass
class Contact:
    grip: Grip
    start: Point
    at: Point
    landed: float
    widget: Widget | None = None
    button: int = pygame.BUTTON_LEFT
    has_moved: bool = True  # since the last frame
    travelled: float = 0


class Pointers:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._contacts: dict[Hashable, Contact] = {}
        self._wheel = 0.0

    def __bool__(self) -> bool:
        return bool(self._contacts)

    def handle_mouse(self, event: pygame.Event) -> None:
        if getattr(event, "touch", False):
            return  # the same finger is also reported as a finger
        game, interface = self._game, self._game.interface
        if event.type == pygame.MOUSEWHEEL:
            self._turn_wheel(getattr(event, "precise_y", event.y))
            return
        interface.pointer = event.pos
        interface.resting = 0
        interface.shows_focus = False
        game.shows_cursor = False
        contact = self._contacts.get(_MOUSE)
        if event.type == pygame.MOUSEMOTION:
            self._move(_MOUSE, event.pos)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT and not contact:
            self._land(_MOUSE, event.pos, event.button)
        elif event.type == pygame.MOUSEBUTTONUP and contact and contact.button == event.button:
            self._lift(_MOUSE, event.pos)

    def handle_finger(self, event: pygame.Event) -> None:
        game, finger = self._game, (event.touch_id, event.finger_id)
        point = event.x * game.screen_size[0], event.y * game.screen_size[1]
        game.interface.pointer, game.interface.shows_focus, game.shows_cursor = None, False, False
        {pygame.FINGERDOWN: self._land, pygame.FINGERMOTION: self._move, pygame.FINGERUP: self._lift}[
            event.type
        ](finger, point)

    def let_go(self) -> None:
        for name in self._contacts:
            self._game.hands.release(name)
        self._contacts.clear()

    def update(self) -> None:
        """A slider acts once a frame, however many events came."""
        game = self._game
        self._notice_pinch()
        for contact in self._contacts.values():
            slider = contact.widget
            if (
                contact.has_moved
                and isinstance(slider, Slider)
                and slider.call
                and game.interface.shows(slider.call)
            ):
                contact.has_moved = not game.run((*slider.call, slider.value_at(contact.at[0])))

    def _land(self, name: Hashable, point: Point, button: int = pygame.BUTTON_LEFT) -> None:
        game = self._game
        game.hands.release(name)
        self._contacts[name] = contact = Contact("nothing", point, point, game.seconds, button=button)
        game.interface.on_panels = False
        if not game.interface.is_on_board(point):
            if button == pygame.BUTTON_LEFT:
                contact.widget = game.interface.widget_at(point)
                contact.grip = "slider" if isinstance(contact.widget, Slider) else "widget"
        elif any(other.grip == "pinch" for other in self._contacts.values()):
            return
        elif button == pygame.BUTTON_MIDDLE or (game.hands.kit.tool == "pan" and not game.is_inspecting):
            contact.grip = "nothing" if game.visitor else "pan"
        elif game.is_inspecting:
            contact.grip = "inspect"
            game.inspect(game.camera.lens.pick(point))
        elif game.may_paint:
            contact.grip = "paint"
            game.begin_stroke(name, game.camera.lens.pick(point), erase=button == pygame.BUTTON_RIGHT)

    def _move(self, name: Hashable, point: Point) -> None:
        game, contact = self._game, self._contacts.get(name)
        if not contact or point == contact.at:
            return
        before, contact.at, contact.has_moved = contact.at, point, True
        contact.travelled += math.dist(before, point)
        if contact.grip == "pinch":
            for other in self._contacts.values():
                if other.grip == "pinch" and other is not contact:
                    self._pinch((before, other.at), (point, other.at))
        elif contact.grip == "paint":
            game.hands.move(name, game.camera.lens.pick(_within(point, game.camera.lens.area)))
        elif contact.grip == "inspect" and game.is_inspecting:
            game.inspect(game.camera.lens.pick(_within(point, game.camera.lens.area)))
        elif contact.grip == "pan":
            game.camera.pan(point[0] - before[0], point[1] - before[1])
        elif contact.grip in ("scroll", "widget"):
            is_drag = (
                contact.grip == "scroll" or abs(point[1] - contact.start[1]) > _DRAG * game.screen_size[1]
            )
            if is_drag and game.interface.scroll_at(contact.start, before[1] - point[1]):
                contact.grip = "scroll"

    def _notice_pinch(self) -> None:
        """Two fingers that land together and do little but part or close. Any others are painting."""
        if len(self._contacts) != 2 or _MOUSE in self._contacts or self._game.visitor:
            return
        one, other = self._contacts.values()
        at_first, now = math.dist(one.start, other.start), math.dist(one.at, other.at)
        least = max(_PINCH_CHANGE * at_first, 3 * _DRAG * self._game.screen_size[1])
        if (
            {one.grip, other.grip} <= {"paint", "inspect", "pan"}
            and abs(one.landed - other.landed) <= _TOGETHER
            and abs(now - at_first) > max(least, (one.travelled + other.travelled) / 2)
        ):
            self._game.hands.take_back()
            one.grip = other.grip = "pinch"
            self._pinch((one.start, other.start), (one.at, other.at))

    def _pinch(self, before: tuple[Point, Point], now: tuple[Point, Point]) -> None:
        was, middle = (((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in (before, now))
        self._game.camera.pan(middle[0] - was[0], middle[1] - was[1])
        self._game.camera.pinch(max(1, math.dist(*now)) / max(1, math.dist(*before)), middle)

    def _lift(self, name: Hashable, point: Point) -> None:
        self._move(name, point)
        self.update()
        if not (contact := self._contacts.pop(name, None)):
            return
        self._game.hands.release(name)
        self._game.session.history.end_gesture()
        pressed, under = contact.widget, self._game.interface.widget_at(point)
        if contact.grip == "widget" and pressed and pressed.call and under and under.call == pressed.call:
            self._game.press(pressed.call)

    def _turn_wheel(self, notches: float) -> None:
        game, point = self._game, self._game.interface.pointer
        if not point or game.interface.scroll_at(point, -notches * _WHEEL * game.screen_size[1]):
            return
        self._wheel += notches  # a touchpad gives small parts of a notch
        if abs(self._wheel) >= 1 and game.interface.is_on_board(point) and not game.visitor:
            game.camera.zoom_by(ZOOM_STEP ** min(max(self._wheel, -4), 4), point)
        self._wheel *= abs(self._wheel) < 1


def _within(point: Point, area: tuple[int, int, int, int]) -> Point:
    x, y = (min(max(point[axis], area[axis]), area[axis] + area[2 + axis] - 1) for axis in (0, 1))
    return x, y
