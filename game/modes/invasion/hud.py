"""The figures beside the arena."""

from collections.abc import Callable

from game.modes.invasion.brush import DROP, HEART
from game.modes.invasion.ink import FULL
from game.modes.invasion.round import LIVES, LONGEST_COMBO, Round
from game.modes.invasion.waves import WAVES
from game.render.lens import Box
from game.ui.page import Page, centered, inset
from game.ui.widgets import Fill, Icon
from game.ui.words import Language

_LEAST_WIDTH, _LEAST_HEIGHT = 190, 180  # units, of a margin at the side or of one above


def margins(page: Page) -> tuple[Box, Box, Box]:
    """The room before the arena, the arena's, and that after it."""
    room = inset(page.screen, page.px(8))
    is_tall = room[2] < 1.15 * room[3]
    along, across = (room[3], room[2]) if is_tall else (room[2], room[3])
    margin = min(page.px(_LEAST_HEIGHT if is_tall else _LEAST_WIDTH), along // 5)
    side = max(1, min(across, along - 2 * margin))
    before, arena, after = page.split(room, 1, -side / page.scale, 1, gap=8, down=is_tall)
    return before, arena, after


class Hud:
    """The display of score, best and combo on one side, and of wave, lives and ink on the other."""

    def __init__(self, page: Page, played: Round, language: Language) -> None:
        self._page, self._round, self._say = page, played, language.say

    def add_before(self, box: Box, shown_score: int, best: int) -> None:
        page, combo = self._page, self._round.combo
        top, (score, record, streak) = self._places(box)
        page.heading(top, self._say("Invasion").upper(), 32, "coral", align=0.5, glow=True)
        page.heading(self._card(score, "Score"), f"{shown_score:06}", 40, "text", align=0.5)
        color = "gold" if shown_score > best > 0 else "dim"
        page.heading(self._card(record, "Best"), f"{max(best, shown_score):06}", 24, color, align=0.5)
        self._add_count(
            self._card(streak, "Combo"), f"×{combo}", combo, LONGEST_COMBO, "gold" if combo > 1 else "dim"
        )

    def add_after(self, box: Box, allows: Callable[[str], bool], is_muted: bool) -> None:
        page, played = self._page, self._round
        top, (wave, lives, ink) = self._places(box)
        buttons = {"pause_round": "pause", "mute": "mute" if is_muted else "sound", "film_round": ""}
        buttons = {name: icon for name, icon in buttons.items() if allows(name)}
        for (name, icon), place in page.share(centered(top, top[2], page.px(46)), buttons.items(), gap=8):
            page.button(place, (name,), "" if icon else "GIF", icon, 16)
        number = played.wave_number
        self._add_count(self._card(wave, "Wave"), str(number), number, len(WAVES), "violet")
        for life, place in page.share(self._card(lives, "Lives"), range(LIVES)):
            page.add(
                Icon,
                centered(place, *[min(place[3], lives[2] // 7)] * 2),
                drawing=HEART,
                color="life" if life < played.lives else "outline",
            )
        drop, well = page.split(self._card(ink, "Ink"), -26, 1, gap=8)
        color = "coral" if played.ink.is_out else "cyan"
        page.add(Icon, drop, drawing=DROP, color=color)
        self._add_pips(centered(well, well[2], page.px(26)), round(10 * played.ink.left / FULL), 10, color)

    def _places(self, box: Box) -> tuple[Box, tuple[Box, ...]]:
        """One for a title or buttons, and three for cards: in a column at the side, or in a row above."""
        page = self._page
        if box[2] > page.screen[2] / 2:
            box = centered(box, min(box[2], page.px(840)), min(box[3], page.px(210)))
            top, cards = page.split(box, 1, -116, gap=10, down=True)
            return centered(top, min(top[2], page.px(420)), top[3]), page.split(cards, 1, 1, 1, gap=10)
        box = centered(box, min(box[2] - page.px(8), page.px(290)), min(box[3], page.px(480)))
        top, *column = page.split(box, -56, 1, 1, 1, gap=14, down=True)
        return top, tuple(column)

    def _card(self, box: Box, label: str) -> Box:
        name, room = self._page.split(self._page.card(box), -24, 1, down=True)
        self._page.heading(name, self._say(label).upper(), 14, align=0.5)
        return room

    def _add_count(self, box: Box, text: str, count: int, most: int, color: str) -> None:
        number, pips = self._page.split(box, 1, -9, down=True)
        self._page.heading(number, text, 40, color, align=0.5)
        self._add_pips(pips, count, most, color)

    def _add_pips(self, box: Box, count: int, most: int, color: str) -> None:
        for pip, place in self._page.share(box, range(most), gap=3):
            self._page.add(Fill, place, color=color if pip < count else "outline", radius=self._page.px(2))
