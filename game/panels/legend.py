"""What the board's colors mean, and how many cells have each."""

from typing import NamedTuple

from game.board.board import Board
from game.panels.story import KEY_INDENT, add_key
from game.render.fonts import text_width
from game.render.lens import Box
from game.services.services import Services
from game.ui.page import Column, Page
from game.ui.sizes import BODY, SMALL
from game.ui.widgets import Widget

_ROW, _GAP = 23, 14


class LegendEntry(NamedTuple):
    """One color of the board."""

    label: str
    color: str
    cells: int


def _keys(board: Board, services: Services) -> tuple[str, list[LegendEntry]]:
    """With the name of the phase on show, if one is."""
    snapshot, moment, phase = board.playback.snapshot(), board.playback.moment, ""
    if snapshot.phase is None:
        keys = [LegendEntry("Living cells", "life", moment.population)]
        keys += [LegendEntry(mark.label, mark.color, moment.counts[mark.name]) for mark in board.world.legend]
    else:
        phase = f"{snapshot.phase + 1} {board.world.phase_names[snapshot.phase]}"
        keys = [LegendEntry(layer.label, layer.color, layer.squares.count()) for layer in snapshot.layers]
    return phase, keys if services.look.color_view else [key._replace(color="life") for key in keys]


def add_legend(column: Column, board: Board, services: Services) -> None:
    page, (phase, keys) = column.page, _keys(board, services)
    column.heading(phase or "On the field")
    for label, color, cells in keys:
        digits = f"{cells:,}"
        key, number = page.split(column.take(page.px(_ROW), 0), 1, -min(110, 12.2 * len(digits)), gap=2)
        add_key(page, key, label, color)
        page.heading(number, digits, color=color, align=1)


def add_legend_line(page: Page, box: Box, board: Board, services: Services) -> None:
    """Along the top of a board. Where room is short it drops the counts, and then the last keys."""
    (phase, keys), (x, y, width, height), gap = _keys(board, services), box, page.px(_GAP)
    end, size = x + width, page.pixel_size(12)
    if phase and (used := text_width(phase, "pixel", size)) <= width:
        page.heading((x, y, used, height), phase.upper(), color="accent")
        x += used + gap
    labels = [page.px(SMALL * KEY_INDENT) + text_width(key.label, "body", page.px(SMALL)) for key in keys]
    # Each count has the room of the largest that is likely, so that nothing shifts as they change.
    most = max(board.playback.moment.population, *(key.cells for key in keys), 9999)
    number = text_width(f"{10 ** len(str(most)) - 1:,}".replace("9", "0"), "body", page.px(BODY)) + gap // 2
    number *= sum(labels) + len(keys) * (number + gap) - gap <= end - x
    x = max(x, end - sum(labels) - len(keys) * (number + gap) + gap)
    for key, label in zip(keys, labels, strict=True):
        if x + label > end:
            break
        add_key(page, (x, y, label, height), key.label, key.color, SMALL)
        if number:
            page.text((x + label + gap // 2, y, number - gap // 2, height), f"{key.cells:,}", BODY, key.color)
        else:
            page.add(Widget, (x, y, label, height), hint=f"{key.label}: {key.cells:,}")
        x += label + number + gap
