"""The last chance for work that could not be written."""

from game.ui.dialogs.dialog import Dialog
from game.ui.page import Column, Page


class Unsaved(Dialog):
    """Asked on quitting: another place, or the loss."""

    def add(self, page: Page) -> None:
        text, buttons = page.split(self.frame(page, "Not saved", 560, 250), 1, -38, down=True)
        column = Column(page, text)
        column.paragraph(f"If you quit now, you lose {self.game.unsaved_work}.", color="text")
        column.paragraph(self.game.autosave.problem, color="coral")
        elsewhere, stay, leave = page.split(buttons, 1.3, 1, 1)
        page.first_focus = ("save_elsewhere",)
        page.button(elsewhere, page.first_focus, "Save elsewhere", "save", is_on=True, is_solid=True)
        page.button(stay, ("back",), "Keep playing")
        page.button(leave, ("quit_anyway",), "Quit anyway")
