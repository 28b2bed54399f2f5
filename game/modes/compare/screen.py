"""The comparison's screen: the sandbox's, with two boards and their difference in the place of one."""

from functools import partial

import pygame
from msgspec.structs import replace

from engine.evidence import Square
from game.board.contrast import contrast
from game.board.side import Side
from game.commands.table import offers
from game.modes.compare.findings import add_findings
from game.modes.compare.pair import Pair
from game.modes.compare.pictures import BothBoards
from game.modes.sandbox.layout import lay_out
from game.modes.sandbox.screen import Panels, add_side
from game.panels.board import add_counter
from game.panels.board_view import BoardView, add_board_view
from game.panels.legend import add_legend_line
from game.panels.objects import add_labels
from game.panels.transport import add_transport
from game.render.difference import SIDE_COLORS, SIDE_NAMES, lit
from game.render.lens import Box
from game.render.stage import Stage
from game.services.services import Services
from game.ui.page import Column, Page, add_floating, inset
from game.ui.sizes import SMALL
from game.ui.widgets import Fill, Ring, Widget

_NAME, _BETWEEN = 30, 12  # the bar above each board; the gap between the two
_LEAST_FINDINGS, _MOST_FINDINGS = 138, 230
_NARROW = 310  # a board under this width has its name on a row of its own
_MOST_TICKS = 20  # of each side


def add_comparison(page: Page, pair: Pair, services: Services, panels: Panels) -> None:
    board = pair.chosen
    page.accent = SIDE_COLORS[pair.sides.index(board)]
    if not panels.are_shown:
        _add_sides(page, inset(page.screen, page.px(6)), pair, services)
        side, page.pointer = page.px(_NAME), "while moving"
        corner = page.screen[2] - side - side // 4, page.screen[3] - side - side // 4, side, side
        page.button(corner, ("toggle_panels",), icon="panels", ink="dim")
        _add_captions(page, pair, panels)
        return
    layout = lay_out(page)
    boards, findings, _ = page.split(
        layout.board, 1, -_findings_height(page, layout.board, pair), -1, down=True
    )
    page.message_area = boards
    _add_sides(page, boards, pair, services)
    add_findings(page, findings, pair)
    beside_counter = add_counter(page, layout.header, board, services)
    if not _is_lit(pair):
        add_legend_line(page, layout.legend or beside_counter, board, services)
    _add_timeline(page, layout.timeline, pair)
    add_transport(page, layout.transport, board, services)
    add_side(page, layout, board, services, panels.tab)
    if not (layout.caption or layout.steps):
        _add_captions(page, pair, panels)


def _add_captions(page: Page, pair: Pair, panels: Panels) -> None:
    """For a while, when no panel is there to show them."""
    for side, pane in zip(pair.sides, pair.panes, strict=True):
        if panels.caption_seconds > 0 and (caption := side.playback.start.opening.caption):
            add_floating(page, pane, 480, (0.5, 1), partial(_fill_caption, caption))


def _fill_caption(caption: str, column: Column) -> None:
    column.page.control(Widget, column.paragraph(caption, color="text"), ("dismiss",))


def _is_lit(pair: Pair) -> bool:
    return pair.chosen.is_lit and pair.chosen.playback.phase is None


def _findings_height(page: Page, box: Box, pair: Pair) -> float:
    """What two boards that fill the width leave over, within limits."""
    stage, width, height = pair.stage, box[2] / page.scale, box[3] / page.scale
    spare = height - _NAME - 20 - (width - _BETWEEN) / 2 * stage.height / stage.width
    is_stacked = _is_stacked(page, (0, 0, box[2], box[3] - page.px(_LEAST_FINDINGS)), stage)
    return min(max(spare * (not is_stacked), _LEAST_FINDINGS), _MOST_FINDINGS, height / 2)


def _is_stacked(page: Page, box: Box, stage: Stage) -> bool:
    """Whether the worlds come out larger one above the other."""
    width, height, name = box[2], box[3], page.px(_NAME)
    beside = min(width / 2 / stage.width, (height - name) / stage.height)
    return min(width / stage.width, (height / 2 - name) / stage.height) > beside


def _add_sides(page: Page, box: Box, pair: Pair, services: Services) -> None:
    halves = page.split(box, 1, 1, gap=_BETWEEN, down=_is_stacked(page, box, pair.stage))
    size = min(half[2] for half in halves), min(half[3] for half in halves)
    is_narrow = size[0] < page.px(_NARROW) and size[1] > page.px(4 * _NAME)
    bar = 2 * _NAME + 4 if is_narrow else _NAME
    bars, panes = zip(*(page.split((*half[:2], *size), -bar, 1, down=True) for half in halves), strict=True)
    panes = tuple(inset(pane, page.px(2)) for pane in panes)
    pair.place(panes[0], panes[1])
    both = pygame.Rect(panes[0]).union(panes[1])
    page.board = both.x, both.y, both.width, both.height
    views = tuple(_view_of(page, pair, side, services) for side in pair.sides)
    page.add(BothBoards, page.board, views=views, **({} if services.dialog else services.display.guarding))
    names = contrast(*(side.playback.start.opening for side in pair.sides))
    for number, side in enumerate(pair.sides):
        is_chosen, color = side is pair.chosen, SIDE_COLORS[number]
        if min(views[number].box[2:]):
            frame, line = inset(views[number].box, -page.px(2)), max(1, page.px(1.5))
            page.add(Ring, frame, color=color if is_chosen else "outline", line=line, radius=page.px(3))
            add_labels(page, views[number].lens, side)
        rows = page.split(bars[number], *[1] * (1 + is_narrow), gap=4, down=True)
        letter, name, keep = page.split(rows[0], -_NAME, 1, -54, gap=4)
        call, badge = ("choose_side", number), side.spotter.badge or side.playback.cycles.badge
        page.add(Fill, letter, color=color, radius=page.px(7))
        page.heading(letter, SIDE_NAMES[number], color="background", align=0.5)
        is_edited = names[0] == names[1] and side.playback.work.latest_edit is not None
        label = " · ".join(filter(None, (names[number], "edited" * is_edited, badge)))
        page.button(rows[1] if is_narrow else name, call, label, is_on=is_chosen, color=color)
        page.button(keep, ("keep_side", number), "Keep", size=SMALL)


def _view_of(page: Page, pair: Pair, side: Side, services: Services) -> BoardView:
    lens, snapshot, look = side.camera.lens, side.snapshot(_aim(pair, side, services)), services.look
    if _is_lit(pair):
        snapshot = replace(snapshot, instead=pair.difference.layers[pair.sides.index(side)])
        look = lit(look)
    add_board_view(
        page,
        lens,
        snapshot if services.settings.motion and not _is_lit(pair) else replace(snapshot, motion=None),
        look,
        cursor=side.cursor if side.is_inspecting or services.interface.shows_cursor else None,
        evidence=side.evidence if side.is_inspecting else None,
        selection=side.painter.selection,
        shows_seam=True,
    )
    view = page.widgets.pop()
    assert isinstance(view, BoardView)
    return view


def _aim(pair: Pair, side: Side, services: Services) -> Square | None:
    """Where a press would paint on this side."""
    interface, lens = services.interface, side.camera.lens
    if services.is_modal or not offers(services, "begin_stroke"):
        return None
    if (pointer := interface.pointer) and interface.is_on_board(pointer):
        return lens.pick(pointer) if pygame.Rect(lens.area).collidepoint(pointer) else None
    return side.cursor if interface.shows_cursor and side is pair.chosen else None


def _add_timeline(page: Page, box: Box, pair: Pair) -> None:
    """In the chosen side's generations, with the edits of both."""
    playback, first, ages = pair.chosen.playback, pair.chosen.first_generation, pair.ages
    edits = {
        stretch.start - side.first_generation
        for side in pair.sides
        for stretch in side.playback.timeline.stretches[1:][-_MOST_TICKS:]
    }
    now = playback.world.generation if playback.target is None else playback.target
    ticks = tuple(sorted(first + age for age in edits if age in ages[1:]))
    page.slider(box, ("seek",), now, first + ages.start, first + ages.stop - 1, color="dim", ticks=ticks)
