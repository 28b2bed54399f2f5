"""The list of the rules that have been hunted under."""

from engine.rule_line import write_rule_line
from engine.wording import counted
from game.services.services import Services
from game.storage.collection_files import Summary, list_collections
from game.ui.dialog import Dialog, add_frame
from game.ui.page import Column, Page, inset
from game.ui.sizes import SMALL


class Collections(Dialog):
    """A row for each rule that has finds, which leads to them."""

    def __init__(self, services: Services) -> None:
        self._summaries: list[Summary] | None = None
        services.jobs.write(list_collections, self._show)  # in turn with the writes, so that it sees them

    def _show(self, summaries: list[Summary]) -> None:
        self._summaries = summaries

    def add(self, page: Page) -> None:
        def fill(column: Column) -> None:
            if self._summaries == []:
                column.paragraph("Nothing has been found yet.")
            for rules, finds, ships in self._summaries or ():
                (row,) = column.row(height=38)
                page.button(row, ("hunt_again", rules))
                line, found, sailing = page.split(inset(row, page.px(12), 0), 1, -90, -70)
                page.text(line, write_rule_line(rules), SMALL + 1)
                page.text(found, counted(finds, "find"), SMALL + 1, "dim", 1)
                page.text(sailing, counted(ships, "ship"), SMALL + 1, "gold" if ships else "dim", 1)

        page.steady_column(add_frame(page, "Your collection", 860, 560), "collections", self._summaries, fill)
