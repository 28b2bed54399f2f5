"""Finding the next thing worth looking at."""

from typing import Any

from engine import World


def find_event(world: World[Any], after: int, limit: int) -> tuple[int, str, tuple[int, int]] | None:
    """Its generation, name and square. In the first step, only squares past `after` in row order count."""
    for _ in range(limit):
        forecast = world.forecast()
        found = []
        for name, squares in world.events(forecast).items():
            xs, ys = squares.squares()
            places = ys * world.width + xs
            found += [(int(place), name) for place in places[places > after][:1]]
        if found:
            place, name = min(found)
            return world.generation, name, (place % world.width, place // world.width)
        world, after = forecast, -1
    return None
