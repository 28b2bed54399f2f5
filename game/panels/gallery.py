"""Openings to choose from, with saving and opening."""

import pygame

from game.board.board import Board
from game.render.lens import Box
from game.services.services import Services
from game.storage.library import Entry, automaton_title
from game.ui.icons import ICONS
from game.ui.page import Column, Page, inset
from game.ui.pictures import Image
from game.ui.sizes import SMALL
from game.ui.widgets import Icon


def add_gallery(column: Column, board: Board, services: Services) -> None:
    page, gallery = column.page, services.gallery
    save, browse = column.row(1, 1)
    page.button(save, ("save",), "Save", "save")
    page.button(browse, ("browse",), "Open a file", "folder")
    if gallery.trashed:
        page.button(column.row()[0], ("restore_opening",), "Undo delete", "undo")
    height = (column.box[2] / page.scale / 2 - 10) * 9 / 16 + 28
    for heading, entries in _shelves(board, services).items():
        column.heading(heading)
        is_saved = entries[0].shelf == "saved"
        for entry, box in column.grid(entries, 2, height + 26 * is_saved):
            if is_saved:
                box, tools = page.split(box, 1, -24, gap=2, down=True)
                rename, delete = page.split(tools, 2, 1, gap=2)
                page.button(rename, ("rename_opening", entry), "Rename", size=SMALL)
                page.button(delete, ("delete_opening", entry), icon="trash")
            add_card(page, box, board, services, entry)


def _shelves(board: Board, services: Services) -> dict[str, list[Entry]]:
    """The player's own first, then those of the automaton in play."""
    shelves: dict[str, list[Entry]] = {"Your openings": [], board.world.title: []}
    for entry in services.gallery.entries:
        own = {"saved": "Your openings", "draft": "Work in progress"}.get(entry.shelf)
        shelves.setdefault(own or automaton_title(str(entry.source)), []).append(entry)
    return {heading: entries for heading, entries in shelves.items() if entries}


def add_card(page: Page, box: Box, board: Board, services: Services, entry: Entry) -> None:
    in_view = pygame.Rect(box).colliderect(page.clip or page.screen)
    card = services.gallery.card(entry) if in_view else None
    page.button(
        box,
        ("open_entry", entry),
        is_on=str(entry.source) == board.playback.start.source,
        hint=card.caption if card else "",
    )
    picture, label = page.split(inset(box, page.px(4), page.px(3)), 1, -20, gap=0, down=True)
    if card:
        page.text(label, card.title, SMALL, "text" if card.picture else "coral", 0.5)
        if card.picture:
            page.add(Image, picture, image=card.picture)
        else:
            page.add(Icon, inset(picture, page.px(14)), drawing=ICONS["close"], color="coral")
