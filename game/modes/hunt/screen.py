"""The hunt's screen."""

from engine.automata import kind_of
from engine.objects import Growth
from engine.rule_line import write_rule_line
from game.board.finds import Find, measures_of, needs_of
from game.modes.hunt.display_case import SHELVES, DisplayCase
from game.modes.hunt.expedition import Expedition
from game.modes.hunt.spotlight import FANFARE_SECONDS
from game.panels.cards import Caption, SurfaceView, color_of
from game.panels.objects import MUTATE
from game.render.automata import artist_of
from game.render.fonts import text_width
from game.render.lens import Box
from game.services.services import Services
from game.ui.page import Column, Page, centered, inset
from game.ui.sizes import BODY, SMALL
from game.ui.widgets import Call, Fill, Ring

_RARITIES = (10**6, "Very rare", "gold"), (10**4, "Rare", "violet"), (100, "Uncommon", "blue")
_VERDICTS = {
    "explodes": "This rule explodes: soups grow without end, and leave little room for creatures.",
    "dies": "This rule dies: soups leave nothing behind.",
}


class HuntScreen:
    """One frame: the counters, the belt, the spotlight and the cards."""

    def __init__(self, page: Page, services: Services, expedition: Expedition, case: DisplayCase) -> None:
        self.page, self.services, self.expedition, self.case = page, services, expedition, case
        self.collection = expedition.collection

    def add(self) -> None:
        page = self.page
        page.accent = artist_of(kind_of(self.expedition.rules)).accent
        room = inset(page.screen, page.px(14), page.px(10))
        is_wide = room[2] > page.px(1080)
        header, belt, body = page.split(room, -58 if is_wide else -110, -108, 1, gap=12, down=True)
        self._add_header(header, is_wide)
        self._add_belt(belt)
        if body[2] > body[3]:
            spotlight, cards = page.split(body, 1, 1.95, gap=14)
        else:
            spotlight, cards = page.split(body, 1, 1.3, gap=14, down=True)
        page.message_area = cards if page.message_area else None
        self._add_cards(cards)
        self._add_spotlight(spotlight)

    def _add_buttons(self, box: Box, buttons: list[tuple[Call, str, str]]) -> None:
        """Those that the mode beneath allows, each a call, a label and an icon."""
        allowed = [each for each in buttons if self.services.modes.allow(each[0][0])]
        places = self.page.split(box, *(len(label) + 4 if label else -38 for _, label, _ in allowed))
        for (call, label, icon), place in zip(allowed, places, strict=True):
            self.page.button(place, call, label, icon, BODY - 1)

    def _add_header(self, box: Box, is_wide: bool) -> None:
        page, shelves, is_on = self.page, self.case.shelves, self.expedition.is_wanted
        if is_wide:
            name, counters, buttons = page.split(box, 1, -400, -410, gap=16)
        else:
            top, buttons = page.split(box, -58, 1, down=True)
            name, counters = page.split(top, 1, 1)
        title, rule = page.split(name, -36, 1, gap=0, down=True)
        page.heading(title, "THE HUNT", 27, "accent", glow=True)
        page.text(rule, write_rule_line(self.expedition.rules), SMALL + 0.7, "dim")
        numbers = [
            ("soups", self.collection.soups, "text"),
            ("kinds of object", len(shelves["all"]), "life"),
            ("ships", len(shelves["ship"]), "gold"),
        ]
        for (label, number, color), place in page.share(counters, numbers):
            figure, words = page.split(place, -36, 1, gap=0, down=True)
            page.heading(figure, f"{number:,}", 22, color, align=0.5)
            page.text(words, label, SMALL, "dim", 0.5)
        page.first_focus = ("pause_hunt",)
        self._add_buttons(
            centered(buttons, buttons[2], page.px(38)),
            [
                (("pause_hunt",), "", "pause" if is_on else "play"),
                (("hunt_new_rule",), "New rule", "dice"),
                (("hunt_nearby_rule",), "Mutate", MUTATE),
                (("show_collections",), "Collection", "folder"),
                (("leave_hunt",), "", "close"),
            ],
        )

    def _add_belt(self, box: Box) -> None:
        page = self.page
        page.add(Ring, inset(box, -page.px(2)), color="outline", line=max(1, page.px(1.5)), radius=page.px(3))
        self.case.belt.add(page, box, self.services)
        words = _VERDICTS.get(self.expedition.verdict or "", "") if self.expedition.is_wanted else "Paused"
        if words:
            width = min(box[2], text_width(words, "body", page.px(BODY + 2)) + page.px(36))
            pill = centered(box, width, page.px(36))
            page.add(Fill, pill, color="panel", radius=page.px(18), border="coral")
            page.text(pill, words, BODY + 2, align=0.5)

    def _add_cards(self, box: Box) -> None:
        page, case = self.page, self.case
        top, grid = page.split(box, -30, 1, gap=10, down=True)
        tabs, pager = page.split(top, 1, -130, gap=20)
        for (shelf, label), place in page.share(tabs, SHELVES.items()):
            if self.services.modes.allow("show_shelf"):
                text = f"{label}  {len(case.shelves[shelf]):,}"
                page.button(place, ("show_shelf", shelf), text, size=SMALL + 0.7, is_on=shelf == case.shelf)
        case.cards.add(page, grid, case.shelves[case.shelf], self.services.look, self._caption)
        if self.services.modes.allow("turn_cards"):
            case.cards.add_pager(page, pager, "turn_cards")
        if not case.shelves[case.shelf]:
            page.text(grid, "Nothing yet", BODY + 2, "dim", 0.5)

    def _caption(self, find: Find) -> Caption:
        one_in = self.collection.one_in(find)
        word, color = next((rest for least, *rest in _RARITIES if one_in >= least), ("Common", "dim"))
        return Caption(
            self.collection.title(find),
            f"{word} · 1 in {float(f'{one_in:.2g}'):,.0f}",
            ("choose_find", find.code),
            color,
            find.code in self.expedition.firsts,
            find is self.case.spotlight.find,
        )

    def _add_spotlight(self, box: Box) -> None:
        page, spotlight = self.page, self.case.spotlight
        border = "gold" if spotlight.is_celebrating else "outline"
        page.add(Fill, box, color="panel", radius=page.px(10), border=border)
        if not spotlight.specimen:
            page.heading(box, "STIRRING SOUPS" * self.expedition.is_wanted, 14, align=0.5)
            return
        find, caption = spotlight.specimen.find, self._caption(spotlight.specimen.find)
        stage, words, buttons = page.split(inset(box, page.px(10)), 1, -122, -36, gap=8, down=True)
        page.add(SurfaceView, stage, surface=spotlight.specimen.picture(stage[2:], self.services.look))
        if spotlight.is_celebrating:
            self._add_fanfare(stage, spotlight.seconds / FANFARE_SECONDS)
        column, color = Column(page, inset(words, page.px(6), 0)), color_of(find)
        page.text(column.row(height=30)[0], caption.title, 25, "text" if color == "dim" else color)
        measures, rarity = column.row(1.2, 1, height=20)
        page.text(measures, measures_of(find, caption.title), BODY + 1)
        page.text(rarity, caption.rarity, BODY + 1, caption.rarity_color, 1)
        page.text(column.row(height=20)[0], _remark(find), BODY + 1, "accent" if needs_of(find) else "dim")
        page.text(column.row(height=18)[0], find.code, SMALL, "dim")
        self._add_buttons(
            buttons,
            [
                (("name_find", find), "Name", "pen"),
                (("stamp_find", find, caption.title), "Stamp", "stamp"),
                (("open_find", find, caption.title), "Open", "play"),
                (("record_find", find, caption.title), "GIF", "record"),
            ],
        )

    def _add_fanfare(self, stage: Box, progress: float) -> None:
        """Thin rings that spread and fade, which is too little light to count as a flash."""
        page = self.page
        page.clip = stage
        for lag in (0, 0.12, 0.24):
            if 0 < (age := (progress - lag) / 0.5) < 1:
                side = round(min(stage[2:]) * (0.25 + 0.75 * (1 - (1 - age) ** 2))) // 2 * 2
                color = f"gold {round(100 * (1 - age))}"
                page.add(Ring, centered(stage, side, side), color=color, line=page.px(3), radius=page.px(24))
        top = stage[1] + page.px(14 - 70 * max(0, 1 - 8 * progress) ** 2)
        page.heading((stage[0], top, stage[2], page.px(40)), "NEW SHIP!", 30, "gold", align=0.5, glow=True)
        page.clip = None


def _remark(find: Find) -> str:
    if isinstance(find, Growth):
        return "It kept growing for as long as it was watched."
    if find.needs:
        return f"It exists only because of the {find.needs}."
    return f"It lives in plain {find.rules.life}."
