"""The gallery's openings, and pictures of the board."""

from pathlib import Path
from typing import Any

from engine import World
from game.board.board import Board
from game.board.start import Start
from game.commands.table import commands_of, run
from game.render import stills
from game.services.notices import Notice
from game.services.services import Services
from game.storage import library
from game.storage.home import pictures, saved_folder, short_path
from game.storage.library import Entry
from game.storage.names import write_new

command = commands_of("Openings and pictures")


@command("Open this")
def open_entry(services: Services, /, entry: Entry, running: bool | None = None) -> None:
    services.notices.dismiss()
    services.gallery.current = entry.source  # even if it fails, so that the next one can be reached
    if entry.versus:
        services.jobs.wait_for(
            "Opening",
            lambda: (entry.load(), Entry(entry.shelf, entry.versus).load()),
            lambda sides: run(services, ("open_comparison", *sides, running)),
        )
        return
    services.jobs.wait_for(
        "Opening", entry.load, lambda loaded: open_loaded(services, loaded[0], loaded[1], running)
    )


def open_loaded(services: Services, start: Start, world: World[Any], running: bool | None = None) -> None:
    """An opening goes to free play, unless it is a puzzle."""
    is_puzzle = start.opening.puzzle is not None
    run(services, ("open_puzzle", start.opening) if is_puzzle else ("open_in_sandbox", start, world, running))


@command("Delete")
def delete_opening(board: Board, services: Services, /, entry: Entry) -> None:
    path, edits = Path(entry.source), board.playback.edits
    services.gallery.trashed.append(library.move(path, library.trash_folder()))
    services.gallery.refresh()
    offers = {"Undo": ("restore_opening",)}
    services.notices.show(
        Notice(f"Deleted {path.name}", 10, offers, holds=lambda: board.playback.edits == edits)
    )


def offers_restore(services: Services) -> bool:
    """Whether the last thing done was to delete an opening."""
    notice = services.notices.current
    return bool(notice and notice.holds() and ("restore_opening",) in notice.offers.values())


@command("Bring back the opening last deleted", when=lambda services: services.gallery.trashed)
def restore_opening(services: Services, /) -> None:
    path = library.move(services.gallery.trashed.pop(), saved_folder())
    services.gallery.refresh()
    services.notices.say(f"{path.name} is back.")


@command("Copy", in_dialogs=True)
def copy_text(services: Services, /, text: str) -> None:
    services.clipboard.put(text)
    services.notices.say("Copied.", seconds=2)


@command("Save a picture of the board", "f12")
def screenshot(board: Board, services: Services, /) -> None:
    picture = stills.photograph(board.playback.snapshot(board.overlays), services.look, board.camera.lens)
    title = f"{board.playback.start.opening.title} {board.world.generation}"

    def write() -> Path:
        return write_new(pictures(), title, ".png", lambda path: stills.save_png(picture, path))

    services.jobs.write(write, lambda path: services.notices.say(f"Saved {short_path(path)}"))
