"""The one renderer: a scene, through a lens, onto a 32-bit surface."""

import numpy as np
import pygame

from game.automata import presenter_of
from game.render.camera import Lens
from game.render.glow import glow_rows
from game.render.inks import scene_inks
from game.render.kernels.pixels import paint_board
from game.render.pen import Pen, pixels_of
from game.render.scene import Scene
from game.render.theme import Look
from game.render.tiles import CLOSE_UP, gap_width, make_tiles, pixel_table

MOTION_ZOOM = 8  # pixels a square from which movements are worth showing


def new_surface(size: tuple[int, int]) -> pygame.Surface:
    return pygame.Surface(size, depth=32)


def draw_board(surface: pygame.Surface, lens: Lens, scene: Scene, look: Look) -> None:
    world, presenter = scene.moment.world, presenter_of(scene.moment.world)
    motion = scene.motion if lens.zoom >= MOTION_ZOOM and scene.phase is None else None
    hidden = None if motion is None else presenter.moving_squares(world)
    size = max(1, round(lens.zoom))
    detailed = look.details and size >= CLOSE_UP

    inks = scene_inks(scene, look, lens, hidden)
    tiles = make_tiles(size, look, detailed and presenter.hollow_cells, surface.get_shifts())
    columns, rows = (pixel_table(lens, axis, gap_width(size, look), tiles.shape[1]) for axis in (0, 1))
    width, height = lens.area[2:]
    if look.glow:
        glow, glow_places = glow_rows(inks, lens, look.theme, surface)
    else:
        glow, glow_places = np.zeros((2, 4 * width), np.uint8), np.zeros((2, height), np.int32)
    rows = np.vstack([rows, glow_places, _scanlines(height, look)])
    paint_board(
        pixels_of(surface), lens.area[:2], inks, tiles, columns, rows, glow, 255 * look.theme.is_light
    )

    if lens.zoom >= 1:
        pen = Pen(surface, lens, look)
        if detailed:
            presenter.draw_details(pen, scene, hidden)
        presenter.draw_overlays(pen, scene)
        if motion is not None:
            presenter.draw_motion(pen, scene, motion * motion * (3 - 2 * motion))


def _scanlines(height: int, look: Look) -> np.ndarray:
    """The brightness of each row of pixels, out of 256."""
    thickness = max(1, height // 900)
    return np.where(look.scanlines & (np.arange(height) // thickness % 3 == 2), 170, 256).astype(np.int32)
