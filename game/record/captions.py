"""The strips above and below a recorded board: title, counter, phase, legend and rule."""

from typing import Any

import pygame

from engine import World, write_rule_line
from game.record.options import Options
from game.render import inks
from game.render.automata import artist_of
from game.render.fonts import Face, rendered, shortened, text_width, wrapped
from game.render.snapshot import Snapshot
from game.render.theme import Color, mix

_MOST_PHASE_LAYERS = 4
_LAST_PIXEL_LETTER = "\u017f"  # the plain face has more of those beyond
_KEY_LETTERS = 22  # of room in the legend, the swatch included


class Captions:
    """The strips of words around a recorded board, in the arcade's face."""

    def __init__(self, options: Options, width: int, slow_motion: bool, first: World[Any]) -> None:
        self._options, self._width, self._slow_motion = options, width, slow_motion
        self._large = max(1, round(width / 360)) * 8  # the pixel face is sharp at multiples of 8
        self._small, self._margin = max(8, self._large * 3 // 4), self._large // 2
        self._row, self._line = max(24, 2 * self._large), 2 * self._small
        self._room = width - 2 * self._margin
        self.top = self._row * (bool(options.title or options.counter) + slow_motion)
        keys = 1 + (_MOST_PHASE_LAYERS if slow_motion else len(first.legend)) * options.look.color_view
        self._columns = max(1, self._room // (_KEY_LETTERS * self._small))
        self._legend_lines = -(-keys // self._columns) * options.legend
        self._rule_lines = len(self._rule_of(first)) * options.rule
        lines = self._legend_lines + self._rule_lines
        self.bottom = lines and lines * self._line + 2 * self._margin

    def draw(self, surface: pygame.Surface, snapshot: Snapshot, spotlight: float) -> None:
        theme, world = self._options.theme, snapshot.moment.world
        accent, edge, y = theme[artist_of(world).accent], self._large // 8, surface.height - self.bottom
        for top, height, border in ((0, self.top, self.top - edge), (y, self.bottom, y)):
            if height:
                surface.fill(theme["panel"], (0, top, self._width, height))
                surface.fill(accent, (0, border, self._width, edge))
        self._draw_top(surface, snapshot, accent)
        if self._legend_lines:
            self._draw_legend(surface, snapshot, spotlight, y + self._margin)
        if self._rule_lines:
            lines, y = self._rule_of(world), y + self._margin + self._legend_lines * self._line
            last = self._rule_lines - 1  # a rule that was changed on the way can be too long
            for number, line in enumerate([*lines[:last], "".join(lines[last:])]):
                box = self._margin, y + number * self._line, self._room, self._line
                write(surface, line, self._large, accent, box, "body")

    def _draw_top(self, surface: pygame.Surface, snapshot: Snapshot, accent: Color) -> None:
        options, world, room = self._options, snapshot.moment.world, self._room
        if options.counter:
            counter = f"{world.generation:04}"
            width = text_width(counter, "pixel", self._large)
            box = self._margin + room - width, 0, width, self._row
            write(surface, counter, self._large, options.theme["text"], box)
            room -= width + self._margin
        if options.title:
            title = options.title.upper()
            size = self._large if text_width(title, "pixel", self._large) <= room else self._small
            shadow = mix(options.theme["panel"], accent, 0.3)
            for color, drop in ((shadow, size // 8), (accent, 0)):
                write(surface, title, size, color, (self._margin + drop, drop, room, self._row))
        if self._slow_motion and snapshot.phase is not None:
            phase = f"{snapshot.phase + 1} {world.phase_names[snapshot.phase].upper()}"
            box = self._margin, self.top - self._row, self._room, self._row
            write(surface, phase, self._large, options.theme["text"], box)

    def _draw_legend(self, surface: pygame.Surface, snapshot: Snapshot, spotlight: float, top: int) -> None:
        theme, side, column = self._options.theme, self._small, self._room // self._columns
        layers = snapshot.layers if self._options.look.color_view else ()
        keys = [("Life", "life"), *((layer.label, layer.color) for layer in layers)]
        for number, (label, color) in enumerate(keys[: self._legend_lines * self._columns]):
            x, y = self._margin + number % self._columns * column, top + number // self._columns * self._line
            surface.fill(inks.live_color(theme, color, spotlight), (x, y + side // 2, side, side))
            write(
                surface, label.upper(), side, theme["text"], (x + 2 * side, y, column - 2 * side, self._line)
            )

    def _rule_of(self, world: World[Any]) -> tuple[str, ...]:
        """In the plain face, as someone will type it."""
        return wrapped(write_rule_line(world.rules), "body", self._large, max(self._large, self._room))


def write(
    surface: pygame.Surface,
    text: str,
    size: int,
    color: Color,
    box: tuple[int, int, int, int],
    face: Face = "pixel",
) -> None:
    face = face if max(text, default="") <= _LAST_PIXEL_LETTER else "body"
    image = rendered(shortened(text, face, size, box[2]), face, size, color)
    surface.blit(image, image.get_rect(midleft=pygame.Rect(box).midleft))
