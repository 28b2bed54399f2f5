"""Drawing text, icons and rounded boxes in a theme's colors."""

from functools import lru_cache

import pygame

from game.render.fonts import Face, rendered
from game.render.lens import Box
from game.render.shapes import rasterize
from game.render.theme import Color, Theme, mix


class Canvas:
    """A surface with a theme and a scale, for widgets to draw on."""

    def __init__(self, surface: pygame.Surface, theme: Theme, accent: str, scale: float) -> None:
        self.surface, self.theme, self.accent, self.scale = surface, theme, accent, scale
        self.hairline = max(1, round(scale))

    def color(self, name: str) -> Color:
        """A theme's color, or `accent`; `name 30` is 30% of it over the panel's color."""
        return _color(self.theme, self.accent, name)

    def fill(self, box: Box | pygame.Rect, color: str) -> None:
        self.surface.fill(self.color(color), pygame.Rect(box).clip(self.surface.get_clip()))

    def rounded(self, box: Box, color: str, radius: float, border: str = "") -> None:
        x, y, width, height = box
        if border:
            line = self.hairline
            self.rounded(box, border, radius)
            self.rounded((x + line, y + line, width - 2 * line, height - 2 * line), color, radius - line)
            return
        r = max(0, min(round(radius), width // 2, height // 2))
        self.fill((x, y + r, width, height - 2 * r), color)
        self.fill((x + r, y, width - 2 * r, r), color)
        self.fill((x + r, y + height - r, width - 2 * r, r), color)
        self._corners(box, '<circle r="50"/>', r, color)

    def ring(self, box: Box, color: str, radius: float, line: int) -> None:
        x, y, width, height = box
        r = max(line, min(round(radius), width // 2, height // 2))
        for far in (0, 1):
            self.fill((x + r, y + far * (height - line), width - 2 * r, line), color)
            self.fill((x + far * (width - line), y + r, line, height - 2 * r), color)
        arc = f'<circle r="{50 - 25 * line / r}" fill="none" stroke="#fff" stroke-width="{50 * line / r}"/>'
        self._corners(box, arc, r, color)

    def _corners(self, box: Box, circle: str, r: int, color: str) -> None:
        if r:
            image = _tinted(circle, 2 * r, self.color(color))
            for right, low in ((0, 0), (1, 0), (0, 1), (1, 1)):
                place = box[0] + right * (box[2] - r), box[1] + low * (box[3] - r)
                self.surface.blit(image, place, (right * r, low * r, r, r))

    def icon(self, drawing: str, center: tuple[int, int], size: int, color: str) -> None:
        self.surface.blit(
            _tinted(drawing, max(1, size), self.color(color)), (center[0] - size // 2, center[1] - size // 2)
        )

    def text(
        self, text: str, box: Box, face: Face, size: int, color: str, align: float = 0, glow: bool = False
    ) -> None:
        """One line, in the middle of the box's height; `align` is 0 for left, 1 for right."""
        image = _rendered(text, face, size, self.color(color))
        x = box[0] + round((box[2] - image.width) * align)
        y = box[1] + (box[3] - image.height + (face == "pixel") * size // 8) // 2
        if glow and not self.theme.is_light:
            halo = _halo(text, size, self.color(color))
            self.surface.blit(halo, (x - size // 2, y - size // 2), special_flags=pygame.BLEND_RGB_ADD)
        self.surface.blit(image, (x, y))


@lru_cache(256)
def _color(theme: Theme, accent: str, name: str) -> Color:
    name, _, amount = name.partition(" ")
    color = theme[accent if name == "accent" else name]
    return mix(theme["panel"], color, int(amount) / 100) if amount else color


@lru_cache(512)
def _tinted(drawing: str, size: int, color: Color) -> pygame.Surface:
    image = rasterize(drawing, size, 100)
    image.fill((255, 255, 255), special_flags=pygame.BLEND_RGB_MAX)
    image.fill(color, special_flags=pygame.BLEND_RGB_MULT)
    return image


_rendered = lru_cache(512)(rendered)


@lru_cache(16)
def _halo(text: str, size: int, color: Color) -> pygame.Surface:
    letters = _rendered(text, "pixel", size, mix((0, 0, 0), color, 0.6))
    halo = pygame.Surface((letters.width + size, letters.height + size), depth=32)
    halo.blit(letters, (size // 2, size // 2))
    for _ in range(2):
        halo = pygame.transform.box_blur(halo, max(1, size // 5))
    return halo
