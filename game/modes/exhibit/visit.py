import math

from engine import Piece
from game.board.board import Board
from game.board.shelf import Shelf
from game.commands import painting
from game.commands.table import commands_of, following
from game.modes.exhibit.brush import SLOWEST, take_up_brush
from game.modes.exhibit.games import Games
from game.modes.exhibit.permits import PERMIT_FOR, commands_under
from game.modes.exhibit.playlist import Playlist
from game.modes.exhibit.scene import Game, Scene, camera_of
from game.modes.exhibit.visit_screen import VisitScreen
from game.modes.exhibit.why import go_to_something
from game.services.mode import Mode
from game.services.services import Services
from game.ui.page import Page

command = commands_of()

_FASTEST = 60  # generations a second
_WHY_SPAN = 15  # squares
_ERASER = 14  # of them side by side would cross the screen


class Visit(Mode):
    """A member of the public at the world that was on show, with nothing that lasts."""

    board: Board

    def __init__(
        self, services: Services, playlist: Playlist, games: Games, scene: Scene, board: Board
    ) -> None:
        self.services, self.playlist, self._games = services, playlist, games
        self._allowed, self._seconds, self._shows_more = commands_under(playlist.header.allow), 0.0, False
        self._shelf = Shelf(services.jobs)
        self._take(scene, board)
        camera_of(board).hold_still()

    def _take(self, scene: Scene, board: Board) -> None:
        self.scene, self.board, self._brush_is_for = scene, board, board.world.rules
        playback, (x, y) = board.playback, camera_of(board).center
        board.painter.lift()
        take_up_brush(board)
        playback.slow_motion, playback.clock.speed = False, max(SLOWEST, playback.clock.speed)
        playback.show_phase(None)
        board.cursor = board.world.square(math.floor(x), math.floor(y)) or board.cursor

    def allows(self, command: str) -> bool:
        if command == "begin_stroke":
            is_stamp = self.board.painter.kit.tool == "stamp"
            return ("stamps" if is_stamp else "paint") in self.playlist.header.allow
        return command in self._allowed

    def after(self, command: str) -> None:
        """A child will not think of pausing to read, nor of pressing Play again afterwards."""
        board, permit = self.board, PERMIT_FOR.get(command)
        if permit in ("paint", "stamps", "clear", "rules") or command == "show_more":
            self._run_on()
        if command in ("next_scene", "clear", "visit_game"):  # the other keys at the foot
            self._shows_more = False
        if permit == "speed":
            board.playback.clock.speed = min(board.playback.clock.speed, _FASTEST)

    def _run_on(self) -> None:
        self.board.is_inspecting, self.board.playback.clock.running = False, True
        camera_of(self.board).glide_back()

    def update(self, seconds: float, is_held: bool) -> None:
        board = self.board
        self._seconds += seconds
        if board.world.rules != self._brush_is_for:
            self._brush_is_for = board.world.rules
            take_up_brush(board)
        if board.painter.strokes or self.services.interface.shows_cursor:
            camera_of(board).hold_still()
        self._shows_more &= not board.painter.strokes
        if board.is_inspecting and board.playback.clock.running:
            self._run_on()
        board.update(seconds)  # even while the dice is rolling

    @property
    def is_still(self) -> bool:
        return False  # the countdown goes on

    def add_screen(self, page: Page) -> None:
        page.accent, page.message_area = self.board.artist.accent, None
        screen = VisitScreen(page, self.board, self.services, self.playlist, self.scene, self._games)
        screen.add(self._seconds, self._shelf.under(self.board.world.rules) if self._shows_more else None)

    @command(ends_strokes=False)
    def show_more(self, /) -> None:
        self._shows_more = not self._shows_more

    @command(keys="i", pad="y")
    def ask_why(self, /) -> None:
        board, camera = self.board, camera_of(self.board)
        if board.is_inspecting:
            self._run_on()
            return
        camera.hold_still()
        x, y = map(math.floor, camera.center)
        go_to_something(board, board.world.square(x, y) or board.cursor)
        board.playback.clock.running = self._shows_more = False
        camera.glide_to((board.cursor[0] + 0.5, board.cursor[1] + 0.5), _WHY_SPAN)

    @command(keys="pagedown", pad="rightshoulder")
    def next_scene(self, /, way: int = 1) -> None:
        worlds = [scene for scene in self.playlist.scenes if not scene.entry.play]
        offered = [scene for scene in worlds if scene.entry.visitors] or worlds or [self.scene]
        scene = following(offered, self.scene, way)
        self._take(scene, scene.new_board(self.services.budget, self.services.dice.randrange(10**6)))

    @command(keys="pageup", pad="leftshoulder")
    def previous_scene(self, /) -> None:
        self.next_scene(-1)

    @command()
    def visit_game(self, /, game: Game) -> None:
        if game in self.playlist.header.allow:
            self._games.open(game, self.scene)

    @command()
    def take_brush(self, /) -> None:
        take_up_brush(self.board)

    @command()
    def take_eraser(self, /) -> None:
        kit, (_, _, *view) = self.board.painter.kit, self.board.camera.lens.region
        kit.tool, kit.size = "eraser", max(1, min(view) // _ERASER)

    @command()
    def take_or_turn_stamp(self, /, name: str, piece: Piece) -> None:
        kit = self.board.painter.kit
        if (kit.tool, kit.stamp_name) == ("stamp", name):
            painting.rotate_stamp(self.board)
        else:
            self.board.take_stamp(piece, name)
