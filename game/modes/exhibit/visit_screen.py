from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import NamedTuple

from engine import Piece
from game.board.board import Board
from game.commands.rules import preset_name
from game.commands.table import following
from game.modes.exhibit import drawings
from game.modes.exhibit.cards import add_card, add_title
from game.modes.exhibit.games import Games
from game.modes.exhibit.playlist import Playlist
from game.modes.exhibit.scene import Scene
from game.modes.exhibit.shine import add_shine
from game.modes.exhibit.why import the_rules, this_square
from game.panels.board import add_board
from game.panels.stamps import add_picture
from game.panels.story import add_key
from game.render.lens import Box
from game.services.services import Services
from game.ui.page import Column, Page, add_floating, inset
from game.ui.widgets import Call, Fill

TEXT, KEY_WIDTH = 18, 128  # units; no key is narrower, on a screen of the usual sizes
KEY_LABELS = (
    *("Why?", "Go on", "Next world", "Clear", "Lessons", "Invasion", "More", "Pause", "Play", "One step"),
    *("Slower", "Faster", "Draw", "Erase", "X-ray", "Sprinkle", "Surprise rule", "Next rule", "Last world"),
)

_KEY_HEIGHT, _GAP = 84, 8
_STAMPS = 6
_SLIDE = 0.45  # seconds


class Key(NamedTuple):
    """A large button."""

    call: Call
    label: str = ""
    icon: str = ""
    is_on: bool = False


@dataclass
class VisitScreen:
    """One frame of the visitor's screen: the world all over it, and a few large keys at its foot."""

    page: Page
    board: Board
    services: Services
    playlist: Playlist
    scene: Scene
    games: Games

    def add(self, seconds: float, stamps: dict[str, Piece] | None) -> None:
        """`seconds` since the first touch, which must meet only the world. `stamps` while More is open."""
        page, hidden = self.page, max(0, 1 - seconds / _SLIDE) ** 3
        add_board(page, page.screen, self.board, self.services, framed=False)
        add_shine(page, self.board)
        corner = self._add_language(hidden)
        is_narrow = page.screen[2] < page.px(760)
        room = 0, corner * is_narrow, page.screen[2], page.screen[3]
        if self.board.is_inspecting:
            across, down = page.screen[2:]
            width = min(500, 0.38 * across / page.scale) if across > down else 500  # clear of the square
            add_card(page, room, width, (0, 0), self._add_why, "accent 60")
        elif self._has_story and seconds:
            add_card(page, room, 470, (0, 0), self._add_story, "accent 60")
        top = self._add_dock(self._main_keys(stamps is not None), hidden)
        if stamps is not None:
            fill = partial(self._add_more, stamps=stamps)
            add_floating(page, (0, 0, page.screen[2], top + page.px(6)), 620, (0.5, 1), fill)

    def _add_language(self, hidden: float) -> int:
        """Returns how far down it reaches."""
        page, languages = self.page, self.playlist.languages
        if len(languages) < 2:
            return 0
        box = page.screen[2] - page.px(162), page.px(12 - 70 * hidden), page.px(150), page.px(54)
        page.button(box, ("next_language",), following(languages, self.services.language).name, "globe", TEXT)
        return page.px(66)

    @property
    def _has_story(self) -> bool:
        """Once the cells are the visitor's, what the scene said of them is no longer so."""
        is_steered = self.services.interface.shows_focus
        return is_steered or self.board.world.rules != self.scene.rules or not self.board.playback.edits

    def _add_story(self, column: Column) -> None:
        language, world = self.services.language, self.board.world
        say = language.say
        if world.rules != self.scene.rules:
            column.paragraph(
                f"{say('New rule:')} {say(preset_name(world) or 'a surprise')}", TEXT + 4, "accent"
            )
            for sentence in the_rules(world, language):
                column.paragraph(sentence, TEXT - 1, "text")
        elif not self.board.playback.edits:
            add_title(column, say(self.scene.title), "accent")
            column.paragraph(say(self.scene.caption) or say(world.tagline), TEXT + 1, "text")
        if self.services.interface.shows_focus:  # keys or a stick are in use
            column.paragraph(say("B or Tab: between the board and the buttons"), TEXT - 1, "accent")
        elif "paint" in self.playlist.header.allow and not self.board.playback.edits:
            column.paragraph(say("Draw on the board and see what happens!"), TEXT + 1, "life")

    def _add_why(self, column: Column) -> None:
        language = self.services.language
        for sentence, color in this_square(self.board, language):
            column.paragraph(sentence, TEXT + 3, color)
        column.page.add(Fill, column.take(max(1, self.page.px(1)), 10), color="outline")
        for sentence in the_rules(self.board.world, language):
            column.paragraph(sentence, TEXT - 1, "text")
        column.paragraph(language.say("Choose any square."), TEXT - 1)

    def _add_dock(self, keys: list[Key], hidden: float) -> int:
        """Returns its top."""
        page, (_, _, across, down) = self.page, self.page.screen
        width = min(across, page.px(len(keys) * (KEY_WIDTH + _GAP) + _GAP))
        height = page.px(_KEY_HEIGHT + 2 * _GAP)
        top = down - round((height + page.px(12)) * (1 - hidden))
        if keys:
            dock = (across - width) // 2, top, width, height
            page.add(Fill, dock, color="panel", radius=page.px(14), border="accent 60")
            self._add_keys(inset(dock, page.px(_GAP)), keys)
        return top

    def _add_keys(self, box: Box, keys: list[Key]) -> None:
        page, say = self.page, self.services.language.say
        for (call, label, icon, is_on), place in page.share(box, keys, gap=_GAP):
            if label:
                page.button(place, call, say(label), icon, TEXT, is_on=is_on, is_stacked=True, ink="accent")
            else:
                kit = self.board.painter.kit
                is_in_hand = (kit.tool, kit.stamp_name) == ("stamp", call[1])
                page.button(place, call, is_on=is_in_hand)
                add_picture(page, place, kit.stamp if is_in_hand else call[2])
            if call == ("visit_game", "invasion") and (best := self.games.todays_scores.best):
                self._add_flag(place, say("Best today: {count}", best))

    def _add_flag(self, key: Box, text: str) -> None:
        page = self.page
        flag = key[0] - page.px(20), key[1] - page.px(26), key[2] + page.px(40), page.px(28)
        page.add(Fill, flag, color="gold", radius=flag[3] / 2)
        page.text(inset(flag, page.px(6), 0), text, TEXT - 2, "background", 0.5)

    def _add_more(self, column: Column, stamps: dict[str, Piece]) -> None:
        say = self.services.language.say
        legend = [("Living cells", "life"), *((mark.label, mark.color) for mark in self.board.world.legend)]
        for (label, color), box in column.grid(legend, 2, 24):
            add_key(self.page, box, say(label), color, TEXT - 1)
        for row in self._more_keys(stamps):
            self._add_keys(column.take(self.page.px(_KEY_HEIGHT - 8), _GAP), row)

    def _main_keys(self, shows_more: bool) -> list[Key]:
        is_asking, allowed = self.board.is_inspecting, self.playlist.header.allow
        has_more = bool(set(allowed) - {"why", "lessons", "invasion"})
        keys = [
            Key(("ask_why",), *(("Go on", "play") if is_asking else ("Why?", "inspect")), is_asking),
            Key(("next_scene",), "Next world", "next"),
            Key(("clear",), "Clear", "trash"),
            *[Key(("visit_game", "lessons"), "Lessons", drawings.LESSON)] * ("lessons" in allowed),
            *[Key(("visit_game", "invasion"), "Invasion", drawings.INVADER)] * ("invasion" in allowed),
            *[Key(("show_more",), "More", drawings.MORE, shows_more)] * has_more,
        ]
        return self._allowed(keys)

    def _more_keys(self, stamps: dict[str, Piece]) -> list[list[Key]]:
        board = self.board
        tool, is_running = board.painter.kit.tool, board.playback.clock.running
        rows = [
            [
                Key(("play",), *(("Pause", "pause") if is_running else ("Play", "play")), not is_running),
                Key(("step",), "One step", "step"),
                Key(("slower",), "Slower", "minus"),
                Key(("faster",), "Faster", "plus"),
            ],
            [
                Key(("take_brush",), "Draw", "pen", tool not in ("eraser", "stamp")),
                Key(("take_eraser",), "Erase", "eraser", tool == "eraser"),
                Key(("soup",), "Sprinkle", "spray"),
                *(
                    Key(("overlay",), "X-ray", "claims", o.name in board.overlays)
                    for o in board.artist.overlays[:1]
                ),
            ],
            [Key(("take_or_turn_stamp", *stamp)) for stamp in islice(stamps.items(), _STAMPS)],
            [
                Key(("previous_scene",), "Last world", "previous"),
                Key(("preset",), "Next rule", "rotate"),
                Key(("roll_dice",), "Surprise rule", "dice", self.services.is_modal),
            ],
        ]
        return [keys for row in rows if (keys := self._allowed(row))]

    def _allowed(self, keys: list[Key]) -> list[Key]:
        return [key for key in keys if self.services.modes.allow(key.call[0])]
