"""A member of the public at the controls: what they may do, and in which language."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.commands.table import following
from game.exhibit.playlist import Playlist, Scene
from game.exhibit.visitor_screen import add_visitor_screen
from game.play.clock import SPEEDS
from game.play.start import Start
from game.ui.page import Page

if TYPE_CHECKING:
    from game.game import Game


class Visitor:
    fastest_notch = SPEEDS.index(60)

    def __init__(self, game: Game, playlist: Playlist, scene: Scene) -> None:
        self.game, self.playlist, self.scene, self.language = game, playlist, scene, playlist.languages[0]
        self.countdown: int | None = None

    def may(self, permit: str | None) -> bool:
        return permit == "always" or permit in self.playlist.header.allow

    def after(self, permit: str | None) -> None:
        """A child will not think of pausing to read, nor of pressing Play again afterwards."""
        game = self.game
        if permit in ("paint", "stamps", "clear", "rules", "scenes"):
            game.is_inspecting = False
        if permit in ("paint", "stamps", "clear", "rules", "why"):
            game.session.clock.running = not game.is_inspecting

    def next_scene(self, way: int) -> None:
        self.scene = following(offered_scenes(self.playlist), self.scene, way)
        self.game.open(Start(self.scene.opening), self.scene.opening.world())
        self.game.session.clock.running = True

    def next_language(self) -> None:
        self.language = following(self.playlist.languages, self.language)

    def add_screen(self, page: Page) -> None:
        add_visitor_screen(page, self)


def offered_scenes(playlist: Playlist) -> list[Scene]:
    return [scene for scene in playlist.scenes if scene.entry.visitors] or playlist.scenes
