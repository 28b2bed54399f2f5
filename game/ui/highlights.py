"""The ring around the widget in use, and its hint."""

import pygame

from game.render.fonts import text_width, wrapped
from game.ui.page import Page, inset
from game.ui.sizes import SMALL
from game.ui.widgets import Fill, Ring, Widget


def add_ring(page: Page, target: Widget, color: str, is_bold: bool) -> None:
    line = max(2, page.px(1.5)) if is_bold else max(1, page.px(1))
    box = inset(target.box, -line)
    page.widgets.append(Ring(box=box, clip=target.clip, color=color, line=line, radius=page.px(8)))


def add_hint(page: Page, target: Widget, hint: str) -> None:
    size, margin = page.px(SMALL), page.px(7)
    lines, pitch = wrapped(hint, "body", size, page.px(260)), page.px(SMALL * 1.35)
    box = pygame.Rect(
        0, 0, max(text_width(line, "body", size) for line in lines) + 2 * margin, pitch * len(lines) + margin
    )
    anchor = target.reach
    box.midtop = anchor.centerx, anchor.bottom + margin
    if box.bottom > page.screen[3]:
        box.bottom = anchor.top - margin
    box.clamp_ip(inset(page.screen, margin // 2))
    page.add(Fill, (box.x, box.y, box.width, box.height), color="background", radius=page.px(6), border="dim")
    for number, line in enumerate(lines):
        page.text(
            (box.x + margin, box.y + margin // 2 + number * pitch, box.width - margin, pitch), line, SMALL
        )
