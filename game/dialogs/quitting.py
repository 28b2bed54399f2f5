"""Quitting without losing work."""

import tempfile
from pathlib import Path

from game.commands.table import commands_of
from game.dialogs.files import Files
from game.services.notices import Notice
from game.services.services import Services
from game.storage.home import short_path
from game.ui.dialog import Dialog, add_frame
from game.ui.page import Column, Page

command = commands_of("Getting around", in_dialogs=True)


class Unsaved(Dialog):
    """The last chance for work that could not be written: another place, or the loss."""

    def __init__(self, services: Services) -> None:
        self._services, self._drafts = services, services.drafts

    def update(self, seconds: float) -> None:
        if not self._drafts.unwritten:  # the disk has come back
            self._services.is_over = True

    def add(self, page: Page) -> None:
        text, buttons = page.split(add_frame(page, "Not saved", 560, 200), 1, -38, down=True)
        column = Column(page, text)
        column.paragraph(f"If you quit now, you lose {self._drafts.unsaved_work}.", color="text")
        column.paragraph(self._drafts.problem, color="coral")
        elsewhere, stay, leave = page.split(buttons, 1.3, 1, 1)
        page.first_focus = ("save_elsewhere",)
        page.button(elsewhere, page.first_focus, "Save elsewhere", "save", is_on=True, is_solid=True)
        page.button(stay, ("back",), "Keep playing")
        page.button(leave, ("quit_anyway",), "Quit anyway")

    @command("Quit, and lose what is unsaved")
    def quit_anyway(self, services: Services, /) -> None:
        services.is_over = self._drafts.is_given_up = True


@command("Quit", "ctrl+q")
def quit(services: Services, /) -> None:
    """Once all work is safe."""

    def leave(_: object = None) -> None:
        if not services.drafts.problem:
            services.is_over = True
        elif not isinstance(services.dialog, Unsaved):
            services.open_dialog(Unsaved(services))

    _keep_work(services)
    if services.drafts.unwritten:
        services.jobs.wait_for("Saving", services.drafts.is_idle.wait, leave)
    else:
        leave()


@command("Choose a folder for the work that could not be kept")
def save_elsewhere(services: Services, /) -> None:
    is_quitting = isinstance(services.dialog, Unsaved)

    def saved(paths: list[Path]) -> None:
        services.close_dialogs()
        if is_quitting:
            services.is_over, services.notices.parting = True, []
        services.notices.show(_saved(paths))

    services.open_dialog(Files(services, lambda folder: services.drafts.save_elsewhere(folder, saved)))


def finish_all_work(services: Services) -> list[Notice]:
    """With the window gone: write and record all that would be lost, and return what must be said."""
    notices, drafts = services.notices, services.drafts
    notices.parting = said = notices.parting or []
    _keep_work(services)
    services.recordings.stop_live()
    services.jobs.finish()
    if drafts.unwritten:
        notices.complain(f"Your work could not be kept: {drafts.problem}.")
        if not drafts.is_given_up:  # there was no chance to ask for another place
            drafts.save_elsewhere(Path(tempfile.gettempdir()), lambda paths: notices.show(_saved(paths)))
            services.jobs.finish()
    if drafts.unwritten:
        notices.complain(f"Lost: {drafts.unsaved_work}.")
    return said


def _keep_work(services: Services) -> None:
    for mode in services.modes:
        mode.keep_work()
    services.drafts.flush()


def _saved(paths: list[Path]) -> Notice:
    return Notice(f"Saved {', '.join(map(short_path, paths))}", 12, names_a_file=True)
