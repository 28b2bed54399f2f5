"""The visitor's screen: the board, and a few large buttons."""

from __future__ import annotations

from itertools import islice
from typing import TYPE_CHECKING

from game.commands.rules import preset_name
from game.commands.table import COMMANDS, following
from game.play.brushes import stamps
from game.render.camera import Box
from game.render.tiles import CLOSE_UP
from game.ui.page import Column, Page, inset
from game.ui.panels.board import add_board
from game.ui.panels.inspector import add_magnifier
from game.ui.panels.notices import add_floating
from game.ui.panels.paint import add_stamp
from game.ui.panels.story import add_key
from game.ui.widgets import Call

if TYPE_CHECKING:
    from game.exhibit.visitor import Visitor

_TEXT = 18
_STAMPS = 6

Key = tuple[Call, str, str, bool]  # its call, label and icon, and whether it is lit


def add_visitor_screen(page: Page, visitor: Visitor) -> None:
    room = inset(page.screen, page.px(12))
    if room[2] >= room[3]:
        board, side = page.split(room, 1, -min(560, room[2] / page.scale * 0.42), gap=16)
    else:
        board, side = page.split(room, 1, -min(680, room[3] / page.scale * 0.55), gap=16, down=True)
    add_board(page, board)
    title, story, buttons = page.split(side, -54, 2.3, 4.4, gap=8, down=True)
    _add_title(page, title, visitor)
    with page.column(page.card(story), "visitor") as column:
        (_add_why if page.game.is_inspecting else _add_story)(column, visitor)
    _add_buttons(page, buttons, visitor)
    if visitor.countdown is not None:
        _add_countdown(page, board, visitor)


def _add_title(page: Page, box: Box, visitor: Visitor) -> None:
    name, language = page.split(box, 1, -150)
    page.heading(name, visitor.language.say(page.game.world.title).upper(), 28, "accent", glow=True)
    if len(languages := visitor.playlist.languages) > 1:
        other = following(languages, visitor.language)
        page.button(language, ("answer", visitor.next_language), other.name, "globe", _TEXT)


def _add_story(column: Column, visitor: Visitor) -> None:
    page, say, world = column.page, visitor.language.say, column.page.game.world
    is_as_opened = page.game.session.start.about is visitor.scene.opening
    text = (is_as_opened and say(visitor.scene.caption)) or say(world.tagline)
    if world.rules != visitor.scene.rules:
        text = f"{say('New rule:')} {say(preset_name(world) or 'a surprise')} ({world.rules.life})"
    column.paragraph(text, _TEXT + 1, "text")
    column.height += page.px(4)
    keys = [("Living cells", "life"), *((mark.label, mark.color) for mark in world.legend)]
    for (label, color), box in column.grid(keys, 2, 24):
        add_key(page, box, say(label), color, _TEXT - 2)
    column.height += page.px(6)
    if page.game.interface.shows_focus:  # keys or a stick are in use
        column.paragraph(say("B or Tab: between the board and the buttons"), _TEXT - 1, "accent")
    elif visitor.may("paint") and column.left_over > page.px(28):
        column.paragraph(say("Draw on the board and see what happens!"), _TEXT + 1, "accent")


def _add_why(column: Column, visitor: Visitor) -> None:
    page, game, say = column.page, column.page.game, visitor.language.say
    side = min(column.box[3], column.box[2] * 2 // 5)
    lens, words = page.split(column.take(column.box[3], 0), -side / page.scale, 1, gap=14)
    add_magnifier(page, lens)
    sentences = Column(page, words)
    for text, color, count in game.presenter.why(game.session.moment.evidence(game.cursor)):
        sentences.paragraph(say(text, count), _TEXT - 1, color)
    if sentences.left_over > page.px(44):
        sentences.paragraph(say("Choose any square."), _TEXT - 2)


def _add_buttons(page: Page, box: Box, visitor: Visitor) -> None:
    game, say = page.game, visitor.language.say
    kit, clock, painting = game.hands.kit, game.session.clock, not game.is_inspecting
    brush = "pen" if game.camera.lens.zoom >= CLOSE_UP else "round"
    overlay = next(iter(game.presenter.overlays), None)
    rows: list[list[Key]] = [
        [
            (("play",), "Pause" if clock.running else "Play", "pause" if clock.running else "play", True),
            (("step",), "One step", "step", False),
            (("slower",), "Slower", "minus", False),
            (("faster",), "Faster", "plus", False),
        ],
        [
            (("tool", brush), "Draw", "pen", painting and kit.tool in ("pen", "round")),
            (("tool", "eraser"), "Erase", "eraser", painting and kit.tool == "eraser"),
            (("inspect",), "Why?", "inspect", game.is_inspecting),
            *([(("overlay",), overlay.label, "claims", overlay.name in game.overlays)] if overlay else []),
        ],
        [(("stamp", name), "", "", False) for name in islice(stamps(), _STAMPS)],
        [
            (("clear",), "Clear", "trash", False),
            (("soup",), "Sprinkle", "spray", False),
            (("roll_dice",), "Surprise rule", "dice", False),
            (("preset",), "Next rule", "rotate", False),
        ],
    ]
    rows = [keys for row in rows if (keys := [key for key in row if visitor.may(COMMANDS[key[0][0]].permit)])]
    places = page.split(box, *[1] * len(rows), *[0.8] * visitor.may("scenes"), gap=8, down=True)
    for row, place in zip(rows, places, strict=False):
        for (call, label, icon, is_on), key in page.share(place, row, gap=8):
            if call[0] == "stamp":
                add_stamp(page, key, call[1])
            else:
                page.button(
                    key,
                    call,
                    say(label),
                    icon,
                    _TEXT - 1,
                    is_on=is_on,
                    is_stacked=True,
                    is_solid=call == ("play",),
                )
    if visitor.may("scenes"):
        before, title, after = page.split(places[-1], 1, 2.1, 1, gap=8)
        page.button(before, ("previous_opening",), icon="previous", size=_TEXT)
        page.text(title, say(visitor.scene.title), _TEXT + 2, align=0.5)
        page.button(after, ("next_opening",), icon="next", size=_TEXT)


def _add_countdown(page: Page, board: Box, visitor: Visitor) -> None:
    def fill(column: Column) -> None:
        column.paragraph(
            visitor.language.say("Still there? Touch or press anything to keep playing."),
            24,
            "text",
            align=0.5,
        )
        page.heading(column.row(height=70)[0], str(visitor.countdown), 48, "accent", align=0.5)

    add_floating(page, board, 440, (0.5, 0.5), fill, "accent")
