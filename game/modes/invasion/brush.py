"""Drawing over the arena, with places and lengths in squares."""

import math

import pygame

from engine.bits.region import Region
from game.modes.invasion.arena import Place
from game.render.lens import Lens
from game.render.shapes import stroked, turned
from game.render.theme import Color, Theme, mix
from game.ui.canvas import Canvas

HEART = '<path d="M-35 -42H-7V-28H7V-42H35V-28H49V0H35V14H21V28H7V42H-7V28H-21V14H-35V0H-49V-28H-35Z"/>'
DROP = '<path d="M0 -46C10 -24 31 -6 31 14A31 31 0 0 1 -31 14C-31 -6 -10 -24 0 -46Z"/>'
FINGER = (
    '<path d="M-16 -38A9 9 0 0 1 2 -38V-12L28 -6Q37 -4 36 6L32 30Q30 44 16 44H-2Q-10 44 -15 37L-36 9'
    'Q-38 -3 -26 -1L-16 8Z"/>'
)
BRACKETS = "".join(turned(stroked("M-44 -26V-44H-26", 5), angle) for angle in range(0, 360, 90))
CROSSHAIR = '<circle r="28" fill="none" stroke="#fff" stroke-width="6"/>' + "".join(
    turned(stroked("M0 -45V-18", 6), angle) for angle in range(0, 360, 90)
)
_CHEVRONS = stroked("M-34 -28L-6 0L-34 28M4 -28L32 0L4 28", 13)


def chevrons(way: tuple[int, int]) -> str:
    return turned(_CHEVRONS, round(math.degrees(math.atan2(way[1], way[0]))))


class Brush:
    """A tool for drawing lines, sparks, icons and numbers through a lens."""

    def __init__(self, surface: pygame.Surface, lens: Lens, theme: Theme) -> None:
        self.surface, self.lens, self.theme = surface, lens, theme
        self.canvas = Canvas(surface, theme, "cyan", 1)

    def length(self, squares: float) -> int:
        return max(1, round(squares * self.lens.zoom))

    def pixel(self, place: Place) -> tuple[int, int]:
        x, y = (
            round(self.lens.area[axis] + place[axis] * self.lens.zoom - self.lens.origin[axis])
            for axis in (0, 1)
        )
        return x, y

    def box(self, region: Region) -> tuple[int, int, int, int]:
        return *self.pixel((region.x, region.y)), self.length(region.width), self.length(region.height)

    def faded(self, color: str, strength: float) -> Color:
        return mix(self.theme["field"], self.theme[color], min(1, max(0, strength)))

    def dot(self, place: Place, side: float, color: str, strength: float = 1) -> None:
        square = pygame.Rect(0, 0, self.length(side), self.length(side)).move_to(center=self.pixel(place))
        pygame.draw.rect(self.surface, self.faded(color, strength), square)

    def circle(self, place: Place, radius: float, line: float, color: str, strength: float = 1) -> None:
        ink = self.faded(color, strength)
        pygame.draw.circle(self.surface, ink, self.pixel(place), self.length(radius), self.length(line))

    def icon(self, drawing: str, place: Place, side: float, color: str) -> None:
        self.canvas.icon(drawing, self.pixel(place), self.length(side), color)

    def text(self, text: str, place: Place, height: float, color: str) -> None:
        """Centered on a place, or as near to it as stays in view."""
        size = max(8, self.length(height) // 4 * 4)
        box = pygame.Rect(0, 0, size * (len(text) + 1), 2 * size).move_to(center=self.pixel(place))
        x, y, width, height = box.clamp(self.lens.area)
        for shift, ink in ((max(1, size // 8), "background"), (0, color)):
            self.canvas.text(text, (x + shift, y + shift, width, height), "pixel", size, ink, 0.5)
