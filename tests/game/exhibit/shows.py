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


def number_of(opening):
    """Its last scene in the built-in show."""
    return max(number for number, scene in enumerate(built_in().scenes) if scene.entry.opening == opening)


def exhibit(shown=None, size=(800, 450), first_scene=0):
    player = enter(lambda services: Exhibit(services, shown or built_in(), first_scene), size)
    player.exhibit = next(iter(player.services.modes))
    player.services.display.is_fullscreen, player.show = True, player.exhibit.show
    return player


def visit(shown=None, **options):
    """Begun by a key, which paints nothing, and with the controls slid in."""
    player = exhibit(shown, **options)
    player.keys("f2")
    player.frame(0.5)
    return player
