"""The census of a board's objects."""

from functools import partial

from engine.objects import Growth, Survey, survey
from engine.wording import counted
from game.board.board import Board
from game.board.finds import Find, title_of
from game.commands.finds import open_find
from game.commands.table import commands_of
from game.jobs import report
from game.panels.cards import Caption, Cards
from game.services.services import Services
from game.ui.dialog import Dialog, add_frame
from game.ui.page import Page
from game.ui.sizes import SMALL

command = commands_of("Looking")

_EFFORTS = 0, 60_000  # what lies apart is shown at once, and what is close to something else follows


@command("Census of the field", "shift+l")
def take_census(board: Board, services: Services, /) -> None:
    services.open_dialog(CensusDialog(board, services))


class CensusDialog(Dialog):
    """A living card for each kind of object on the field, rarest first. What keeps growing is apart."""

    is_animated = True

    def __init__(self, board: Board, services: Services) -> None:
        self._board, self._services, self._cards = board, services, Cards()
        self._world, self._survey, self._is_done = board.world.copy(), Survey(), False
        self._objects: list[Find] = []
        self._growing: list[Find] = []
        self._shows_growing = False
        self._count(*_EFFORTS)

    def _count(self, effort: int, *later: int) -> None:
        def show(found: Survey) -> None:
            census, self._survey, self._is_done = found.census(), found, not later
            self._objects, self._growing = [*census.objects], [*census.growing]
            if later:
                self._count(*later)

        self._job = self._services.jobs.start(partial(survey, self._world, effort, report), show)

    def close(self) -> None:
        self._job.cancel()

    def update(self, seconds: float) -> None:
        self._cards.update(seconds)

    def add(self, page: Page) -> None:
        top, grid, foot = page.split(add_frame(page, "Census", 1010, 690), -30, 1, -22, gap=10, down=True)
        objects, growing, _, pager = page.split(top, -150, -150, 1, -130)
        for box, label, finds in ((objects, "Objects", self._objects), (growing, "Growing", self._growing)):
            is_growing = finds is self._growing
            call, is_on = ("show_growing", is_growing), is_growing == self._shows_growing
            page.button(box, call, f"{label}  {len(finds):,}", is_on=is_on)
        page.first_focus = "show_growing", False
        shown = self._growing if self._shows_growing else self._objects
        self._cards.add(page, grid, shown, self._services.look, self._caption)
        self._cards.add_pager(page, pager, "turn_census")
        page.text(foot, self._summary, SMALL + 0.7, "dim")

    @property
    def _summary(self) -> str:
        if not self._is_done:
            return "Looking closer…"
        if self._shows_growing:
            return "These grew for as long as they were watched. That they do so for ever is not proven."
        objects, rest = (
            counted(len(self._survey.sightings), "object"),
            counted(self._survey.unexplained, "cell"),
        )
        return (
            f"{objects}, rarest first, and {rest} in no proven object. Press a card to see it on the board."
        )

    def _caption(self, find: Find) -> Caption:
        return Caption(title_of(find), f"{find.count:,} on the field", ("visit_find", find))

    @command("Show these")
    def show_growing(self, /, wanted: bool) -> None:
        self._shows_growing = wanted

    @command("Turn the page")
    def turn_census(self, /, way: int) -> None:
        self._cards.turn(way)

    @command()
    def visit_find(self, /, find: Find) -> None:
        board = self._board
        self._services.close_dialog()
        if isinstance(find, Growth):
            open_find(self._services, find)
        elif seen := next((each for each in self._survey.sightings if each.object.code == find.code), None):
            x, y = seen.region.middle
            board.inspect((int(x), int(y)))
            board.spotter.choose(seen, board.cursor)
            board.spotter.ride()
