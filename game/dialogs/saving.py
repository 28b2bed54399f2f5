"""Saving and renaming openings."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from engine import Opening
from game.board.board import Board
from game.board.editing import Saved
from game.commands.table import commands_of
from game.dialogs.form import Form
from game.services.services import Services
from game.storage import library
from game.storage.home import short_path
from game.storage.library import Entry

command = commands_of("Openings and pictures")


def _save(board: Board, services: Services, make: Callable[[], Opening], title: str, caption: str) -> None:
    playback, view = board.playback, board.view()
    edits, last_edit = playback.edits, playback.timeline.stretch_at(playback.world.generation).start

    def write() -> tuple[Path, int]:
        opening = replace(make(), title=title or "Untitled", caption=caption, view=view)
        return library.save(opening), opening.generation

    def saved(result: tuple[Path, int]) -> None:
        if result[1] >= last_edit:  # or the file does not lead to this run
            playback.saved = Saved(edits, result[1], result[0])
        services.gallery.refresh()
        services.notices.say(f"Saved {short_path(result[0])}")

    services.jobs.write(write, saved)


@command("Save", "ctrl+s")
def save(board: Board, services: Services, /) -> None:
    start, now = board.playback.start, board.playback.checkpoint()

    def saving(make: Callable[[], Opening]) -> Callable[[str, str], None]:
        def action(title: str, caption: str) -> None:
            _save(board, services, make, title, caption)
            board.playback.rename(title, caption)

        return action

    from_start, from_here = saving(start.as_opening), saving(lambda: Opening.of(now.world()))
    actions: dict[str, Callable[..., object]] = {"Save the opening": from_start}
    note = f"The opening plays again from the start. This moment carries on from generation {now.generation}."
    if now.generation == start.opening.generation:
        note = "It will be in the Open tab."
    elif board.playback.is_unedited_since(start.opening.generation):
        actions["Save this moment"] = from_here
    else:  # the start lacks what was drawn since, so it is not on Enter
        actions = {"Save this moment": from_here, **actions}
    fields = {"Title": start.opening.title, "Caption": start.opening.caption}
    services.open_dialog(Form("Save", fields, actions, note=note))


@command("Save this moment", in_dialogs=True)
def save_for_command(board: Board, services: Services, /) -> None:
    now = board.playback.checkpoint()
    _save(board, services, lambda: Opening.of(now.world()), board.playback.start.opening.title, "")


@command("Rename")
def rename_opening(services: Services, /, entry: Entry) -> None:
    def rename(title: str) -> None:
        path = Path(entry.source)
        services.jobs.write(
            lambda: library.rename(path, title or "Untitled"), lambda _: services.gallery.refresh()
        )

    card = services.gallery.card(entry)
    services.open_dialog(Form("Rename", {"Title": card.title if card else ""}, {"Rename": rename}))
