"""Choosing a file without leaving the game."""

import os
import string
from collections.abc import Callable
from pathlib import Path

from engine.errors import blaming
from game.commands.openings import open_entry
from game.commands.table import commands_of
from game.services.services import Services
from game.storage.home import pictures, saved_folder, short_path
from game.storage.library import Entry
from game.ui.dialog import Dialog, add_frame
from game.ui.icons import ICONS
from game.ui.page import Page, inset
from game.ui.sizes import ROW, SMALL
from game.ui.widgets import Icon

_SUFFIXES = (".toml", ".rle", ".cells", ".lif", ".life", ".txt", ".gz", ".gif")
_DRIVES = Path("This PC")  # above the top folder of each drive, on Windows
_PAGE = 60  # names


command = commands_of("Openings and pictures")


@command("Open a file", "ctrl+o")
def browse(services: Services, /) -> None:
    services.open_dialog(Files(services))


class Files(Dialog):
    """A folder's openings, patterns and folders."""

    def __init__(self, services: Services, save_in: Callable[[Path], object] | None = None) -> None:
        """With `save_in`, it asks for a folder and not for a file."""
        self._services, self._save_in = services, save_in
        self.folder, self.first = services.gallery.last_folder, 0
        self.names: list[tuple[bool, Path]] = []
        self.enter_folder(services.gallery.last_folder)

    @command()
    def enter_folder(self, /, folder: Path) -> None:
        def listed(names: list[tuple[bool, Path]]) -> None:
            self._services.gallery.last_folder = self.folder = folder
            self.names = [name for name in names if not (self._save_in and name[0])]
            self.turn_to(0)

        self._services.jobs.wait_for("Reading the folder", lambda: _list(folder), listed)

    @command()
    def turn_to(self, /, first: int) -> None:
        self.first, self._services.interface.scrolls["files"] = first, 0

    @command()
    def choose_file(self, /, path: Path) -> None:
        self._services.close_dialog()
        open_entry(self._services, Entry("saved", path))

    @command()
    def save_here(self, /) -> None:
        assert self._save_in
        self._save_in(self.folder)

    def add(self, page: Page) -> None:
        room = add_frame(page, "Save elsewhere" if self._save_in else "Open a file", 680, 640)
        if self._save_in and self.folder != _DRIVES:
            room, here = page.split(room, 1, -38, down=True)
            page.button(here, ("save_here",), "Save here", "save", is_on=True, is_solid=True)
        places, path, names = page.split(room, -ROW, -24, 1, down=True)
        shortcuts = {
            "Up": _DRIVES if os.name == "nt" and len(self.folder.parts) == 1 else self.folder.parent,
            "Home": Path.home(),
            "Recordings": pictures(),
            "Your openings": saved_folder(),
        }
        for (label, folder), box in page.share(places, shortcuts.items()):
            page.button(box, ("enter_folder", folder), label)
        page.text(path, short_path(self.folder), SMALL, "dim")
        with page.column(names, "files") as column:
            if self.first:
                page.button(column.row()[0], ("turn_to", self.first - _PAGE), "Earlier names")
            for is_file, entry in self.names[self.first : self.first + _PAGE]:
                box = column.take(page.px(ROW), 2)
                page.button(box, ("choose_file" if is_file else "enter_folder", entry))
                icon, name = page.split(inset(box, page.px(7)), -18, 1, gap=8)
                page.add(
                    Icon,
                    icon,
                    drawing=ICONS["file" if is_file else "folder"],
                    color="accent" if is_file else "dim",
                )
                page.text((name[0], box[1], name[2], box[3]), entry.name or entry.drive)
            if self.first + _PAGE < len(self.names):
                page.button(column.row()[0], ("turn_to", self.first + _PAGE), "More names")
            if not (self.names or self._save_in):
                column.paragraph("No openings, patterns or GIFs here.")


def _list(folder: Path) -> list[tuple[bool, Path]]:
    """Whether each is a file, folders first."""
    if folder == _DRIVES:
        roots = (Path(f"{letter}:\\") for letter in string.ascii_uppercase)
        return [(False, root) for root in roots if os.path.exists(root)]
    if not os.path.lexists(folder):
        return []  # the player's own folders are made only when first needed
    with blaming(folder):
        shown = (
            (not os.path.isdir(path), path) for path in folder.iterdir() if not path.name.startswith(".")
        )
        return sorted(
            ((is_file, path) for is_file, path in shown if not is_file or path.suffix.lower() in _SUFFIXES),
            key=lambda entry: (entry[0], entry[1].name.lower()),
        )
