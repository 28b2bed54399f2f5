"""Drawing only what has changed since the last frame."""

from collections.abc import Sequence

import pygame

from game.ui.canvas import Canvas
from game.ui.pictures import Guarded
from game.ui.widgets import Widget


class Repainter:
    """A memory of the last frame's widgets, which draws only where the new ones differ."""

    def __init__(self) -> None:
        self._drawn: dict[Widget, pygame.Rect] = {}  # each with its reach
        self._conditions: object = None

    def forget(self) -> None:
        self._conditions = None

    def paint(self, canvas: Canvas, widgets: Sequence[Widget]) -> bool:
        """Returns whether any pixel was drawn."""
        screen, drawn = canvas.surface.get_rect(), self._drawn
        reaches = [drawn.get(widget) or widget.reach for widget in widgets]
        self._drawn = dict(zip(widgets, reaches, strict=True))
        stale = [widget.reach for widget in drawn.keys() ^ self._drawn.keys()]
        conditions = canvas.surface, screen.size, canvas.theme, canvas.accent, canvas.scale
        if conditions != self._conditions:
            stale, self._conditions = [screen], conditions
        if not stale:
            return False

        def showing_in(region: pygame.Rect) -> list[int]:
            touched = region.collidelistall(reaches)
            lowest = next((n for n in reversed(touched) if widgets[n].covers(region)), 0)
            return [n for n in touched if n >= lowest]

        while True:  # a picture cannot be drawn in part, so a region that touches one grows to hold it
            plan = [(region, showing_in(region)) for region in _merged(stale)]
            grown = [
                reaches[n]
                for region, ns in plan
                for n in ns
                if isinstance(widgets[n], Guarded) and not region.contains(reaches[n])
            ]
            if not grown:
                break
            stale += grown
        for region, numbers in plan:
            for n in numbers:
                canvas.surface.set_clip(region.clip(reaches[n]))
                widgets[n].draw(canvas)
        canvas.surface.set_clip(None)
        return True


def _merged(regions: list[pygame.Rect]) -> list[pygame.Rect]:
    """Regions that do not overlap and that hold all the given ones."""
    apart: list[pygame.Rect] = []
    for region in filter(None, regions):
        while (other := region.collidelist(apart)) >= 0:
            region = region.union(apart.pop(other))
        apart.append(region)
    return apart
