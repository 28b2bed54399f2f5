"""The full rules under the current settings, and how to get this very run again."""

from engine.world import MAX_SIDE
from game.board.board import Board
from game.commands.table import commands_of
from game.panels.wording import narrator_of
from game.services.services import Services
from game.storage.reproduce import reproduction
from game.ui.dialog import Dialog, add_frame
from game.ui.page import Page
from game.ui.sizes import SMALL


@commands_of("Getting around", steers=True)("Rules & reproducibility", "f2")
def rules_page(board: Board, services: Services, /) -> None:
    services.open_dialog(RulesPage(board))


class RulesPage(Dialog):
    """A board's rules in full, and the command that gives its run."""

    def __init__(self, board: Board) -> None:
        self._board = board

    def add(self, page: Page) -> None:
        world = self._board.world
        text, buttons = page.split(add_frame(page, "Rules & reproducibility", 820, 640), 1, -36, down=True)
        command = reproduction(self._board.playback)
        with page.column(text, "rules page") as column:
            size = f"{world.width} × {world.height}"
            squares, edges = {
                "toroidal": (size, "Its edges wrap around."),
                "bounded": (size, "Beyond its edges there is nothing."),
                "open": (
                    "an endless plane of",
                    f"It stops when its cells need over {MAX_SIDE} squares a side.",
                ),
            }[world.edges]
            column.paragraph(
                f"{world.title} on {squares} squares, each with eight neighbors. {edges}"
                " Every phase reads the whole field before it changes any of it.",
                color="text",
            )
            for number, (name, rule) in enumerate(
                zip(world.phase_names, narrator_of(world).rule_texts(world), strict=True), 1
            ):
                column.heading(f"{number} {name}")
                column.paragraph(rule, color="text")
            column.heading("This run")
            column.paragraph(
                f"Seed {world.seed}, generation {world.generation}. The seed is the only source of chance,"
                " so the same start gives the same run on any machine."
            )
            column.paragraph(
                command or "This run has been edited, so the command needs a saved file.", SMALL + 1, "accent"
            )
        page.first_focus = ("copy_text", command) if command else ("save_for_command",)
        page.button(
            buttons,
            page.first_focus,
            "Copy the command" if command else "Save this moment and show the command",
            is_on=True,
        )
