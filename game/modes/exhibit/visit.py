from game.board.board import Board
from game.board.start import Start
from game.commands import painting
from game.commands.table import commands_of, following
from game.modes.exhibit.permits import ALWAYS_ALLOWED, PERMIT_FOR
from game.modes.exhibit.playlist import Playlist, Scene
from game.modes.exhibit.visit_screen import VisitScreen
from game.services.mode import Mode
from game.services.services import Services
from game.ui.page import Page

command = commands_of()

_FASTEST = 60  # generations a second


class Visit(Mode):
    """A member of the public at the controls, with what the playlist allows and nothing that lasts."""

    board: Board

    def __init__(self, services: Services, playlist: Playlist, on_show: Scene) -> None:
        self.services, self.playlist = services, playlist
        self._offered = [scene for scene in playlist.scenes if scene.entry.visitors] or playlist.scenes
        self.scene = on_show if on_show in self._offered else self._offered[0]
        self.board, services.language = services.new_board(Start(self.scene.opening)), playlist.languages[0]
        self.board.playback.clock.running, self.board.painter.kit.size = True, 3

    def allows(self, command: str) -> bool:
        permit = PERMIT_FOR.get(command)
        if command == "begin_stroke":
            permit = "stamps" if self.board.painter.kit.tool == "stamp" else "paint"
        return command in ALWAYS_ALLOWED or permit in self.playlist.header.allow

    def after(self, command: str) -> None:
        """A child will not think of pausing to read, nor of pressing Play again afterwards."""
        board, permit = self.board, PERMIT_FOR.get(command)
        if permit in ("paint", "stamps", "clear", "rules", "scenes"):
            board.is_inspecting = False
        if permit in ("paint", "stamps", "clear", "rules", "why"):
            board.playback.clock.running = not board.is_inspecting
        if permit == "speed":
            board.playback.clock.speed = min(board.playback.clock.speed, _FASTEST)

    @property
    def is_still(self) -> bool:
        return False  # the countdown goes on

    def add_screen(self, page: Page) -> None:
        page.accent, page.message_area = self.board.artist.accent, None
        VisitScreen(page, self.board, self.services, self.playlist, self.scene).add()

    @command(keys="pagedown", pad="rightshoulder")
    def next_scene(self, /, way: int = 1) -> None:
        self.scene = following(self._offered, self.scene, way)
        self.board.open(Start(self.scene.opening), self.scene.opening.world())
        self.board.playback.clock.running = True

    @command(keys="pageup", pad="leftshoulder")
    def previous_scene(self, /) -> None:
        self.next_scene(-1)

    @command()
    def take_or_turn_stamp(self, /, name: str) -> None:
        kit = self.board.painter.kit
        if (kit.tool, kit.stamp_name) == ("stamp", name):
            painting.rotate_stamp(self.board)
        else:
            painting.stamp(self.board, name)
