"""Playlists and exhibits for tests."""

from functools import cache

from game.modes.exhibit.mode import Exhibit
from game.modes.exhibit.playlist import read_playlist
from tests.driver import enter


@cache
def built_in():
    return read_playlist("exhibit")


def playlist(folder, text, **openings):
    for name, opening in openings.items():
        (folder / f"{name}.toml").write_text(opening, "utf-8")
    (folder / "show.toml").write_text(text, "utf-8")
    return read_playlist(folder / "show.toml")


def exhibit(shown=None, size=(800, 450), first_scene=0):
    player = enter(lambda services: Exhibit(services, shown or built_in(), first_scene), size)
    player.services.display.is_fullscreen, player.exhibit, player.show = True, player.mode, player.mode.show
    return player


def visit(shown=None, **options):
    player = exhibit(shown, **options)
    player.touch([(5, 5)])
    return player
