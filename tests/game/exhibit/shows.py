"""Playlists and exhibits for tests."""

from functools import cache

from game.exhibit.exhibit import Exhibit
from game.exhibit.playlist import read_playlist
from tests.driver import Driver


@cache
def built_in():
    return read_playlist("exhibit")


def playlist(folder, text, **openings):
    for name, opening in openings.items():
        (folder / f"{name}.toml").write_text(opening, "utf-8")
    (folder / "show.toml").write_text(text, "utf-8")
    return read_playlist(folder / "show.toml")


def exhibit(shown=None, size=(800, 450), first_scene=0):
    return Driver(Exhibit(shown or built_in(), first_scene=first_scene), size)


def visit(shown=None, **options):
    player = exhibit(shown, **options)
    player.touch([(5, 5)])
    return player
