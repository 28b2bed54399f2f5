"""The ring around the widget in use, and its hint."""

import math

import pygame

from game.render.fonts import text_width, wrapped
from game.ui.page import Page, inset
from game.ui.sizes import SMALL
from game.ui.widgets import Fill, Ring, Widget


def add_ring(page: Page, target: Widget, color: str, is_bold: bool) -> None:
    line = max(2, page.px(1.5)) if is_bold else max(1, page.px(1))
    box = inset(target.box, -line)
    page.widgets.append(Ring(box=box, clip=target.clip, color=color, line=line, radius=page.px(8)))


def add_hint(page: Page, target: Widget, hint: str, controls: list[pygame.Rect]) -> None:
    size, margin = page.px(SMALL), page.px(7)
    lines, pitch = wrapped(hint, "body", size, page.px(260)), page.px(SMALL * 1.35)
    box = pygame.Rect(
        0, 0, max(text_width(line, "body", size) for line in lines) + 2 * margin, pitch * len(lines) + margin
    )
    box = _free_place(box, target.reach, controls, pygame.Rect(inset(page.screen, margin // 2)), margin)
    page.add(Fill, (box.x, box.y, box.width, box.height), color="background", radius=page.px(6), border="dim")
    for number, line in enumerate(lines):
        page.text(
            (box.x + margin, box.y + margin // 2 + number * pitch, box.width - margin, pitch), line, SMALL
        )


def _free_place(
    box: pygame.Rect, anchor: pygame.Rect, controls: list[pygame.Rect], screen: pygame.Rect, margin: int
) -> pygame.Rect:
    """The nearest that covers no control, in line with the anchor; in a tiny window, the least bad."""
    taken, box = [anchor, *controls], box.move_to(center=anchor.center).clamp(screen)
    places = [
        place.clamp(screen)
        for other in filter(None, taken)
        for place in (
            box.move_to(top=other.bottom + margin),
            box.move_to(bottom=other.top - margin),
            box.move_to(right=other.left - margin),
            box.move_to(left=other.right + margin),
        )
    ]
    return min(
        places or [box],
        key=lambda place: (len(place.collidelistall(taken)), math.dist(place.center, anchor.center)),
    )
