"""Single pictures of a world."""

from pathlib import Path
from typing import Any

import pygame

from engine import World
from engine.formats.files import replacing
from game.render.board import draw_board, new_surface
from game.render.lens import Lens, snapped
from game.render.snapshot import Moment, Snapshot, with_field
from game.render.theme import Look, Theme

THUMBNAIL = 320, 180

_SOUP_AGE = 40  # generations
_AGES = 0, 40, 80, 120, 200
_CROWD = 300  # cells
_LARGEST_ZOOM = 24
_SMALL_WORLD = 512**2


def photograph(snapshot: Snapshot, look: Look, lens: Lens) -> pygame.Surface:
    lens = Lens((0, 0, *lens.area[2:]), lens.zoom, lens.origin)
    surface = new_surface(lens.area[2:])
    draw_board(surface, lens, snapshot, look)
    return surface


def whole_world(world: World[Any], scale: int) -> Lens:
    x, y, width, height = (number * scale for number in world.region)
    return Lens((0, 0, width, height), scale, (x, y))


def thumbnail(world: World[Any], theme: Theme) -> pygame.Surface:
    """A world a little way into its run, framed on its cells. This steps the world."""
    snapshot = Snapshot(Moment(world))
    for _ in range(_telling_age(world) if world.squares_stored <= _SMALL_WORLD else 0):
        snapshot = Snapshot(Moment(world), with_field(snapshot.trails, world))
        world.step_as_far_as_possible(1)
    ((x, columns), (y, rows)), (width, height) = world.field.extents(), THUMBNAIL
    zoom = min(width / (columns + 4), height / (rows + 4), _LARGEST_ZOOM)
    if world.population > _CROWD:  # a part of a crowd says more than all of it in specks
        zoom = max(4, width / (columns + 4))
    size, center = (world.width, world.height), (x + columns / 2, y + rows / 2)
    surface = new_surface(THUMBNAIL)
    surface.fill(theme["field"])
    if world.edges == "open":
        lens = Lens.endless((0, 0, width, height), snapped(zoom), center)
    else:
        lens = Lens.on((0, 0, width, height), size, world.edges == "toroidal", snapped(zoom), center)
    draw_board(surface, lens, snapshot, Look(theme))
    return surface


def _telling_age(world: World[Any]) -> int:
    """A seed is shown grown, and a soup once it has stopped looking like any other."""
    scout, populations = world.copy(), {}
    for age in _AGES:
        scout.step_as_far_as_possible(world.generation + age - scout.generation)
        populations[age] = scout.population
    if world.population > world.width * world.height / 12:
        return _SOUP_AGE * (world.population > _CROWD)
    return next(age for age in _AGES if populations[age] >= 0.75 * max(populations.values()))


def save_png(surface: pygame.Surface, path: Path) -> None:
    with replacing(path) as file:
        pygame.image.save(surface, file, "picture.png")
