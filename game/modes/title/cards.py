"""The three things to do, each a card. All have the same rows, so that they line up."""

from typing import NamedTuple

from engine import AUTOMATA
from game.modes.invasion.demo import Demo
from game.modes.title.previews import Preview, Running, WhenTuned
from game.panels.wording import narrator_of
from game.render.automata import artist_of
from game.render.lens import Box
from game.services.services import Services
from game.storage.library import Entry
from game.ui.page import Page, inset
from game.ui.widgets import Call, Fill


class Tile(NamedTuple):
    """A large button with a living picture."""

    label: str
    hint: str
    color: str
    call: Call
    preview: Preview


class TitleCard(NamedTuple):
    """One thing to do."""

    title: str
    color: str
    tiles: list[Tile]
    shortcuts: list[tuple[str, Call]]  # under the tiles
    remark: str = ""  # in place of shortcuts


def make_cards(services: Services) -> list[TitleCard]:
    pocket, pivot = (
        _automaton_tile(
            "pocket", WhenTuned(services, lambda: Running("reef", speed=2, span=9, skip=120, lasts=240))
        ),
        _automaton_tile("pivot", Running("pivot", speed=5, span=18, skip=20, lasts=150)),
    )
    puzzles = Tile("Puzzles and Invasion", "Win by understanding the rules", "coral", ("challenges",), Demo())
    fleet = Running("fleet", speed=9, span=38)
    ships = Tile("Discover new ships", "Search soups for what flies and blinks", "cyan", ("hunt",), fleet)
    tours = [("How it works", ("take_tour", automaton)) for automaton in ("pocket", "pivot")]
    return [
        TitleCard("Play", "life", [pocket, pivot], [*tours]),
        TitleCard("Challenges", "coral", [puzzles], [("Lessons", ("lessons",)), ("Invasion", ("invasion",))]),
        TitleCard("Hunt", "cyan", [ships], [], "Name what you find, and keep it"),
    ]


def _automaton_tile(automaton: str, preview: Preview) -> Tile:
    kind = AUTOMATA[automaton]
    call = "open_entry", Entry("built-in", narrator_of(kind).greeting), True
    return Tile(kind.title, kind.tagline, artist_of(kind).accent, call, preview)


def add_card(page: Page, box: Box, card: TitleCard, services: Services) -> None:
    say = services.language.say
    page.add(Fill, box, color="background", radius=page.px(14), border=f"{card.color} 55")
    title, tiles, foot = page.split(inset(box, page.px(12)), -38, 1, -38, gap=8, down=True)
    page.heading(title, say(card.title).upper(), 30, card.color, align=0.5, glow=True)
    for tile, place in page.share(tiles, card.tiles, gap=8):
        page.button(place, tile.call, is_on=True, color=tile.color, hint=say(tile.hint))
        picture, label = page.split(inset(place, page.px(5)), 1, -30, gap=3, down=True)
        tile.preview.add(page, picture, services.look)
        page.text(label, say(tile.label), 19, tile.color, 0.5)
    for (text, call), place in page.share(foot, card.shortcuts, gap=8):
        page.button(place, call, say(text), size=16, hint=say(text))
    page.text(foot, say(card.remark), 16, "dim", 0.5)
