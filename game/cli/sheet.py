"""A hunt's finds as one picture, the most remarkable first."""

import pygame

from engine.objects import Census, Object
from game.cli.census import counted
from game.render.board import new_surface
from game.render.fonts import Face, headroom, rendered, shortened
from game.render.lens import Lens, snapped
from game.render.snapshot import Moment, Snapshot
from game.render.stills import photograph
from game.render.theme import Look, Theme, built_in_themes

_MOST_CARDS, _COLUMNS = 160, 8
_PICTURE, _CARD_HEIGHT, _GAP, _HEADING = 216, 296, 16, 88  # pixels
_LARGEST_ZOOM = 24


def draw_sheet(census: Census, rule: str) -> pygame.Surface:
    theme = built_in_themes()["neon"]
    shown = sorted(census, key=lambda found: (found.dullness[:-1], found.count))[:_MOST_CARDS]
    across, down = _PICTURE + _GAP, _CARD_HEIGHT + _GAP
    columns, rows = max(4, min(len(shown), _COLUMNS)), -(-len(shown) // _COLUMNS)
    sheet = new_surface((columns * across + _GAP, _HEADING + rows * down))
    sheet.fill(theme["background"])
    part = f"{len(shown)} of " * (len(shown) < len(census))
    tally = f"{part}{counted(len(census), 'object')} from {counted(census.soups, 'soup')}"
    _write(sheet, rule, "pixel", 16, theme["gold"], _GAP, 22)
    _write(sheet, tally, "body", 18, theme["dim"], _GAP, 48)
    for number, found in enumerate(shown):
        row, column = divmod(number, _COLUMNS)
        _draw_card(
            sheet.subsurface(_GAP + column * across, _HEADING + row * down, _PICTURE, _CARD_HEIGHT),
            found,
            theme,
        )
    return sheet


def _draw_card(card: pygame.Surface, found: Object, theme: Theme) -> None:
    world = found.opening().world()
    cells = world.field.extent()
    zoom = snapped(min(_PICTURE / (cells.longer_side + 4), _LARGEST_ZOOM))
    lens = Lens.endless((0, 0, _PICTURE, _PICTURE), zoom, cells.middle)
    card.fill(theme["panel"])
    card.blit(photograph(Snapshot(Moment(world)), Look(theme), lens))
    needs = f"needs its {found.needs} · " * bool(found.needs)
    accent = theme["gold" if found.needs else "dim"]
    _write(card, found.name or found.code, "body", 16, theme["text"], 8, _PICTURE + 8)
    _write(
        card,
        found.description,
        "body",
        13,
        theme["cyan" if found.kind == "ship" else "dim"],
        8,
        _PICTURE + 32,
    )
    _write(card, f"{needs}seen {found.count:,}×", "body", 13, accent, 8, _PICTURE + 52)
    pygame.draw.rect(card, accent if found.needs else theme["outline"], card.get_rect(), 1)


def _write(
    surface: pygame.Surface, text: str, face: Face, size: int, color: tuple[int, int, int], x: int, y: int
) -> None:
    text = shortened(text, face, size, surface.width - 2 * x)
    surface.blit(rendered(text, face, size, color), (x, y - headroom(text, face, size)))
