"""The camera, the look, overlays and the inspector."""

from game.board.board import Board
from game.commands.table import commands_of, following
from game.render.lens import Point
from game.services.services import Services
from game.storage.settings import TEXT_SIZES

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


@command("Inspect a square", "i", "y", ends_strokes=True)
def inspect(board: Board, /) -> None:
    if board.is_inspecting:
        board.is_inspecting = False
    else:
        board.fetch_cursor()
        board.inspect(board.spotter.aim_at_followed() or board.cursor)
        board.camera.reveal(board.cursor)


@command("Claim radii, or releases", "c", when=lambda board: board.artist.overlays)
def overlay(board: Board, /, name: str = "") -> None:
    board.overlays ^= {name or board.artist.overlays[0].name}


def _point_of_interest(board: Board, services: Services) -> Point | None:
    """What zooming by key keeps still."""
    pointer = services.interface.pointer
    if pointer and services.interface.is_on_board(pointer):
        return pointer
    if services.interface.shows_cursor or board.is_inspecting:
        return board.camera.lens.middle_of(board.cursor, board.world.field.grid)
    return None


@command("Zoom in", "z", "righttrigger", repeats=True)
def zoom_in(board: Board, services: Services, /) -> None:
    board.camera.zoom_by(ZOOM_STEP, _point_of_interest(board, services))


@command("Zoom out", "x shift+z", "lefttrigger", repeats=True)
def zoom_out(board: Board, services: Services, /) -> None:
    board.camera.zoom_by(1 / ZOOM_STEP, _point_of_interest(board, services))


@command("Fit the whole world", "0", "rightstick")
def fit(board: Board, /) -> None:
    board.camera.fit()


@command("Color or plain view", "v")
def toggle_look(services: Services, /, name: str = "color_view") -> None:
    services.change_settings(**{name: not getattr(services.settings, name)})


@command("Some rules strobe the whole field, which can cause seizures. It is on again at each start")
def toggle_flash_guard(services: Services, /) -> None:
    services.display.allows_flashing = not services.display.allows_flashing


@command("Theme")
def theme(services: Services, /, way: int) -> None:
    services.change_settings(theme=following(services.themes, services.settings.theme, way))


@command("Text size")
def text_size(services: Services, /, way: int) -> None:
    services.change_settings(text_size=following(TEXT_SIZES, services.settings.text_size, way))


@command("Language")
def next_language(services: Services, /) -> None:
    services.language = following(services.languages, services.language)
    services.change_settings(language=services.language.code)


@command("Fullscreen", "f f11", in_dialogs=True, ends_strokes=True)
def fullscreen(services: Services, /) -> None:
    services.display.is_fullscreen = not services.display.is_fullscreen
    services.change_settings(fullscreen=services.display.is_fullscreen)


@command("Sound on or off", "m", in_dialogs=True)
def mute(services: Services, /) -> None:
    services.change_settings(sound=not services.settings.sound)
