"""The strips above and below a recorded board: title, counter, phase and legend."""

import pygame

from game.record.options import Options
from game.render.automata import artist_of
from game.render.fonts import Face, rendered, shortened, text_width
from game.render.snapshot import Snapshot

_MOST_PHASE_LAYERS = 4


class Captions:
    """Draws the strips of words around a recorded board."""

    def __init__(self, options: Options, width: int, slow_motion: bool, marks: int) -> None:
        self._options, self._width, self._slow_motion = options, width, slow_motion
        self._unit = max(1, round(width / 360)) * 8  # the pixel face is sharp at multiples of 8
        self._row = 2 * self._unit if self._unit > 8 else 24
        self.top = self._row * (bool(options.title or options.counter) + slow_motion)
        keys = 1 + (_MOST_PHASE_LAYERS if slow_motion else marks) * options.look.color_view
        rows = -(-keys // max(1, width // (self._row * 5)))
        self._columns, self.bottom = -(-keys // rows), self._row * rows * options.legend

    def draw(self, surface: pygame.Surface, snapshot: Snapshot) -> None:
        options, world, margin = self._options, snapshot.moment.world, self._unit // 2
        surface.fill(options.theme["panel"], (0, 0, self._width, self.top))
        surface.fill(options.theme["panel"], (0, surface.height - self.bottom, self._width, self.bottom))
        room = self._width - 2 * margin
        if options.counter:
            counter = f"{world.generation:04}"
            room -= text_width(counter, "pixel", self._unit)
            self._write(surface, counter, "pixel", "text", (margin + room, 0), self._width)
        self._write(surface, options.title, "body", artist_of(world).accent, (margin, 0), room - margin)
        if self._slow_motion and snapshot.phase is not None:
            phase = f"{snapshot.phase + 1} {world.phase_names[snapshot.phase].upper()}"
            self._write(surface, phase, "pixel", "text", (margin, self.top - self._row), self._width - margin)
        if options.legend:
            layers = snapshot.layers if options.look.color_view else ()
            keys = [("Life", "life"), *((layer.label, layer.color) for layer in layers)]
            column = (self._width - margin) // self._columns
            for number, (label, color) in enumerate(keys):
                x = margin + number % self._columns * column
                y = surface.height - self.bottom + number // self._columns * self._row
                side = self._row * 3 // 8
                surface.fill(options.theme[color], (x, y + (self._row - side) // 2, side, side))
                self._write(surface, label, "body", "text", (x + side + margin, y), column - side - margin)

    def _write(
        self, surface: pygame.Surface, text: str, face: Face, color: str, at: tuple[int, int], room: int
    ) -> None:
        size = self._unit if face == "pixel" else self._row // 2
        image = rendered(shortened(text, face, size, room), face, size, self._options.theme[color])
        surface.blit(image, image.get_rect(midleft=(at[0], at[1] + self._row // 2)))
