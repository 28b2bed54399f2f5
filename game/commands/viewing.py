"""The camera, the look, overlays and the inspector."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.commands.table import commands_of, following
from game.storage.settings import TEXT_SIZES

if TYPE_CHECKING:
    from game.game import Game

command = commands_of("Looking", ends_strokes=False)

LOOK_SWITCHES = {
    "color_view": ("Color view", "Color cells by what they are doing · V"),
    "glow": ("Glow", "Live cells shed light"),
    "trails": ("Trails", "Dead cells fade away"),
    "grid": ("Grid", "A gap between squares"),
    "scanlines": ("Scanlines", "The lines of an old arcade screen"),
    "motion": ("Motion", "Close up and slow, blocks turn and cells slide"),
}
ZOOM_STEP = 1.4


@command("Inspect a square", "i", "y", permit="why", ends_strokes=True)
def inspect(game: Game) -> None:
    if game.is_inspecting:
        game.is_inspecting = False
    else:
        game.inspect(game.cursor)
        game.camera.reveal(game.cursor)


@command("Look inside a pocket")
def open_pocket(game: Game, depth: int, pocket: int) -> None:
    path = game.opened_pockets
    game.opened_pockets = path[:depth] + ([] if path[depth : depth + 1] == [pocket] else [pocket])


@command("Claim radii, or releases", "c", when=lambda game: game.presenter.overlays, permit="claims")
def overlay(game: Game, name: str = "") -> None:
    game.overlays ^= {name or game.presenter.overlays[0].name}


@command("Zoom in", "z", "righttrigger", repeats=True)
def zoom_in(game: Game) -> None:
    game.camera.zoom_by(ZOOM_STEP, game.point_of_interest)


@command("Zoom out", "x shift+z", "lefttrigger", repeats=True)
def zoom_out(game: Game) -> None:
    game.camera.zoom_by(1 / ZOOM_STEP, game.point_of_interest)


@command("Fit the whole world", "0", "rightstick")
def fit(game: Game) -> None:
    game.camera.fit()


@command("Color or plain view", "v")
def toggle_look(game: Game, name: str = "color_view") -> None:
    game.change_settings(**{name: not getattr(game.settings, name)})


@command("Some rules strobe the whole field, which can cause seizures. It is on again at each start")
def toggle_flash_guard(game: Game) -> None:
    game.allows_flashing = not game.allows_flashing


@command("Theme")
def theme(game: Game, way: int) -> None:
    game.change_settings(theme=following(game.themes, game.settings.theme, way))


@command("Text size")
def text_size(game: Game, way: int) -> None:
    game.change_settings(text_size=following(TEXT_SIZES, game.settings.text_size, way))


@command("Hide or show the panels", "h", "leftstick", ends_strokes=True)
def toggle_panels(game: Game) -> None:
    game.shows_panels = not game.shows_panels
    game.interface.on_panels = False


@command("Fullscreen", "f f11", in_dialogs=True, ends_strokes=True)
def fullscreen(game: Game) -> None:
    game.is_fullscreen = not game.is_fullscreen


@command("Sound on or off", "m", in_dialogs=True)
def mute(game: Game) -> None:
    game.change_settings(sound=not game.settings.sound)
