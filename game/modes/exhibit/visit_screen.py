from dataclasses import dataclass
from itertools import islice

from game.board.board import Board
from game.board.brushes import stamps
from game.commands.rules import preset_name
from game.commands.table import following
from game.modes.exhibit.playlist import Playlist, Scene
from game.panels.board import add_board
from game.panels.inspector import add_magnifier
from game.panels.paint import add_stamp
from game.panels.story import add_key
from game.panels.wording import narrator_of
from game.render.lens import Box
from game.render.tiles import CLOSE_UP
from game.services.services import Services
from game.ui.page import Column, Page, inset
from game.ui.widgets import Call

_TEXT = 18
_STAMPS = 6

Key = tuple[Call, str, str, bool]  # its call, label and icon, and whether it is lit


@dataclass
class VisitScreen:
    """One frame of the visitor's screen: the board, and a few large buttons."""

    page: Page
    board: Board
    services: Services
    playlist: Playlist
    scene: Scene

    def add(self) -> None:
        page = self.page
        room = inset(page.screen, page.px(12))
        if room[2] >= room[3]:
            field, side = page.split(room, 1, -min(560, room[2] / page.scale * 0.42), gap=16)
        else:
            field, side = page.split(room, 1, -min(680, room[3] / page.scale * 0.55), gap=16, down=True)
        add_board(page, field, self.board, self.services, shows_seam=False)
        title, story, buttons = page.split(side, -54, 2.3, 4.4, gap=8, down=True)
        self._add_title(title)
        with page.column(page.card(story), "visitor") as column:
            (self._add_why if self.board.is_inspecting else self._add_story)(column)
        self._add_buttons(buttons)

    def _add_title(self, box: Box) -> None:
        page, language = self.page, self.services.language
        name, button = page.split(box, 1, -150)
        page.heading(name, language.say(self.board.world.title).upper(), 28, "accent", glow=True)
        if len(languages := self.playlist.languages) > 1:
            page.button(button, ("next_language",), following(languages, language).name, "globe", _TEXT)

    def _add_story(self, column: Column) -> None:
        page, say, world = self.page, self.services.language.say, self.board.world
        is_as_opened = self.board.playback.start.opening is self.scene.opening
        text = (is_as_opened and say(self.scene.caption)) or say(world.tagline)
        if world.rules != self.scene.rules:
            text = f"{say('New rule:')} {say(preset_name(world) or 'a surprise')} ({world.rules.life})"
        column.paragraph(text, _TEXT + 1, "text")
        column.height += page.px(4)
        keys = [("Living cells", "life"), *((mark.label, mark.color) for mark in world.legend)]
        for (label, color), box in column.grid(keys, 2, 24):
            add_key(page, box, say(label), color, _TEXT - 2)
        column.height += page.px(6)
        if self.services.interface.shows_focus:  # keys or a stick are in use
            column.paragraph(say("B or Tab: between the board and the buttons"), _TEXT - 1, "accent")
        elif "paint" in self.playlist.header.allow and column.left_over > page.px(28):
            column.paragraph(say("Draw on the board and see what happens!"), _TEXT + 1, "accent")

    def _add_why(self, column: Column) -> None:
        page, board, say = self.page, self.board, self.services.language.say
        side = min(column.box[3], column.box[2] * 2 // 5)
        lens, words = page.split(column.take(column.box[3], 0), -side / page.scale, 1, gap=14)
        add_magnifier(page, lens, board, self.services)
        sentences = Column(page, words)
        for text, color, count in narrator_of(board.world).why(board.evidence):
            sentences.paragraph(say(text, count), _TEXT - 1, color)
        if sentences.left_over > page.px(44):
            sentences.paragraph(say("Choose any square."), _TEXT - 2)

    def _add_buttons(self, box: Box) -> None:
        page, say, allows = self.page, self.services.language.say, self.services.mode.allows
        rows = [keys for row in self._keys() if (keys := [key for key in row if allows(key[0][0])])]
        places = page.split(box, *[1] * len(rows), *[0.8] * allows("next_scene"), gap=8, down=True)
        for row, place in zip(rows, places, strict=False):
            for (call, label, icon, is_on), key in page.share(place, row, gap=8):
                if call[0] == "take_or_turn_stamp":
                    add_stamp(page, key, self.board, call)
                else:
                    style = {"is_on": is_on, "is_stacked": True, "is_solid": call == ("play",)}
                    page.button(key, call, say(label), icon, _TEXT - 1, "body", **style)
        if allows("next_scene"):
            before, title, after = page.split(places[-1], 1, 2.1, 1, gap=8)
            page.button(before, ("previous_scene",), icon="previous", size=_TEXT)
            page.text(title, say(self.scene.title), _TEXT + 2, align=0.5)
            page.button(after, ("next_scene",), icon="next", size=_TEXT)

    def _keys(self) -> list[list[Key]]:
        board = self.board
        kit, clock, painting = board.painter.kit, board.playback.clock, not board.is_inspecting
        brush = "pen" if board.camera.lens.zoom >= CLOSE_UP else "round"
        return [
            [
                (("play",), "Pause" if clock.running else "Play", "pause" if clock.running else "play", True),
                (("step",), "One step", "step", False),
                (("slower",), "Slower", "minus", False),
                (("faster",), "Faster", "plus", False),
            ],
            [
                (("tool", brush), "Draw", "pen", painting and kit.tool in ("pen", "round")),
                (("tool", "eraser"), "Erase", "eraser", painting and kit.tool == "eraser"),
                (("inspect",), "Why?", "inspect", board.is_inspecting),
                *(
                    (("overlay",), o.label, "claims", o.name in board.overlays)
                    for o in board.artist.overlays[:1]
                ),
            ],
            [(("take_or_turn_stamp", name), "", "", False) for name in islice(stamps(), _STAMPS)],
            [
                (("clear",), "Clear", "trash", False),
                (("soup",), "Sprinkle", "spray", False),
                (("roll_dice",), "Surprise rule", "dice", False),
                (("preset",), "Next rule", "rotate", False),
            ],
        ]
