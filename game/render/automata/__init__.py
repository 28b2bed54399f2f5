"""What is special in each automaton's looks. One without an artist gets the plain one."""

from typing import Any

from engine import World
from game.render.automata.artist import Artist
from game.render.automata.pivot import PivotArtist
from game.render.automata.pocket import PocketArtist

__all__ = ["Artist", "artist_of"]

_ARTISTS: dict[str, Artist] = {"pocket": PocketArtist(), "pivot": PivotArtist()}
_PLAIN = Artist()


def artist_of(world: World[Any] | type[World[Any]]) -> Artist:
    return _ARTISTS.get(world.automaton, _PLAIN)
