"""The one renderer: a scene, through a lens, onto a 32-bit surface."""

from functools import lru_cache

import numpy as np
import pygame

from game.automata import presenter_of
from game.render.camera import Lens
from game.render.glow import glow_over
from game.render.inks import scene_inks
from game.render.kernels.board import paint_board
from game.render.pen import Pen, pixels_of
from game.render.scene import Scene
from game.render.theme import Look
from game.render.tiles import CLOSE_UP, cells_in_view

MOTION_ZOOM = 8  # pixels a square from which movements are worth showing


def new_surface(size: tuple[int, int]) -> pygame.Surface:
    return pygame.Surface(size, depth=32)


def draw_board(surface: pygame.Surface, lens: Lens, scene: Scene, look: Look) -> None:
    world, presenter = scene.moment.world, presenter_of(scene.moment.world)
    motion = scene.motion if lens.zoom >= MOTION_ZOOM and scene.phase is None else None
    hidden = None if motion is None else presenter.moving_squares(world)
    detailed = look.details and lens.zoom >= CLOSE_UP

    inks = scene_inks(scene, look, lens, hidden)
    shifts = surface.get_shifts()
    cells = cells_in_view(inks, lens, look, detailed and presenter.hollow_cells, shifts)
    glow, brightness = glow_over(inks, lens, look, shifts), _brightness(lens.area[3], look.scanlines)
    paint_board(pixels_of(surface), lens.area[:2], cells, glow, brightness)

    if lens.zoom >= 1:
        pen = Pen(surface, lens, look)
        if detailed:
            presenter.draw_details(pen, scene, hidden)
        presenter.draw_overlays(pen, scene)
        if motion is not None:
            presenter.draw_motion(pen, scene, motion * motion * (3 - 2 * motion))


@lru_cache(8)
def _brightness(height: int, scanlines: bool) -> np.ndarray:
    """Of each row of pixels, out of 256."""
    thickness = max(1, height // 900)
    return np.where(scanlines & (np.arange(height) // thickness % 3 == 2), 170, 256).astype(np.int32)
