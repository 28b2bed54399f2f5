"""Finding the next thing worth looking at."""

from typing import Any, NamedTuple

import numpy as np

from engine import World
from engine.evidence import Square
from engine.world import MAX_GENERATION


class Event(NamedTuple):
    """Something remarkable in a step, such as a release or an accepted pivot."""

    generation: int  # whose step has it
    name: str
    square: Square
    rank: int  # how many of that step lie nearer


class ShownEvent(NamedTuple):
    """The last event shown, and from where the search began."""

    edits: int  # of the playback, then
    event: Event
    origin: Square


def find_event(world: World[Any], origin: Square, rank: int, limit: int) -> Event | None:
    """The nearest but `rank` in the next step, or else the nearest in the first later step that has one."""
    for _ in range(limit):
        forecast = world.forecast()
        events = {name: squares.squares() for name, squares in world.events(forecast).items()}
        places = np.hstack([np.array(squares) for squares in events.values()])
        if rank < places.shape[1]:
            ways, sides = abs(places.T - origin), (world.width, world.height)
            ways = np.minimum(ways, sides - ways) if world.edges == "toroidal" else ways
            chosen = int(np.argsort((ways.astype(float) ** 2).sum(axis=1), kind="stable")[rank])
            kind = np.searchsorted(np.cumsum([len(xs) for xs, _ in events.values()]), chosen, side="right")
            return Event(world.generation, list(events)[kind], tuple(places[:, chosen].tolist()), rank)
        if forecast.generation > MAX_GENERATION:
            break
        world, rank = forecast, 0
    return None
