"""Single pictures of a world."""

from pathlib import Path
from typing import Any

import pygame

from engine import World
from engine.formats.files import replacing
from engine.opening import View
from game.render.board import draw_board, new_surface
from game.render.camera import Lens, snapped
from game.render.scene import Moment, Scene, with_field
from game.render.theme import Look, Theme

THUMBNAIL = 320, 180

_SOUP_AGE = 40  # generations; all soups look alike at first
_SMALL_WORLD = 512**2


def photograph(scene: Scene, look: Look, lens: Lens) -> pygame.Surface:
    lens = Lens((0, 0, *lens.area[2:]), lens.zoom, lens.origin)
    surface = new_surface(lens.area[2:])
    draw_board(surface, lens, scene, look)
    return surface


def whole_world(world: World[Any], scale: int) -> Lens:
    return Lens((0, 0, world.width * scale, world.height * scale), scale, (0, 0))


def thumbnail(world: World[Any], view: View, theme: Theme, is_soup: bool) -> pygame.Surface:
    scene = Scene(Moment(world))
    for _ in range(_SOUP_AGE if is_soup and world.width * world.height <= _SMALL_WORLD else 0):
        scene = Scene(Moment(world), with_field(scene.trails, world))
        world.step()
    width, height = THUMBNAIL
    zoom = max(
        height / (view.span or world.height), 4 * is_soup, min(width / world.width, height / world.height)
    )
    center = view.center or (world.width / 2, world.height / 2)
    size = world.width, world.height
    surface = new_surface(THUMBNAIL)
    surface.fill(theme["field"])
    draw_board(
        surface,
        Lens.on((0, 0, width, height), size, world.edges == "toroidal", snapped(zoom), center),
        scene,
        Look(theme),
    )
    return surface


def save_png(surface: pygame.Surface, path: Path) -> None:
    with replacing(path) as file:
        pygame.image.save(surface, file, "picture.png")
