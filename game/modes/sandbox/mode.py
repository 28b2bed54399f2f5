from typing import Any

from engine import World
from game.board.board import Board
from game.board.start import Start
from game.commands.rules import fit_world_to_screen
from game.commands.table import commands_of, following, run
from game.modes.sandbox.screen import Panels, add_play_screen
from game.services.mode import Mode
from game.services.services import Services
from game.storage.autosave import Autosave
from game.ui.page import Page

looking, opening = commands_of("Looking", ends_strokes=False), commands_of("Openings and pictures")

_CAPTION_SECONDS = 9


class Sandbox(Mode):
    """Free play on one board, whose work is kept in drafts."""

    board: Board

    def __init__(self, services: Services, start: Start, world: World[Any] | None = None) -> None:
        self.services, self.board = services, services.new_board(start, world)
        self.panels = Panels(caption_seconds=_CAPTION_SECONDS)
        self._autosave, self._was_inspecting = Autosave(self.board, services.drafts), False

    def add_screen(self, page: Page) -> None:
        add_play_screen(page, self.board, self.services, self.panels)

    def update(self, seconds: float, is_held: bool) -> None:
        super().update(seconds, is_held)
        self._autosave.update(seconds)
        self.panels.caption_seconds -= seconds
        self._show_inspector()

    def after(self, command: str) -> None:
        self._show_inspector()
        if command in ("next_tool", "previous_tool", "select_all"):
            self.panels.tab = "paint"
        elif command == "dismiss":
            self.panels.caption_seconds = 0

    def _show_inspector(self) -> None:
        self.panels.are_shown |= self.board.is_inspecting and not self._was_inspecting
        self._was_inspecting = self.board.is_inspecting

    def back(self) -> bool:
        kit, display = self.board.painter.kit, self.services.display
        if self.board.is_inspecting:
            self.board.is_inspecting = False
        elif kit.tool in ("stamp", "select"):
            kit.tool = "pen"
        elif not self.panels.are_shown:
            self.panels.are_shown = True
        elif display.is_fullscreen:
            run(self.services, ("fullscreen",))
        else:
            return False
        return True

    def keep_work(self) -> None:
        self.board.painter.lift()
        self._autosave.save()

    def open(self, start: Start, world: World[Any]) -> None:
        self._autosave.save()
        self.board.open(start, world)
        self.panels.caption_seconds = _CAPTION_SECONDS

    @looking()
    def tab(self, /, name: str) -> None:
        self.panels.tab, self.board.is_inspecting = name, False
        self.services.gallery.refresh()

    @looking("Hide or show the panels", "h", "leftstick", ends_strokes=True)
    def toggle_panels(self, /) -> None:
        self.panels.are_shown = not self.panels.are_shown
        self.services.interface.on_panels = False

    @commands_of("Rules")("Fill the screen", "shift+f")
    def fill_screen(self, /) -> None:
        self.panels.are_shown = False
        fit_world_to_screen(self.board, self.services)

    @opening("Next opening", "pagedown", "rightshoulder")
    def next_opening(self, /, way: int = 1) -> None:
        gallery = self.services.gallery
        entries = {entry.source: entry for entry in gallery.entries if entry.shelf != "draft"}
        run(self.services, ("open_entry", entries[following(entries, gallery.current, way)]))

    @opening("Previous opening", "pageup", "leftshoulder")
    def previous_opening(self, /) -> None:
        self.next_opening(-1)


@opening(in_dialogs=True, brings_a_world=True)
def open_in_sandbox(
    services: Services, /, start: Start, world: World[Any], running: bool | None = None
) -> None:
    """The way into free play from anywhere."""
    services.close_dialogs()
    if sandbox := services.modes.return_to(Sandbox):
        sandbox.open(start, world)
    else:
        services.modes.start_over(sandbox := Sandbox(services, start, world))
    if running is not None:
        sandbox.board.playback.clock.running = running
