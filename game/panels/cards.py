"""Finds as living cards, a page at a time."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from engine.objects import Growth
from game.board.finds import Find, measures_of, needs_of
from game.panels.specimen import Specimen
from game.render.fonts import shortened, text_width
from game.render.lens import Box
from game.render.theme import Look
from game.ui.canvas import Canvas
from game.ui.page import Page, inset
from game.ui.sizes import SMALL
from game.ui.widgets import Call, Widget

_WIDTH, _HEIGHT, _GAP, _WORDS = 150, 168, 9, 58  # of a card, at the least; between two; of its three lines
_EASING = 9  # per second


class Caption(NamedTuple):
    """What a card says, and does."""

    title: str
    rarity: str
    call: Call
    rarity_color: str = "dim"
    is_new: bool = False
    is_chosen: bool = False


def color_of(find: Find) -> str:
    colors = {"ship": "gold", "oscillator": "cyan", "still": "dim"}
    return "coral" if isinstance(find, Growth) else colors[find.kind]


class SurfaceView(Widget, frozen=True, kw_only=True):
    """A surface of the box's own size."""

    surface: pygame.Surface

    def draw(self, canvas: Canvas) -> None:
        canvas.surface.blit(self.surface, self.box)


class FindCard(Widget, frozen=True, kw_only=True):
    """A find's picture, with its tags and three lines of words."""

    picture: pygame.Surface
    caption: Caption
    measures: str
    needs: str
    color: str

    def draw(self, canvas: Canvas) -> None:
        def px(units: float) -> int:
            return round(units * canvas.scale)

        (x, y, width, height), caption = self.box, self.caption
        border = "text" if caption.is_chosen else f"{self.color} {90 if caption.is_new else 35}"
        canvas.rounded(self.box, "panel", px(8), border)
        canvas.surface.blit(self.picture, (x + px(4), y + px(4)))
        lines = (
            (caption.title, px(13.5), "text" if self.color == "dim" else self.color),
            (self.measures, px(11.5), "dim"),
            (caption.rarity, px(11.5), caption.rarity_color),
        )
        for row, (text, size, color) in enumerate(lines):
            line = x + px(9), y + height - px(_WORDS - 3 - 16.5 * row), width - px(16), px(17)
            canvas.text(shortened(text, "body", size, line[2]), line, "body", size, color)
        for text, color, side in ((self.needs, "accent", 0), ("NEW" * caption.is_new, "text", 1)):
            if text:
                length = text_width(text, "body", px(10)) + px(10)
                tag = x + px(7) + side * (width - px(14) - length), y + px(7), length, px(15)
                canvas.rounded(tag, f"{color} 22", px(4))
                canvas.text(text, tag, "body", px(10), color, 0.5)


class Cards:
    """A page of living cards. Each glides to its place when the order changes."""

    def __init__(self) -> None:
        self.page_number, self.pages, self.on_a_page = 0, 1, 1
        self._specimens: dict[str, Specimen] = {}
        self._places: dict[str, pygame.Vector2] = {}
        self._goals: dict[str, tuple[int, int]] = {}
        self._arriving: set[str] = set()

    @property
    def shown(self) -> list[Find]:
        return [specimen.find for specimen in self._specimens.values()]

    def drop_in(self, find: Find) -> None:
        """If it is on the next frame's page, it falls there from above."""
        self._arriving.add(find.code)

    def turn(self, way: int) -> None:
        self.page_number = (self.page_number + way) % self.pages

    def update(self, seconds: float) -> None:
        for code, specimen in self._specimens.items():
            specimen.update(seconds)
            self._places[code] = self._places[code].lerp(self._goals[code], 1 - math.exp(-_EASING * seconds))

    def add(
        self, page: Page, box: Box, finds: Sequence[Find], look: Look, caption_of: Callable[[Find], Caption]
    ) -> None:
        slots = _slots(page, box)
        self.on_a_page, self.pages = len(slots), max(1, math.ceil(len(finds) / len(slots)))
        self.page_number = min(self.page_number, self.pages - 1)
        shown = finds[self.page_number * len(slots) :][: len(slots)]
        self._specimens = {find.code: self._specimens.get(find.code) or Specimen(find) for find in shown}
        rows_before = {code: y for code, (_, y) in self._goals.items()}
        self._goals = {find.code: slot[:2] for find, slot in zip(shown, slots, strict=False)}
        size, places, self._places = slots[0][2:], self._places, {}
        for code, (x, y) in self._goals.items():
            if code in self._arriving:
                self._places[code] = pygame.Vector2(x, box[1] - size[1])
            elif code in places and rows_before[code] != y:  # it comes in from the side, across no others
                self._places[code] = pygame.Vector2(x - size[0], y)
            else:
                self._places[code] = places.get(code, pygame.Vector2(x, y))
        self._arriving.clear()
        page.clip, picture = (
            inset(box, -page.px(3)),
            (size[0] - 2 * page.px(4), size[1] - page.px(_WORDS + 4)),
        )
        for find in sorted(
            shown, key=lambda find: self._places[find.code].distance_to(self._goals[find.code])
        ):
            place, caption, needs = self._places[find.code], caption_of(find), needs_of(find)
            page.control(
                FindCard,
                (round(place.x), round(place.y), *size),
                caption.call,
                self._specimens[find.code].description,
                picture=self._specimens[find.code].picture(picture, look),
                caption=caption,
                measures=measures_of(find, caption.title),
                needs=needs and f"needs {needs}",
                color=color_of(find),
            )
        page.clip = None

    def add_pager(self, page: Page, box: Box, command: str) -> None:
        """`command` takes the way to turn."""
        if self.pages > 1:
            before, number, after = page.split(box, -30, 1, -30, gap=2)
            page.button(before, (command, -1), icon="previous")
            page.text(number, f"{self.page_number + 1} / {self.pages}", SMALL, "dim", 0.5)
            page.button(after, (command, 1), icon="next")


def _slots(page: Page, box: Box) -> list[Box]:
    gap = page.px(_GAP)
    across, down = (
        max(1, (side + gap) // page.px(least + _GAP))
        for side, least in zip(box[2:], (_WIDTH, _HEIGHT), strict=True)
    )
    width, height = (box[2] + gap) // across, (box[3] + gap) // down
    return [
        (box[0] + column * width, box[1] + row * height, width - gap, height - gap)
        for row in range(down)
        for column in range(across)
    ]
