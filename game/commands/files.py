"""Openings, saving and recording."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from engine import Opening, World
from engine.world import MAX_SIDE
from game.commands.rules import change_setup
from game.commands.table import commands_of, following
from game.play.session import Saved
from game.play.start import Start
from game.render import stills
from game.storage import library
from game.storage.home import pictures, saved_folder, short_path
from game.storage.library import Entry
from game.storage.names import write_new
from game.ui.dialogs.files import Files
from game.ui.dialogs.form import Form
from game.ui.dialogs.recorder import Recorder

if TYPE_CHECKING:
    from game.game import Game

command = commands_of("Openings and pictures")

_ROOM = 32  # squares around a stamp, in a world enlarged for it


@command("Open this")
def open_entry(game: Game, entry: Entry) -> None:
    game.notice = None
    game.load(entry)


@command("Next opening", "pagedown", "rightshoulder", permit="scenes")
def next_opening(game: Game, way: int = 1) -> None:
    if game.visitor:
        game.visitor.next_scene(way)
        return
    entries = {entry.source: entry for entry in game.gallery.entries if entry.shelf != "draft"}
    game.load(entries[following(entries, game.gallery.current, way)])


@command("Previous opening", "pageup", "leftshoulder", permit="scenes")
def previous_opening(game: Game) -> None:
    next_opening(game, -1)


@command("Open a file", "ctrl+o")
def browse(game: Game) -> None:
    game.show(Files(game))


@command("Open the pattern in hand under its own rule", when=lambda game: game.pattern_in_hand)
def open_pattern(game: Game) -> None:
    pattern, game.notice = game.pattern_in_hand, None
    game.hands.kit.tool = "pen"

    def load() -> tuple[Start, World[Any]]:
        assert pattern
        start = Start(pattern.opening())
        return start, start.world()

    game.jobs.wait_for("Opening", load, lambda loaded: game.open(*loaded))


@command("Make the world large enough for the stamp")
def enlarge_for_stamp(game: Game) -> None:
    (rows, columns), world, game.notice = game.hands.kit.stamp.shape, game.world, None
    width, height = (
        min(MAX_SIDE, max(side, needed + 2 * _ROOM))
        for side, needed in ((world.width, columns), (world.height, rows))
    )
    change_setup(game, width=width, height=height)


def _save(game: Game, make: Callable[[], Opening], title: str, caption: str) -> None:
    session, view = game.session, game.view()
    edits, last_edit = session.edits, session.timeline.stretch_at(session.world.generation).start

    def write() -> tuple[Path, int]:
        opening = replace(make(), title=title or "Untitled", caption=caption, view=view)
        return library.save(opening), opening.generation

    def saved(result: tuple[Path, int]) -> None:
        if result[1] >= last_edit:  # or the file does not lead to this run
            session.saved = Saved(edits, result[1], result[0])
        game.gallery.refresh()
        game.notify(f"Saved {short_path(result[0])}")

    game.jobs.write(write, saved)


@command("Save", "ctrl+s")
def save(game: Game) -> None:
    start, now = game.session.start, game.session.checkpoint()

    def saving(make: Callable[[], Opening]) -> Callable[[str, str], None]:
        def action(title: str, caption: str) -> None:
            _save(game, make, title, caption)
            game.session.rename(title, caption)

        return action

    from_start, from_here = saving(start.opening), saving(lambda: Opening.of(now.world()))
    actions: dict[str, Callable[..., object]] = {
        "Save the opening": from_start,
        "Save this moment": from_here,
    }
    note = f"The opening plays again from the start. This moment carries on from generation {now.generation}."
    if now.generation == start.about.generation:
        actions, note = {"Save the opening": from_start}, "It will be in the Open tab."
    elif not game.session.is_unedited_since(start.about.generation):
        actions = dict(reversed(actions.items()))  # the start lacks what was drawn since, so not on Enter
    fields = {"Title": start.about.title, "Caption": start.about.caption}
    game.show(Form(game, "Save", fields, actions, note=note))


@command("Save this moment", in_dialogs=True)
def save_for_command(game: Game) -> None:
    now = game.session.checkpoint()
    _save(game, lambda: Opening.of(now.world()), game.session.start.about.title, "")


@command("Rename")
def rename_opening(game: Game, entry: Entry) -> None:
    def rename(title: str) -> None:
        game.jobs.write(
            lambda: library.rename(Path(entry.source), title or "Untitled"), lambda _: game.gallery.refresh()
        )

    card = game.gallery.card(entry)
    game.show(Form(game, "Rename", {"Title": card.title if card else ""}, {"Rename": rename}))


@command("Delete")
def delete_opening(game: Game, entry: Entry) -> None:
    path = Path(entry.source)
    game.gallery.trashed.append(library.move(path, library.trash_folder()))
    game.gallery.refresh()
    game.notify(f"Deleted {path.name}", offers={"Undo": ("restore_opening",)}, seconds=10)


@command("Bring back the opening last deleted", when=lambda game: game.gallery.trashed)
def restore_opening(game: Game) -> None:
    path = library.move(game.gallery.trashed.pop(), saved_folder())
    game.gallery.refresh()
    game.notify(f"{path.name} is back.")


@command("Record a GIF", "g")
def record(game: Game) -> None:
    if game.studio.is_live:
        game.studio.stop_live()
    else:
        game.show(Recorder(game))


@command("Copy", in_dialogs=True)
def copy_text(game: Game, text: str) -> None:
    game.clipboard.put(text)
    game.notify("Copied.", seconds=2)


@command("Cancel the recording")
def cancel_recording(game: Game) -> None:
    game.studio.cancel()


@command("Save a picture of the board", "f12")
def screenshot(game: Game) -> None:
    picture = stills.photograph(game.session.scene(game.overlays), game.look, game.camera.lens)
    title = f"{game.session.start.about.title} {game.world.generation}"

    def write() -> Path:
        return write_new(pictures(), title, ".png", lambda path: stills.save_png(picture, path))

    game.jobs.write(write, lambda path: game.notify(f"Saved {short_path(path)}"))
