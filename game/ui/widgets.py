"""Widgets are plain values: two that are equal look the same, so only those that differ are drawn again."""

from typing import Any

import msgspec
import pygame

from game.render.fonts import Face, headroom, shortened, text_width
from game.render.lens import Box
from game.ui.canvas import Canvas

Call = tuple[Any, ...]  # a command's name, then its arguments

_RADIUS = 7


def _fitted(text: str, face: Face, size: int, width: int) -> tuple[str, int]:
    """Text gets a little smaller before it is cut short."""
    smallest = 0.8 * size
    while text_width(text, face, size) > width and size > smallest:
        size -= 1
    return shortened(text, face, size, width), size


class Widget(msgspec.Struct, frozen=True, kw_only=True, cache_hash=True):
    """A box on screen, which may run a command and have a hint."""

    box: Box
    call: Call | None = None  # none if it cannot be used now
    hint: str = ""
    clip: Box | None = None  # the scrolling column that it is in

    def draw(self, canvas: Canvas) -> None:
        """An invisible widget can still be pressed."""

    def covers(self, region: pygame.Rect) -> bool:
        """Whether nothing under it needs drawing there."""
        return False

    @property
    def reach(self) -> pygame.Rect:
        """All the pixels that it may touch."""
        return pygame.Rect(self.box).clip(self.clip or self.box)


class Fill(Widget, frozen=True, kw_only=True):
    """A box of one color, perhaps rounded and with a border."""

    color: str
    radius: float = 0  # pixels
    border: str = ""

    def draw(self, canvas: Canvas) -> None:
        inside = pygame.Rect(self.box).inflate((-2 * (self.radius + canvas.hairline),) * 2)
        if inside.contains(canvas.surface.get_clip()):
            canvas.fill(self.box, self.color)  # most repaints are of a number well inside a card
        else:
            canvas.rounded(self.box, self.color, self.radius, self.border)

    def covers(self, region: pygame.Rect) -> bool:
        return self.reach.inflate(0, -2 * self.radius).contains(region) or self.reach.inflate(
            -2 * self.radius, 0
        ).contains(region)


class Veil(Widget, frozen=True, kw_only=True):
    """A wash of the background color over all beneath it."""

    opacity: int  # out of 255

    def draw(self, canvas: Canvas) -> None:
        region = canvas.surface.get_clip()
        strip = pygame.Surface((region.width, 64), pygame.SRCALPHA)
        strip.fill((*canvas.color("background"), self.opacity))
        canvas.surface.fblits((strip, (region.left, y)) for y in range(region.top, region.bottom, 64))


class Ring(Widget, frozen=True, kw_only=True):
    """A rounded outline."""

    color: str
    line: int
    radius: float

    def draw(self, canvas: Canvas) -> None:
        canvas.ring(self.box, self.color, self.radius, self.line)


class Text(Widget, frozen=True, kw_only=True):
    """One line of text."""

    text: str
    size: int
    color: str = "text"
    face: Face = "body"
    align: float = 0
    glow: bool = False

    def draw(self, canvas: Canvas) -> None:
        text, size = _fitted(self.text, self.face, self.size, self.box[2])
        canvas.text(text, self.box, self.face, size, self.color, self.align, self.glow)

    @property
    def reach(self) -> pygame.Rect:
        reach = pygame.Rect(self.box).inflate((self.size * self.glow,) * 2)
        reach.inflate_ip(0, 2 * headroom(self.text, self.face, self.size))
        return reach.clip(self.clip or reach)


class Icon(Widget, frozen=True, kw_only=True):
    """A small drawing in one color."""

    drawing: str
    color: str = "text"

    def draw(self, canvas: Canvas) -> None:
        canvas.icon(self.drawing, pygame.Rect(self.box).center, min(self.box[2:]), self.color)


class Button(Widget, frozen=True, kw_only=True):
    """A label, an icon or both, to press."""

    size: int  # of its text
    label: str = ""
    icon: str = ""
    face: Face = "body"
    is_on: bool = False
    color: str = "accent"  # when on
    is_solid: bool = False  # when on, filled with its color
    ink: str = "text"  # of the icon, when off
    is_stacked: bool = False  # the icon above the label

    def draw(self, canvas: Canvas) -> None:
        x, y, width, height = self.box
        fill, ink, border = self._colors
        canvas.rounded(self.box, fill, _RADIUS * canvas.scale, border)
        most = height * (0.44 if self.is_stacked else 0.54)
        side = round(min(width * 0.7, most, self.size * 2.4)) if self.icon else 0
        beside = 0 if self.is_stacked else side + self.size // 2 * bool(side and self.label)
        label, size = _fitted(self.label, self.face, self.size, width - beside - round(4 * canvas.scale))
        left = x + (width - beside - text_width(label, self.face, size)) // 2
        if self.is_stacked:
            center = x + width // 2, y + height * 36 // 100
            line = left, y + height * 58 // 100, 0, height * 36 // 100
        else:
            center = left + side // 2, y + height // 2
            line = left + beside, y, 0, height
        if self.icon:
            canvas.icon(self.icon, center, side, self.ink if ink == "text" else ink)
        canvas.text(label, line, self.face, size, ink)

    @property
    def _colors(self) -> tuple[str, str, str]:
        """Of its fill, its label and its border."""
        if self.is_on and self.is_solid:
            return self.color, "background", ""
        if self.is_on:
            return f"{self.color} 13", self.color, f"{self.color} 85"
        if not self.call:
            return "outline 40", "dim 40", ""
        return "outline 40", "dim" if self.face == "pixel" and not self.icon else "text", ""


class Switch(Widget, frozen=True, kw_only=True):
    """A label with an on-off switch."""

    label: str
    size: int
    is_on: bool

    def draw(self, canvas: Canvas) -> None:
        x, y, width, height = self.box
        side, margin = round(19 * canvas.scale), round(2.5 * canvas.scale)
        left, top = x + width - 2 * side - margin, y + (height - side) // 2
        label = shortened(self.label, "body", self.size, left - x - 3 * margin)
        canvas.text(
            label, (x + margin, y, width, height), "body", self.size, "text" if self.call else "dim 50"
        )
        canvas.rounded((left, top, 2 * side, side), "accent" if self.is_on else "outline", side)
        knob = (left + margin + side * self.is_on, top + margin, side - 2 * margin, side - 2 * margin)
        canvas.rounded(knob, "panel" if self.is_on else "dim", side)


class Slider(Widget, frozen=True, kw_only=True):
    """A knob on a track. Its command gets one more argument: a whole number from `low` to `high`."""

    value: int
    low: int
    high: int
    color: str = "accent"
    ticks: tuple[int, ...] = ()

    def draw(self, canvas: Canvas) -> None:
        x, y, width, height = self.box
        knob, thickness = self._knob, max(2, self._knob // 4)
        top, at = y + (height - thickness) // 2, self._pixel(self.value)
        canvas.rounded((x + knob // 4, top, width - knob // 2, thickness), "outline", thickness)
        if self.call:
            canvas.rounded((x + knob // 4, top, at - x - knob // 4, thickness), self.color, thickness)
            for tick in self.ticks:
                canvas.fill(
                    (self._pixel(tick) - 1, top - thickness, canvas.hairline + 1, 3 * thickness), "text 70"
                )
            canvas.rounded((at - knob // 2, y + (height - knob) // 2, knob, knob), "text", knob)

    def value_at(self, x: float) -> int:
        part = (x - self.box[0] - self._knob / 2) / max(1, self.box[2] - self._knob)
        return self.low + round((self.high - self.low) * min(max(part, 0), 1))

    def nudged(self, way: int) -> int:
        return min(max(self.value + way * max(1, (self.high - self.low) // 64), self.low), self.high)

    @property
    def _knob(self) -> int:
        return max(self.box[3] // 2, min(self.box[3] - 2, 12))

    def _pixel(self, value: int) -> int:
        part = (value - self.low) / (self.high - self.low) if self.high > self.low else 0
        return self.box[0] + self._knob // 2 + round((self.box[2] - self._knob) * min(max(part, 0), 1))
