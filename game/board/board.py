from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from engine import Piece, World
from engine.bits.region import Region
from engine.evidence import Evidence, Square
from engine.formats.pattern import Pattern
from engine.opening import View
from game.board.budget import Budget
from game.board.clock import DEFAULT_SPEED
from game.board.editing import UndoablePlayback
from game.board.events import ShownEvent
from game.board.painter import CURSOR, Painter
from game.board.shelf import Shelf
from game.board.spotter import Spotter
from game.board.start import DEFAULT_DENSITY, Start
from game.jobs import Jobs
from game.render.automata import Artist, artist_of
from game.render.camera import Camera
from game.render.lens import Point
from game.render.snapshot import Snapshot

_SLOW_STEP, _HANDLING = 0.05, 0.4  # seconds


class Board:
    """One world being played, with its history, strokes, cursor, camera and overlays. There can be many."""

    def __init__(
        self,
        start: Start,
        world: World[Any] | None = None,
        budget: Budget | None = None,
        tell: Callable[..., object] = lambda *_: None,
        jobs: Jobs | None = None,
    ) -> None:
        """`tell` hears what the player should know, the seconds to show it, and perhaps how long it holds.

        Without `jobs`, no objects are spotted.
        """
        self.playback = UndoablePlayback(start, world, budget or Budget())
        self.painter, self.camera = Painter(self.playback, tell), Camera()
        self.spotter, self._jobs = Spotter(self.playback, self.camera), jobs
        self._shelf = Shelf(jobs)
        self.cursor: Square = 0, 0
        self.is_inspecting = False
        self.opened_pockets: list[int] = []  # the way down the inspector's tree
        self.shown_event: ShownEvent | None = None
        self.pattern_in_hand: Pattern | None = None
        self.last_settings: dict[str, dict[str, Any]] = {}  # of each automaton that the player has left
        self._tell, self._had_timeline, self._stop_told = tell, True, self.playback.stop
        self._steps_heard, self._since_handled = 0, 0.0
        self._present(start)
        self.follow_world()

    # What there is to see

    @property
    def world(self) -> World[Any]:
        """For a look now. To change it use `playback.edit`, and to keep it a `snapshot`."""
        return self.playback.world

    @property
    def artist(self) -> Artist:
        return artist_of(self.world)

    def snapshot(self, aim: Square | None = None) -> Snapshot:
        """With a preview of what a press on `aim` would paint."""
        return self.playback.snapshot(self.overlays, self.painter.preview(aim))

    @property
    def evidence(self) -> Evidence:
        """For the square under the cursor."""
        return self.playback.moment.evidence(self.cursor)

    def view(self) -> View:
        speed, overlays = self.playback.clock.speed, tuple(sorted(self.overlays))
        return replace(self.camera.view, speed=speed, overlays=overlays)

    @property
    def is_still(self) -> bool:
        return self.playback.is_still and self.spotter.is_still and not self.camera.is_moving

    def take_sounds(self) -> list[str]:
        """Those of the step just taken, if it is slow enough to watch and has not been heard."""
        is_new, self._steps_heard = (
            self._steps_heard != self.playback.generations_played,
            self.playback.generations_played,
        )
        return (
            self.artist.sounds(self.world) if is_new and self.playback.snapshot().motion is not None else []
        )

    # The cursor and the stamp

    def fetch_cursor(self) -> None:
        """Bring it into view, if the camera has followed the cells and left it behind."""
        view = self.camera.lens.region
        if self.camera.is_following and view.margin_around(Region(*self.cursor, 1, 1)) < 0:
            self._put_cursor(view.middle)

    def move_cursor(self, dx: int, dy: int) -> None:
        self.fetch_cursor()
        dx, dy = dx * self.camera.lens.pool, dy * self.camera.lens.pool  # a pixel at least
        if square := self.world.square(self.cursor[0] + dx, self.cursor[1] + dy):
            self.cursor, self.opened_pockets = square, []
            self.camera.reveal(square)
            if stroke := self.painter.strokes.get(CURSOR):
                self.painter.move(CURSOR, (stroke.path[-1][0] + dx, stroke.path[-1][1] + dy))

    def _put_cursor(self, point: Point) -> None:
        x, y, world = int(point[0]), int(point[1]), self.world
        self.cursor = (x, y) if world.edges == "open" else (x % world.width, y % world.height)

    def inspect(self, square: Square) -> None:
        self.is_inspecting = True
        if (here := self.world.square(*square)) and here != self.cursor:
            self.cursor, self.opened_pockets = here, []

    @property
    def stamps(self) -> dict[str, Piece]:
        """Those on offer under its rules."""
        return self._shelf.under(self.world.rules)

    def take_stamp(self, piece: Piece, name: str = "") -> None:
        kit = self.painter.kit
        kit.tool, kit.stamp, kit.stamp_name = "stamp", piece, name
        self.is_inspecting, self.pattern_in_hand = False, None

    # Other worlds

    def open(self, start: Start, world: World[Any]) -> None:
        """Another world, shown as its opening asks."""
        self.replace_world(start, world)
        self._present(start)

    def replace_world(
        self, start: Start, world: World[Any], is_edit: bool = False, gesture: object = None
    ) -> None:
        self.painter.lift()
        self.playback.open(start, world, gesture, is_edit)
        self.follow_world()

    def _present(self, start: Start) -> None:
        view, soup = start.opening.view, start.opening.soup
        self.camera.show(self.world, view)
        self.playback.clock.speed, self.playback.slow_motion = view.speed or DEFAULT_SPEED, False
        self.overlays = frozenset(view.overlays)
        self.soup_density = DEFAULT_DENSITY if soup is None else soup
        self._put_cursor(view.center or self.world.region.middle)
        self._shape, self.painter.selection = _shape_of(self.world), None
        if remark := start.opening.remark:
            self._tell(f"{remark.capitalize()}.", 12)

    def follow_world(self) -> None:
        """Undo and rewinding can bring back a world of another size or kind."""
        playback, kit = self.playback, self.painter.kit
        if self._shape != (shape := _shape_of(self.world)):
            self._shape, self.painter.selection = shape, None
            self._put_cursor(self.world.region.middle)
            self.overlays &= {overlay.name for overlay in self.artist.overlays}
            if kit.tool == "compass" and not self.artist.has_headings:
                kit.tool = "pen"
        if self._had_timeline and playback.timeline.is_off:
            self._tell("This world is too large for a timeline, so stepping back is off.", 5)
        if playback.stop and playback.stop is not self._stop_told:
            self._tell(str(playback.stop), 12, lambda: playback.stop)
        self._had_timeline, self._stop_told = not playback.timeline.is_off, playback.stop

    # Time

    def notice_handling(self) -> None:
        """A step cannot be cut short, so a world whose steps take many frames waits while it is handled."""
        self._since_handled = 0

    def update(self, seconds: float, is_held: bool = False) -> None:
        self._since_handled += seconds
        gives_way = self.playback.step_seconds > _SLOW_STEP and self._since_handled < _HANDLING
        self.painter.update(seconds)
        self.playback.update(seconds, is_held or (gives_way and not self.painter.wet))
        self.painter.hold_wet_ink()
        self.follow_world()
        if self._jobs:
            self.spotter.update(seconds, self._jobs, self.cursor if self.is_inspecting else None)
        self.camera.update(seconds)


def _shape_of(world: World[Any]) -> tuple[object, ...]:
    return world.automaton, world.width, world.height, world.edges == "open"
