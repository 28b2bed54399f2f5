"""The cards that float over the show: a scene's caption, and the invitation."""

import math
from collections.abc import Callable
from functools import lru_cache

import pygame

from game.board.playback import Playback
from game.modes.exhibit.playlist import Playlist
from game.panels.logo import add_logo
from game.panels.story import add_key
from game.render.fonts import missing_letters
from game.render.lens import Box
from game.ui.canvas import Canvas
from game.ui.page import Column, Page, add_floating
from game.ui.widgets import Fill, Ring, Widget
from game.ui.words import Language

_LONGEST_HEADING = 29  # letters; the pixel face would have to shrink for more
_LOGO_HEIGHT = 84


def add_card(
    page: Page,
    box: Box,
    width: float,
    place: tuple[float, float],
    fill: Callable[[Column], None],
    border: str,
) -> None:
    """A floating card that a finger goes through."""
    first = len(page.widgets)
    add_floating(page, box, width, place, fill, border="")
    page.add(Ring, page.widgets[first].box, color=border, line=max(1, page.px(1)), radius=page.px(10))


def add_title(column: Column, title: str, color: str, align: float = 0) -> None:
    page, heading = column.page, title.upper()
    if not heading:
        return
    fits = len(heading) <= min(_LONGEST_HEADING, column.box[2] // page.pixel_size(14))
    if fits and not missing_letters(heading, "pixel"):
        page.heading(column.row(height=30)[0], heading, 20, color, align=align)
    else:
        column.paragraph(title, 25, color, align=align)


def add_invitation(page: Page, playlist: Playlist, seconds: float, place: tuple[float, float]) -> None:
    def fill(column: Column) -> None:
        if playlist.logo:
            height = min(
                _LOGO_HEIGHT, column.box[2] / page.scale * playlist.logo.height / playlist.logo.width
            )
            page.add(Logo, column.row(height=height)[0], image=playlist.logo)
        add_title(column, playlist.languages[0].say(playlist.header.title), "text", align=0.5)
        if not (playlist.logo or playlist.header.title):
            add_logo(page, column.row(height=34)[0], 20)
        for language in playlist.languages:
            column.paragraph(language.say("Touch or press anything to play"), 17, f"life {breath}", align=0.5)

    breath = round(80 + 20 * math.sin(seconds * 2))
    add_card(page, page.screen, 340, place, fill, "life 60")


def add_phases(column: Column, playback: Playback, language: Language, accent: str) -> None:
    page, names, phase = column.page, playback.world.phase_names, playback.phase
    for number, box in enumerate(column.row(*[1] * len(names), height=7)):
        page.add(Fill, box, color=accent if number == phase else "outline", radius=box[3])
    heading = "" if phase is None else f"{phase + 1} {language.say(names[phase]).upper()}"
    page.heading(column.row(height=24)[0], heading, 16, "text")
    layers = [] if phase is None else [each for each in playback.snapshot().layers if each.squares.count()]
    for number, box in column.grid(range(4), 2, 22):  # always four places, so that the card holds still
        if number < len(layers):
            add_key(page, box, language.say(layers[number].label), layers[number].color, 17)


class Logo(Widget, frozen=True, kw_only=True):
    """A museum's own picture, as large as fits its box."""

    image: pygame.Surface

    def draw(self, canvas: Canvas) -> None:
        place = self.image.get_rect().fit(self.box)
        canvas.surface.blit(_scaled(self.image, place.size), place)


_scaled = lru_cache(2)(pygame.transform.smoothscale)
