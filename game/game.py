"""All that the player is doing. Commands change it, and the screen shows it."""

from __future__ import annotations

import random
import tempfile
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from engine import BadInput, World
from engine.bits.region import Region
from engine.evidence import Square
from engine.formats.pattern import Pattern
from engine.opening import View
from engine.wording import counted
from engine.world import Cells
from game.automata import presenter_of
from game.automata.presenter import Presenter
from game.clipboard import Clipboard
from game.commands import files, navigation, painting, rules, time, viewing  # noqa: F401  (they fill the table)
from game.commands.table import COMMANDS, Command
from game.input.receiving import offer_stamp
from game.jobs import Jobs
from game.play.clock import DEFAULT_SPEED
from game.play.events import Sighting
from game.play.hands import CURSOR, Hands
from game.play.session import Session
from game.play.setup import DEFAULT_DENSITY
from game.play.start import Start
from game.record.studio import Studio
from game.render.camera import Camera, Point
from game.render.flashing import FlashGuard
from game.render.scene import Scene
from game.render.theme import Look, Theme, built_in_themes
from game.sound import Speaker
from game.storage import library
from game.storage.autosave import Autosave
from game.storage.drafts import opening_of
from game.storage.gallery import Gallery
from game.storage.home import short_path
from game.storage.library import Entry
from game.storage.settings import Settings, save_settings
from game.ui.interface import Interface
from game.ui.widgets import Call

if TYPE_CHECKING:
    from game.exhibit.visitor import Visitor
    from game.ui.dialogs.dialog import Dialog

_SLOW_STEP, _HANDLING = 0.05, 0.4  # seconds


@dataclass
class Notice:
    text: str
    until: float
    edits: int  # of the session, when it appeared
    is_error: bool = False
    offers: dict[str, Call] = field(default_factory=dict)
    dialog: Dialog | None = None  # that was open when it appeared; it covers no other
    holds: Callable[[], object] = lambda: True  # it goes as soon as this is false


@dataclass
class Farewell:
    """What there is to say once the window is gone."""

    messages: list[str] = field(default_factory=list)
    has_failed: bool = False


class Game:
    def __init__(
        self,
        start: Start,
        world: World[Any] | None = None,
        settings: Settings | None = None,
        themes: dict[str, Theme] | None = None,
        speaker: Speaker | None = None,
    ) -> None:
        self.session = Session(start, world)
        self.hands, self.camera, self.interface = Hands(self.session), Camera(), Interface()
        self.settings, self.themes = settings or Settings(), themes or built_in_themes()
        self.jobs = Jobs(lambda problem: self.notify(problem, is_error=True))
        self.gallery = Gallery(self.jobs, lambda: self.look.theme)
        self.gallery.current = start.source
        self.autosave = Autosave(self.session, self.jobs, self.view)
        self.studio, self.clipboard, self.speaker = Studio(self), Clipboard(), speaker or Speaker()
        self.guard, self.dice = FlashGuard(), random.Random()
        self.visitor: Visitor | None = None
        self.dialog: Dialog | None = None
        self.notice: Notice | None = None
        self.pattern_in_hand: Pattern | None = None
        self.last_settings: dict[str, dict[str, Any]] = {}  # of each automaton that the player has left
        self._farewell = Farewell()
        self.sighting: Sighting | None = None
        self.cursor: Square = 0, 0
        self.opened_pockets: list[int] = []  # the way down the inspector's tree
        self.tab, self.last_folder, self.screen_size = "paint", Path.cwd(), (1, 1)
        self.shows_panels = True
        self.shows_cursor = self.is_inspecting = False
        self.is_fullscreen = self.allows_flashing = self.is_over = self.has_given_up = False
        self.seconds = self.opened_at = self.handled_at = 0.0
        self.commands_run = 0
        self._steps_heard, self._had_timeline = 0, True
        self._stop_told = self.session.stop
        self._present(start)
        self._follow_world()

    # What there is to see

    @property
    def world(self) -> World[Any]:
        return self.session.world

    @property
    def presenter(self) -> Presenter:
        return presenter_of(self.world)

    @property
    def look(self) -> Look:
        settings = self.settings
        theme = self.themes.get(settings.theme) or self.themes["neon"]
        return Look(
            theme, settings.color_view, settings.glow, settings.trails, settings.grid, settings.scanlines
        )

    @property
    def _aim(self) -> Square | None:
        """Where a press would paint."""
        pointer = self.interface.pointer
        if not self.may_paint or self.is_modal:
            return None
        if pointer and self.interface.is_on_board(pointer):
            return self.camera.lens.pick(pointer)
        return self.cursor if self.shows_cursor else None

    def scene(self) -> Scene:
        scene = self.session.scene(self.overlays, self.hands.preview(self._aim))
        return scene if self.settings.motion else replace(scene, motion=None)

    def view(self) -> View:
        return replace(
            self.camera.view, speed=self.session.clock.speed, overlays=tuple(sorted(self.overlays))
        )

    @property
    def guarding(self) -> dict[str, Any]:
        """What the one large moving picture on screen needs, to be kept from flashing."""
        return (
            {}
            if self.allows_flashing
            else {"guard": self.guard, "tick": self.seconds * self.guard.is_smoothing}
        )

    @property
    def is_modal(self) -> bool:
        return bool(self.dialog or self.jobs.awaited)

    @property
    def is_still(self) -> bool:
        """Whether nothing will change until the player does something."""
        moving = (
            self.dialog.is_animated if self.dialog else not self.session.is_still or self.camera.is_moving
        )
        return not (moving or self.jobs.are_pending or self.guard.is_smoothing)

    # Commands

    def offers(self, command: Command) -> bool:
        """Whether a button for it is lit."""
        return bool(command.when(self)) and (not self.visitor or self.visitor.may(command.permit))

    def run(self, call: Call) -> bool:
        command = COMMANDS[call[0]]
        if (self.is_modal and not command.in_dialogs) or not self.offers(command):
            return False
        self.commands_run, self.handled_at = self.commands_run + 1, self.seconds
        if command.ends_strokes:
            self.hands.lift()
            if not self.offers(command):  # a finished stroke leaves nothing to redo, for one
                return False
        try:
            command.run(self, *call[1:])
        except BadInput as error:
            self.notify(str(error), is_error=True)
        self._follow_world()
        if self.visitor:
            self.visitor.after(command.permit)
        return True

    def press(self, call: Call) -> None:
        if self.run(call):
            self._sound("button")

    def show(self, dialog: Dialog | None) -> None:
        self.dialog, self.interface.focus, self.interface.resting = dialog, None, 0

    def notify(
        self,
        text: str,
        is_error: bool = False,
        seconds: float = 5,
        offers: dict[str, Call] | None = None,
        holds: Callable[[], object] = lambda: True,
        names_a_file: bool = False,  # that the player could not otherwise find
    ) -> None:
        until = self.seconds + (12 if is_error else seconds)
        self.notice = Notice(text, until, self.session.edits, is_error, offers or {}, self.dialog, holds)
        if self.is_over and (is_error or names_a_file):
            self._farewell.messages.append(text)
            self._farewell.has_failed |= is_error

    @property
    def offers_restore(self) -> bool:
        """Whether the last thing done was to delete an opening."""
        notice = self.notice
        is_latest = notice and notice.edits == self.session.edits
        return bool(notice and is_latest and ("restore_opening",) in notice.offers.values())

    def change_settings(self, **changes: Any) -> None:
        self.settings = settings = replace(self.settings, **changes)
        self.jobs.write(lambda: save_settings(settings))

    # The cursor

    @property
    def may_paint(self) -> bool:
        needs = "stamps" if self.hands.kit.tool == "stamp" else "paint"
        return not (self.is_inspecting or self.jobs.awaited) and (not self.visitor or self.visitor.may(needs))

    @property
    def point_of_interest(self) -> Point | None:
        """What zooming by key keeps still."""
        lens, pointer = self.camera.lens, self.interface.pointer
        if pointer and self.interface.is_on_board(pointer):
            return pointer
        return (
            lens.middle_of(self.cursor, self.world.field.grid)
            if self.shows_cursor or self.is_inspecting
            else None
        )

    def move_cursor(self, dx: int, dy: int) -> None:
        stride = self.camera.lens.pool  # a pixel at least
        square = self.world.square(self.cursor[0] + dx * stride, self.cursor[1] + dy * stride)
        self.shows_cursor = True
        if square:
            self.cursor, self.opened_pockets = square, []
            self.camera.reveal(square)
            if stroke := self.hands.strokes.get(CURSOR):
                self.hands.move(CURSOR, (stroke.path[-1][0] + dx * stride, stroke.path[-1][1] + dy * stride))

    def _put_cursor(self, point: Point) -> None:
        x, y, world = int(point[0]), int(point[1]), self.world
        self.cursor = (x, y) if world.edges == "open" else (x % world.width, y % world.height)

    def begin_stroke(self, hand: Hashable, square: Square, erase: bool = False) -> None:
        if self.hands.kit.tool != "stamp" or self.hands.stamp_fits:
            self.hands.press(hand, square, erase)
        elif not self.visitor:  # it would land on itself
            offer_stamp(self)

    def inspect(self, square: Square) -> None:
        self.is_inspecting = self.shows_panels = True
        if (here := self.world.square(*square)) and here != self.cursor:
            self.cursor, self.opened_pockets = here, []

    # Other worlds

    def load(self, entry: Entry, running: bool | None = None) -> None:
        def loaded(result: tuple[Start, World[Any]]) -> None:
            self.open(*result)
            self.session.clock.running = self.session.clock.running if running is None else running

        self.gallery.current = entry.source  # even if it fails, so that the next one can be reached
        self.jobs.wait_for("Opening", entry.load, loaded)

    def open(self, start: Start, world: World[Any]) -> None:
        self.replace_world(start, world)
        self._present(start)

    def replace_world(
        self, start: Start, world: World[Any], is_edit: bool = False, gesture: object = None
    ) -> None:
        self.hands.lift()
        if not is_edit and not self.visitor:
            self.autosave.save()
        self.session.open(start, world, gesture, is_edit)
        self._follow_world()

    def _present(self, start: Start) -> None:
        view, world = start.about.view, self.world
        self.camera.show(world, view)
        self.session.clock.speed, self.session.slow_motion = view.speed or DEFAULT_SPEED, False
        self.overlays, self.opened_at = frozenset(view.overlays), self.seconds
        self.soup_density = DEFAULT_DENSITY if start.about.soup is None else start.about.soup
        self._put_cursor(view.center or world.region.middle)
        self._shape = world.automaton, world.width, world.height, world.edges == "open"
        self.hands.selection = None
        if start.about.remark:
            self.notify(f"{start.about.remark.capitalize()}.", seconds=12)

    def _follow_world(self) -> None:
        """Undo and rewinding can bring back a world of another size or kind."""
        world = self.world
        if self._shape != (shape := (world.automaton, world.width, world.height, world.edges == "open")):
            self._shape = shape
            self._put_cursor(world.region.middle)
            self.hands.selection = None
            self.overlays &= {overlay.name for overlay in self.presenter.overlays}
            if self.hands.kit.tool == "compass" and not self.presenter.has_headings:
                self.hands.kit.tool = "pen"
        if self.camera.is_following and not self.is_inspecting:
            view = self.camera.lens.region
            if view.margin_around(Region(*self.cursor, 1, 1)) < 0:  # the cells have left it behind
                self._put_cursor(view.middle)
        if self._had_timeline and self.session.timeline.is_off:
            self.notify("This world is too large for a timeline, so stepping back is off.")
        self._had_timeline = not self.session.timeline.is_off
        if (stop := self.session.stop) and stop is not self._stop_told:
            self._stop_told = stop
            self.notify(str(stop), seconds=12, holds=lambda: self.session.stop)
        if self.hands.refusal:
            self.notify(self.hands.refusal, is_error=True)
            self.hands.refusal = ""

    def take_stamp(self, cells: Cells, name: str) -> None:
        kit = self.hands.kit
        kit.tool, kit.stamp, kit.stamp_name, self.is_inspecting = "stamp", cells, name, False
        self.pattern_in_hand = None

    # Time

    def update(self, seconds: float) -> None:
        self.seconds = self.guard.now = self.seconds + seconds
        self.interface.resting += seconds
        self.jobs.update(seconds)
        self.hands.update()
        self.session.update(seconds, held=self.is_modal or self._gives_way)
        self._follow_world()
        self.camera.update(seconds)
        self.studio.update()
        if not self.visitor:
            self.autosave.update(seconds)
        if self.dialog:
            self.dialog.update(seconds)
        if self.notice and (self.seconds > self.notice.until or not self.notice.holds()):
            self.notice = None
        if self._steps_heard != self.session.generations_played and self.session.scene().motion is not None:
            for name in self.presenter.sounds(self.world) if self.settings.sound else ():
                self._sound(name)
        self._steps_heard = self.session.generations_played

    @property
    def _gives_way(self) -> bool:
        """A step cannot be cut short, so a world whose steps take many frames waits while it is handled."""
        return self.session.step_seconds > _SLOW_STEP and self.seconds - self.handled_at < _HANDLING

    def _sound(self, name: str) -> None:
        if self.settings.sound:
            self.speaker.play(name, self.seconds)

    # The end

    @property
    def unsaved_work(self) -> str:
        drafts = self.autosave.unwritten.values()
        titles = ", ".join(dict.fromkeys(repr(draft.start.about.title or "Untitled") for draft in drafts))
        return f"{counted(len(drafts), 'drawing')} ({titles})"

    def save_unsaved(self, folder: Path, then: Callable[[], object] = bool) -> None:
        """Write as openings, in another folder, the drafts that could not be written."""
        drafts = dict(self.autosave.unwritten)

        def saved(paths: list[Path]) -> None:
            self.autosave.forget(drafts)
            then()
            self.notify(f"Saved {', '.join(map(short_path, paths))}", seconds=12, names_a_file=True)

        self.jobs.write(lambda: [library.save(opening_of(draft), folder) for draft in drafts.values()], saved)

    def close(self) -> Farewell:
        """Finish all that would be lost."""
        self.is_over = True
        self.hands.lift()
        if not self.visitor:
            self.autosave.save()
        if self.studio.is_live:
            self.studio.stop_live()
        self.jobs.finish()
        if self.autosave.unwritten:
            self.notify(f"Your work could not be kept: {self.autosave.problem}.", is_error=True)
            if not self.has_given_up:  # there was no chance to ask for another place
                self.save_unsaved(Path(tempfile.gettempdir()))
                self.jobs.finish()
        if self.autosave.unwritten:
            self.notify(f"Lost: {self.unsaved_work}.", is_error=True)
        return self._farewell
