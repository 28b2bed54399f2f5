"""Pointing at widgets, and moving the focus among them."""

import math
from collections.abc import Sequence

import pygame

from game.render.lens import Box, Point
from game.ui.highlights import add_hint, add_ring
from game.ui.page import Kept, Page, Scroller
from game.ui.widgets import Call, Fill, Slider, Widget

HINT_DELAY = 0.5  # seconds


class Interface:
    """What lasts from one frame's page to the next: the pointer, the focus and the scrolling."""

    def __init__(self) -> None:
        self.scrolls: dict[str, int] = {}
        self.kept: dict[str, Kept] = {}
        self.pointer: Point | None = None  # of the mouse, while it is the device in use
        self.on_panels = False  # the arrows move the focus, not the cursor
        self.shows_focus = self.shows_cursor = False  # the board's cursor, that is
        self.focus: Widget | None = None
        # A slider met from the side is passed over until it is pressed, or it would bar the way.
        self.holds_slider = True
        self.resting = 0.0  # seconds since the pointer or the focus moved
        self.board: Box | None = None
        self._widgets: Sequence[Widget] = ()
        self._scrollers: dict[str, Scroller] = {}

    def adopt(self, page: Page, keeps_focus: bool) -> None:
        """Take this frame's widgets, and add the focus ring and the hint."""
        self._widgets = page.widgets[page.live_from :]
        self._scrollers = page.scrollers
        self.board = page.board
        for key in self._scrollers:
            self._scroll(key, 0)
        self.focus = self._find_focus(page) if self.on_panels or keeps_focus else None
        pointed = self.pointer and self.widget_at(self.pointer)
        target = self.focus if self.shows_focus and self.focus else pointed
        if not target:
            return
        if target.call:
            is_focus = target is self.focus and self.shows_focus
            is_held = is_focus and isinstance(target, Slider) and self.holds_slider
            add_ring(page, target, "accent" if is_held else "text" if is_focus else "dim", is_bold=is_focus)
        if target.hint and self.resting >= HINT_DELAY and page.shows_hints:
            hint = target.hint
            if isinstance(target, Slider) and target is self.focus and self.shows_focus:
                hint += f" · Enter or pad A {'lets go' if self.holds_slider else 'takes hold'}"
            controls = [widget.reach for widget in self._widgets if widget.call]
            add_hint(page, target, hint, [*controls, *map(pygame.Rect, page.kept_clear)])

    def forget_focus(self) -> None:
        self.focus, self.resting = None, 0

    def start_over(self) -> None:
        """For another mode's screen."""
        self.forget_focus()
        self.scrolls, self.kept, self.on_panels, self.shows_cursor = {}, {}, False, False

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
            is_card = isinstance(widget, Fill) and widget.border
            if (widget.hint or widget.call or is_card) and widget.reach.collidepoint(point):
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
        clip, nearest = self.focus.clip, self._nearest(self.focus, dx, dy)
        stays_in_column = nearest and clip and nearest.clip == clip
        if dy and not stays_in_column:  # text with nothing to press is scrolled through first
            for key, (box, _) in self._scrollers.items():
                if (box == clip or (not clip and not nearest)) and self._scroll(key, dy * box[3] // 3):
                    return
        if nearest:
            self.focus, self.holds_slider = nearest, bool(dy)
        self._scroll_to(self.focus)

    def _nearest(self, start: Widget, dx: int, dy: int) -> Widget | None:
        usable = [w for w in self._widgets if w.call and (w.clip == start.clip or w.reach)]
        ahead = [(distance, n) for n, end in enumerate(usable) if (distance := _distance(start, end, dx, dy))]
        return usable[min(ahead)[1]] if ahead else None

    def _scroll_to(self, widget: Widget) -> None:
        for key, (box, _) in self._scrollers.items():
            if box == widget.clip:
                inner, outer = pygame.Rect(widget.box).inflate(0, 8), pygame.Rect(box)
                self._scroll(key, min(inner.top - outer.top, 0) or max(inner.bottom - outer.bottom, 0))

    def _scroll(self, key: str, pixels: int) -> bool:
        before = self.scrolls.get(key, 0)
        self.scrolls[key] = min(max(before + pixels, 0), self._scrollers[key].most)
        return self.scrolls[key] != before


def _distance(start: Widget, end: Widget, dx: int, dy: int) -> float:
    """How far a widget lies one way, straying sideways counted against it; 0 if it lies another way."""
    a, b = pygame.Rect(start.box), pygame.Rect(end.box)
    gaps = {
        (1, 0): b.left - a.right,
        (-1, 0): a.left - b.right,
        (0, 1): b.top - a.bottom,
        (0, -1): a.top - b.bottom,
    }
    if gaps[dx, dy] < 0:
        return 0
    sideways = max(0, gaps[dy, dx], gaps[-dy, -dx])
    off_center = abs(b.centery - a.centery if dx else b.centerx - a.centerx)
    leaves_column = bool(dy and start.clip and end.clip != start.clip)
    return 1 + gaps[dx, dy] + (8 if dx else 1.5) * sideways + off_center / 50 + 10_000 * leaves_column
