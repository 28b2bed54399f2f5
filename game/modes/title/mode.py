from game.commands.table import commands_of, following
from game.modes.title.cards import add_card, make_cards
from game.modes.title.previews import Running
from game.panels.logo import add_logo
from game.render.lens import Box
from game.services.mode import Mode
from game.services.services import Services
from game.storage import drafts
from game.storage.library import Entry
from game.ui.page import Page, centered, inset
from game.ui.widgets import Call, Fill

command = commands_of("Getting around", steers=True)

_TAGLINE = "Two relatives of Conway's Life. Draw a few cells and see what they do."
_NAME, _FOOT, _LEAST_CARD = 104, 54, 220  # heights, in units
_PLATE = 792  # the width of the name and of the foot


@command("Title screen", "shift+escape")
def title_screen(services: Services, /) -> None:
    if not services.modes.return_to(Title):
        services.modes.push(Title(services))


class Title(Mode):
    """The title screen: the name above the heart of a kaleidoscope, and the three things to do below it."""

    def __init__(self, services: Services) -> None:
        self.services, self._cards = services, make_cards(services)
        self._backdrop = Running("kaleidoscope", speed=4, span=31, skip=400)
        self.draft = next(iter(drafts.list_drafts()), None)

    def update(self, seconds: float, is_held: bool) -> None:
        for picture in (self._backdrop, *(tile.preview for card in self._cards for tile in card.tiles)):
            picture.update(seconds * (not is_held))

    def back(self) -> bool:
        self.services.modes.pop()
        return True

    def add_screen(self, page: Page) -> None:
        services, room = self.services, inset(page.screen, page.px(14))
        is_tall = room[3] > room[2]
        room = centered(room, min(room[2], page.px(720 if is_tall else 1200)), room[3])
        free = room[3] / page.scale - _NAME - _FOOT - 30
        height = min(free, max(0.68 * free, 3 * _LEAST_CARD) if is_tall else max(0.57 * free, _LEAST_CARD))
        name, heart, cards, foot = page.split(room, -_NAME, 1, -max(1, height), -_FOOT, gap=10, down=True)
        self._backdrop.add(page, page.screen, services.look, heart, **services.display.guarding)
        self._add_name(page, centered(name, min(name[2], page.px(_PLATE)), name[3]))
        for card, box in page.share(cards, self._cards, gap=12, down=is_tall):
            add_card(page, box, card, services)
        self._add_foot(page, centered(foot, min(foot[2], page.px(_PLATE)), foot[3]))
        page.first_focus = self._resume() or self._cards[0].tiles[0].call

    def _add_name(self, page: Page, box: Box) -> None:
        page.add(Fill, box, color="background", radius=page.px(14), border="outline")
        logo, tagline = page.split(inset(box, page.px(12), page.px(10)), 1, -24, gap=0, down=True)
        add_logo(page, logo)
        page.text(tagline, self.services.language.say(_TAGLINE), 16, "dim", 0.5)

    def _add_foot(self, page: Page, box: Box) -> None:
        services, resume = self.services, self._resume()
        buttons: list[tuple[str, str, Call]] = [("Continue", "play", resume)] if resume else []
        buttons += [
            (following(services.languages, services.language).name, "globe", ("next_language",)),
            ("Help", "help", ("help",)),
            ("Window" if services.display.is_fullscreen else "Fullscreen", "fullscreen", ("fullscreen",)),
            ("Quit", "close", ("quit",)),
        ]
        page.add(Fill, box, color="background", radius=page.px(14), border="outline")
        for (label, icon, call), place in page.share(inset(box, page.px(8)), buttons):
            text, icon = services.language.say(label), icon * (place[2] >= page.px(140))
            page.button(place, call, text, icon, 15, is_on=call == resume, is_solid=True, color="life")

    def _resume(self) -> Call | None:
        if self.services.modes.beneath:
            return ("back",)
        return ("open_entry", Entry("draft", self.draft), False) if self.draft else None
