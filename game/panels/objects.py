"""Objects on the play screen: the one under the cursor, the labels on the board, and the ways to more."""

import pygame

from engine.objects import Object
from engine.objects.track import Track
from game.board.board import Board
from game.board.finds import measures_of, title_of
from game.panels.cards import color_of
from game.render.fonts import text_width
from game.render.lens import Box, Lens
from game.render.shapes import stroked
from game.ui.page import Column, Page
from game.ui.sizes import BODY, SMALL
from game.ui.widgets import Fill, Ring

MUTATE = stroked("M-20 -38C-20 -8 20 -14 20 38M20 -38C20 -8 -20 -14 -20 38M-12 -34H12M-14 14H14M-16 31H16", 8)
_SIGHTS = stroked("M-26 0A26 26 0 1 0 26 0A26 26 0 1 0 -26 0M0 -42V-16M0 42V16M-42 0H-16M42 0H16", 9)
_ACTIONS = (
    ("follow_object", "Follow", _SIGHTS),
    ("isolate_object", "Isolate", "fit"),
    ("stamp_object", "Stamp", "stamp"),
    ("record_object", "Loop", "record"),
    ("copy_for_forum", "Forum", "forum"),
)


def add_rule_hunting(column: Column) -> None:
    dice, mutate, hunt = column.row(1, 1.15, 1)
    column.page.button(dice, ("roll_dice",), "Dice", "dice")
    column.page.button(mutate, ("mutate",), "Mutate", MUTATE)
    column.page.button(hunt, ("hunt",), "Hunt", _SIGHTS)


def add_identity(column: Column, board: Board) -> None:
    """Always as high, so that nothing below it jumps as objects come and go."""
    page, spotter = column.page, board.spotter
    column.heading("This object")
    title, measures, code = page.split(column.take(page.px(60)), 1.25, 1, 1, gap=0, down=True)
    if spotter.target:
        found = spotter.target.object
        page.text(title, title_of(found), BODY + 3, _color(found))
        needs = [f"needs {found.needs}"] * bool(found.needs)
        page.text(measures, " · ".join([measures_of(found, title_of(found)), *needs]), SMALL + 0.7)
        page.text(code, found.code, SMALL, "dim")
    else:
        page.text(title, "Looking…" if spotter.is_identifying else "None proven here", BODY + 3, "dim")
        page.text(measures, "Press a ship, an oscillator or a still life.", SMALL + 0.7, "dim")
    for (command, label, icon), box in column.grid(_ACTIONS, height=44):
        is_on = command == "follow_object" and spotter.is_following
        page.button(box, (command,), label, icon, 12.4, is_stacked=True, is_on=is_on)
    labels, census = column.row(1, 1)
    page.button(labels, ("toggle_labels",), "Labels", is_on=spotter.shows_labels)
    page.button(census, ("take_census",), "Census")


def add_labels(page: Page, lens: Lens, board: Board) -> None:
    """A ring round each object that is labelled or pointed at, with its name where there is room."""
    spotter = board.spotter
    taken: list[pygame.Rect] = []
    rings: list[pygame.Rect] = []
    page.clip = area = board.camera.reach
    for track in filter(None, (spotter.target, *spotter.labelled)):
        ring, color = _ring(page, lens, track, board), _color(track.object)
        if not ring.colliderect(area) or any(other.collidepoint(ring.center) for other in rings):
            continue
        rings.append(ring)
        is_target = track is spotter.target
        line = max(1, page.px(2 if is_target else 1))
        page.add(Ring, _box(ring), color=color if is_target else f"{color} 70", line=line, radius=page.px(6))
        words = title_of(track.object).removesuffix(" ship").removesuffix(" oscillator")
        tag = pygame.Rect(0, 0, text_width(words, "body", page.px(SMALL)) + page.px(12), page.px(18))
        tag = tag.move_to(midbottom=(ring.centerx, ring.top - page.px(2))).clamp(area)
        if tag.collidelist(taken) < 0:
            taken.append(tag)
            page.add(Fill, _box(tag), color=f"{color} 18", radius=page.px(5))
            page.text(_box(tag), words, SMALL, color, 0.5)
    page.clip = None


def _ring(page: Page, lens: Lens, track: Track, board: Board) -> pygame.Rect:
    """On a torus, at the side of the seam where its middle is."""
    box = track.envelope_at(board.world.generation)
    x, y = lens.middle_of((box.x + box.width // 2, box.y + box.height // 2), board.world.field.grid)
    left, top = x - (box.width // 2 + 0.5) * lens.zoom, y - (box.height // 2 + 0.5) * lens.zoom
    margin = page.px(8) + lens.zoom // 2
    return pygame.Rect(left, top, box.width * lens.zoom, box.height * lens.zoom).inflate(margin, margin)


def _box(rect: pygame.Rect) -> Box:
    return rect.x, rect.y, rect.width, rect.height


def _color(found: Object) -> str:
    return "text" if found.kind == "still" else color_of(found)
