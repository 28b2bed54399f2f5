"""The gallery's contents: built-in openings, the player's own, and work in progress."""

import os
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cache, partial
from pathlib import Path
from typing import Any, Literal

import pygame

import assets
from engine import BadInput, Opening, World
from engine.errors import blaming
from engine.formats.files import publish
from engine.formats.sources import open_source, write_source
from engine.tables import parse_toml
from game.board.start import Start
from game.render.stills import thumbnail
from game.render.theme import Theme
from game.storage import drafts
from game.storage.home import home, saved_folder
from game.storage.names import write_new

Shelf = Literal["built-in", "saved", "draft"]


@dataclass(frozen=True)
class Entry:
    """One opening in the gallery, by where it is kept."""

    shelf: Shelf
    source: str | Path
    changed: int = 0  # so that a file written anew is another entry
    versus: str = ""  # the built-in opening that this one is compared with

    def load(self) -> tuple[Start, World[Any]]:
        if self.shelf == "draft":
            return drafts.read_draft(Path(self.source))
        start = Start(open_source(self.source), source=str(self.source))
        with blaming(self.source):
            return start, start.world()


@dataclass(frozen=True)
class GalleryCard:
    """An entry as the gallery shows it."""

    title: str
    caption: str = ""  # or what is wrong with the file
    picture: pygame.Surface | None = None


def trash_folder() -> Path:
    return home() / "trash"


def list_entries() -> list[Entry]:
    saved = sorted(path for path in saved_folder().glob("[!.]*") if os.path.isfile(path))
    shelves: dict[Shelf, list[Path]] = {"saved": saved, "draft": drafts.list_drafts()}
    own = [Entry(shelf, path, _changed(path)) for shelf, paths in shelves.items() for path in paths]
    rivals = dict(_comparisons().keys())
    names = (name for name in assets.toml_files("openings") if name not in rivals.values())
    return [*(Entry("built-in", name, versus=rivals.get(name, "")) for name in names), *own]


@cache
def _comparisons() -> dict[tuple[str, str], str]:
    """The title of each pair of built-in openings that the gallery shows as one."""
    tables = (parse_toml(file.read_bytes()) for file in assets.toml_files("comparisons").values())
    return {tuple(table["sides"]): table["title"] for table in tables}


def _changed(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return 0


@cache
def automaton_title(built_in: str) -> str:
    return open_source(built_in).kind.title


def make_card(entry: Entry, theme: Theme) -> GalleryCard:
    """One bad file costs only its own card."""
    if entry.versus:
        return _card_of_both(entry, theme)
    try:
        start, world = entry.load()
        when = f"{datetime.fromtimestamp(entry.changed / 1e9):%d %b %H:%M} · " * (entry.shelf == "draft")
        return GalleryCard(when + start.opening.title, start.opening.caption, thumbnail(world, theme))
    except BadInput as error:
        return GalleryCard(Path(entry.source).name, str(error))


def _card_of_both(entry: Entry, theme: Theme) -> GalleryCard:
    names = str(entry.source), entry.versus
    a, b = (make_card(Entry("built-in", name), theme) for name in names)
    assert a.picture and b.picture
    width, height = a.picture.size
    a.picture.blit(b.picture, (width // 2, 0))
    a.picture.fill(theme["text"], (width // 2 - 2, 0, 4, height))
    return GalleryCard(_comparisons()[names], f"{a.caption} {b.caption}", a.picture)


def save(opening: Opening, folder: Path | None = None) -> Path:
    """Never under a built-in opening's name, as a command could then mean either."""
    write = partial(write_source, opening)
    return write_new(folder or saved_folder(), opening.title, ".toml", write, assets.toml_files("openings"))


def rename(path: Path, title: str) -> Path:
    """Write the opening under its new title. The old file, with any comments in it, goes to the trash."""
    renamed = save(replace(open_source(path), title=title))
    move(path, trash_folder())
    return renamed


def move(path: Path, folder: Path) -> Path:
    with blaming(path):
        folder.mkdir(parents=True, exist_ok=True)
        path.stat()  # before a name is claimed for it
        return publish(path, folder / path.name)
