"""The comparison's widgets: both boards under one flash guard, and the light cone."""

import numpy as np
import pygame

from game.modes.compare.divergence import Record
from game.panels.board_view import BoardView
from game.ui.canvas import Canvas
from game.ui.pictures import Guarded
from game.ui.widgets import Widget

_LEAST_REACH = 24  # squares each way, and generations, that the cone has room for at first


class BothBoards(Guarded, frozen=True, kw_only=True):
    """Two boards as one picture, as the eye takes them in, so that their flashes add up."""

    views: tuple[BoardView, ...]

    def draw(self, canvas: Canvas) -> None:
        area = self.reach.clip(canvas.surface.get_rect())
        if sum(view.box[2] * view.box[3] for view in self.views) < area.width * area.height:
            for gap in _around(area, [pygame.Rect(view.box) for view in self.views]):
                canvas.fill(gap, "background")
        for view in self.views:
            view.draw(canvas)
        if self.guard and area:
            self.guard.filter(canvas.surface, (area.x, area.y, area.width, area.height))


def _around(area: pygame.Rect, holes: list[pygame.Rect]) -> list[pygame.Rect]:
    """Rectangles that cover all of an area but its holes."""
    if not holes:
        return [area]
    if not (hole := holes[0].clip(area)):
        return _around(area, holes[1:])
    parts = (
        (area.left, area.top, area.width, hole.top - area.top),
        (area.left, hole.bottom, area.width, area.bottom - hole.bottom),
        (area.left, hole.top, hole.left - area.left, hole.height),
        (hole.right, hole.top, area.right - hole.right, hole.height),
    )
    return [gap for part in filter(None, map(pygame.Rect, parts)) for gap in _around(part, holes[1:])]


class LightCone(Widget, frozen=True, kw_only=True):
    """The columns that differ, with time running down from a flip, and lines at a square a generation."""

    record: Record
    round_at: int  # the width of a torus, or 0

    def draw(self, canvas: Canvas) -> None:
        x, y, width, height = self.box
        flip = self.record.flip
        assert flip
        samples = [sample for sample in self.record.samples if sample.age >= flip.age]
        if not samples or min(width, height) < 4:
            return
        ages = np.array([sample.age - flip.age for sample in samples])
        time = max(_LEAST_REACH, int(ages[-1]) + 1)
        ends = (
            end - flip.square[0] for s in samples if s.columns for end in (s.left, s.left + len(s.columns))
        )
        reach = max(_LEAST_REACH, 1.15 * max(map(abs, ends), default=0))
        reach = min(reach, self.round_at / 2 or reach)
        places = flip.square[0] + np.floor(np.linspace(-reach, reach, width) + 0.5).astype(np.int64)
        places = places % self.round_at if self.round_at else places
        shown, rows = np.unique(
            ages.searchsorted(np.arange(height) * time // height, "right") - 1, False, True
        )
        counts = np.zeros((len(shown) + 1, width), np.uint8)  # the last row is for time yet to come
        for row, sample in zip(counts, (samples[n] for n in shown), strict=False):
            columns = np.frombuffer(b"\0" + sample.columns + b"\0", np.uint8)
            row[:] = columns.take(places - sample.left + 1, mode="clip")
        rows[np.arange(height) * time // height > ages[-1]] = -1
        strengths = np.sqrt(np.arange(256) / max(1, counts.max())).clip(0, 1) * 0.75 + 0.25
        strengths[0] = 0
        ground, ink = (np.array(canvas.color(name)) for name in ("panel", "coral"))
        picture = pygame.image.frombytes(counts[rows].tobytes(), (width, height), "P")
        picture.set_palette((ground + np.outer(strengths, ink - ground)).astype(np.uint8).tolist())
        canvas.surface.blit(picture, (x, y))
        for side in (x, x + width - 1):
            foot = side, y + height * reach / time
            pygame.draw.aaline(canvas.surface, canvas.color("dim 70"), (x + (width - 1) / 2, y), foot)
