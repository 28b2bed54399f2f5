"""The keys and pad buttons that fly the crosshair, and draw at it."""

from game.commands.table import commands_of
from game.modes.invasion.mode import Invasion

command = commands_of("Invasion")


@command("Draw at the crosshair", "enter space", "a x righttrigger", release="stop_drawing")
def draw_at_sight(mode: Invasion, /) -> None:
    mode.sight.is_shown = mode.sight.is_drawing = True
    mode.draw(mode.sight, mode.sight.square)


@command(in_dialogs=True)
def stop_drawing(mode: Invasion, /) -> None:
    mode.sight.is_drawing = False
    mode.draw(mode.sight, None)


@command("Aim up", "up w", "up", release="stop_up")
def aim_up(mode: Invasion, /) -> None:
    mode.sight.steer((0, -1))


@command("Aim down", "down s", "down", release="stop_down")
def aim_down(mode: Invasion, /) -> None:
    mode.sight.steer((0, 1))


@command("Aim left", "left a", "left", release="stop_left")
def aim_left(mode: Invasion, /) -> None:
    mode.sight.steer((-1, 0))


@command("Aim right", "right d", "right", release="stop_right")
def aim_right(mode: Invasion, /) -> None:
    mode.sight.steer((1, 0))


@command(in_dialogs=True)
def stop_up(mode: Invasion, /) -> None:
    mode.sight.ways.discard((0, -1))


@command(in_dialogs=True)
def stop_down(mode: Invasion, /) -> None:
    mode.sight.ways.discard((0, 1))


@command(in_dialogs=True)
def stop_left(mode: Invasion, /) -> None:
    mode.sight.ways.discard((-1, 0))


@command(in_dialogs=True)
def stop_right(mode: Invasion, /) -> None:
    mode.sight.ways.discard((1, 0))
