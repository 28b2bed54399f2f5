"""The widgets on screen: which is pointed at, which has the focus, and how far each column has scrolled."""

import math
from collections.abc import Sequence

import pygame

from game.render.camera import Box, Point
from game.render.fonts import text_width, wrapped
from game.ui.page import SMALL, Page, Scroller, inset
from game.ui.widgets import Call, Fill, Ring, Slider, Widget

HINT_DELAY = 0.5  # seconds


class Interface:
    def __init__(self) -> None:
        self.scrolls: dict[str, int] = {}
        self.pointer: Point | None = None  # of the mouse, while it is the device in use
        self.on_panels = False  # the arrows move the focus, not the cursor
        self.shows_focus = False
        self.focus: Widget | None = None
        self.holds_slider = (
            True  # one met from the side is passed over until pressed, or it would bar the way
        )
        self.resting = 0.0  # seconds since the pointer or the focus moved
        self.board: Box | None = None
        self._widgets: Sequence[Widget] = ()
        self._scrollers: dict[str, Scroller] = {}

    def adopt(self, page: Page, is_modal: bool) -> None:
        """Take this frame's widgets, and add the focus ring and the hint."""
        self._widgets, self._scrollers, self.board = (
            page.widgets[page.live_from :],
            page.scrollers,
            page.board,
        )
        for key in self._scrollers:
            self._scroll(key, 0)
        self.focus = self._find_focus(page) if self.on_panels or is_modal else None
        pointed = self.pointer and self.widget_at(self.pointer)
        target = self.focus if self.shows_focus and self.focus else pointed
        if not target:
            return
        if target.call:
            is_held = isinstance(target, Slider) and self.holds_slider
            line, color = (
                (max(2, page.px(1.5)), "accent" if is_held else "text")
                if target is self.focus and self.shows_focus
                else (max(1, page.px(1)), "dim")
            )
            page.widgets.append(
                Ring(
                    box=inset(target.box, -line), clip=target.clip, color=color, line=line, radius=page.px(8)
                )
            )
        if target.hint and self.resting >= HINT_DELAY and not page.game.visitor:
            _add_hint(page, target)

    def _find_focus(self, page: Page) -> Widget | None:
        """Widgets are made anew each frame, so it is the one that does the same, or else the nearest."""
        usable, last = [widget for widget in self._widgets if widget.call], self.focus
        if last is None:
            return next(
                (widget for widget in usable if widget.call == page.first_focus), next(iter(usable), None)
            )
        return min(
            usable,
            key=lambda widget: (widget.call != last.call, math.dist(widget.box, last.box)),
            default=None,
        )

    def widget_at(self, point: Point) -> Widget | None:
        """The uppermost that takes presses, or that stands in their way."""
        for widget in reversed(self._widgets):
            if (
                widget.hint or widget.call or (isinstance(widget, Fill) and widget.border)
            ) and widget.reach.collidepoint(point):
                return widget
        return None

    def shows(self, call: Call) -> bool:
        return any(widget.call == call for widget in self._widgets)

    def is_on_board(self, point: Point) -> bool:
        return bool(self.board and pygame.Rect(self.board).collidepoint(point) and not self.widget_at(point))

    def scroll_at(self, point: Point, pixels: float) -> bool:
        keys = [
            key
            for key, (box, most) in self._scrollers.items()
            if most and pygame.Rect(box).collidepoint(point)
        ]
        for key in keys:
            self._scroll(key, round(pixels))
        return bool(keys)

    def move_focus(self, dx: int, dy: int) -> None:
        if not self.focus:
            return
        start, clip = pygame.Rect(self.focus.box), self.focus.clip
        ahead = [
            (distance, number)
            for number, widget in enumerate(self._widgets)
            if widget.call
            and (widget.clip == clip or widget.reach)
            and (distance := _distance(start, widget, clip, dx, dy))
        ]
        nearest = self._widgets[min(ahead)[1]] if ahead else None
        # Text with nothing to press in it is scrolled through before the focus leaves.
        for key, (box, _) in (
            self._scrollers.items() if dy and not (nearest and clip and nearest.clip == clip) else ()
        ):
            if (box == clip or (not clip and not nearest)) and self._scroll(key, dy * box[3] // 3):
                return
        if nearest:
            self.focus, self.holds_slider = nearest, bool(dy)
        for key, (box, _) in self._scrollers.items():
            if box == self.focus.clip:
                above, below = (
                    self.focus.box[1] - box[1],
                    self.focus.box[1] + self.focus.box[3] - box[1] - box[3],
                )
                self._scroll(key, min(above - 4, 0) or max(below + 4, 0))

    def _scroll(self, key: str, pixels: int) -> bool:
        before = self.scrolls.get(key, 0)
        self.scrolls[key] = min(max(before + pixels, 0), self._scrollers[key].most)
        return self.scrolls[key] != before


def _distance(start: pygame.Rect, widget: Widget, clip: Box | None, dx: int, dy: int) -> float:
    """How far a widget lies one way, straying sideways counted against it; 0 if it lies another way."""
    end = pygame.Rect(widget.box)
    gaps = (
        max(0, end.left - start.right, start.left - end.right),
        max(0, end.top - start.bottom, start.top - end.bottom),
    )
    along = (
        (end.left - start.right if dx > 0 else start.left - end.right)
        if dx
        else (end.top - start.bottom if dy > 0 else start.top - end.bottom)
    )
    if along < 0:
        return 0
    sideways, off_center = (
        (gaps[1], abs(end.centery - start.centery)) if dx else (gaps[0], abs(end.centerx - start.centerx))
    )
    leaving = 10_000 * bool(dy and clip and widget.clip != clip)
    return 1 + along + (8 if dx else 1.5) * sideways + off_center / 50 + leaving


def _add_hint(page: Page, target: Widget) -> None:
    size, margin = page.px(SMALL), page.px(7)
    interface, hint = page.game.interface, target.hint
    if isinstance(target, Slider) and target is interface.focus and interface.shows_focus:
        hint += f" · Enter or pad A {'lets go' if interface.holds_slider else 'takes hold'}"
    lines, pitch = wrapped(hint, "body", size, page.px(260)), page.px(SMALL * 1.35)
    box = pygame.Rect(
        0, 0, max(text_width(line, "body", size) for line in lines) + 2 * margin, pitch * len(lines) + margin
    )
    anchor = target.reach
    box.midtop = anchor.centerx, anchor.bottom + margin
    if box.bottom > page.screen[3]:
        box.bottom = anchor.top - margin
    box.clamp_ip(inset(page.screen, margin // 2))
    page.add(Fill, (box.x, box.y, box.width, box.height), color="background", radius=page.px(6), border="dim")
    for number, line in enumerate(lines):
        page.text(
            (box.x + margin, box.y + margin // 2 + number * pitch, box.width - margin, pitch), line, SMALL
        )
