from game.commands.table import commands_of
from game.modes.exhibit.playlist import read_playlist
from game.modes.exhibit.show import Show
from game.services.mode import Mode
from game.services.services import Services
from game.ui.page import Page

command = commands_of()


class Tour(Mode):
    """One automaton explained in a minute."""

    def __init__(self, services: Services, automaton: str) -> None:
        self.services, self.show = services, Show(read_playlist("exhibit").tour(automaton), services)

    def update(self, seconds: float, is_held: bool) -> None:
        self.show.update(seconds)
        if self.show.laps:
            self.back()

    def back(self) -> bool:
        self.services.modes.pop()
        return True

    def add_screen(self, page: Page) -> None:
        self.show.add_board(page)
        self.show.add_caption(page)
        corner = page.screen[2] - page.px(190), page.px(12), page.px(178), page.px(38)
        skip, close = page.split(corner, 1, -38)
        place = f"{self.show.number + 1} of {len(self.show.playlist.scenes)}"
        page.button(skip, ("skip_scene",), place, "next", is_on=True)
        page.button(close, ("back",), icon="close")

    @command()
    def skip_scene(self, /) -> None:
        self.show.next_scene()


@command(brings_a_world=True)
def take_tour(services: Services, /, automaton: str) -> None:
    services.modes.push(Tour(services, automaton))
