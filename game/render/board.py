"""The one renderer: a snapshot, through a lens, onto a 32-bit surface."""

from functools import lru_cache

import numpy as np
import pygame

from game.render.automata import artist_of
from game.render.glow import glow_over
from game.render.inks import look_for, snapshot_inks
from game.render.kernels.board import paint_board
from game.render.lens import Lens
from game.render.pen import Pen, pixels_of
from game.render.snapshot import Snapshot
from game.render.theme import Look
from game.render.tiles import CLOSE_UP, cells_in_view

MOTION_ZOOM = 8  # pixels a square from which movements are worth showing


def new_surface(size: tuple[int, int]) -> pygame.Surface:
    return pygame.Surface(size, depth=32)


def draw_board(surface: pygame.Surface, lens: Lens, snapshot: Snapshot, look: Look) -> None:
    world, artist = snapshot.moment.world, artist_of(snapshot.moment.world)
    look = look_for(snapshot, look, lens)
    motion = snapshot.motion if lens.zoom >= MOTION_ZOOM and snapshot.phase is None else None
    hidden = None if motion is None else artist.moving_squares(world)
    detailed = look.details and lens.zoom >= CLOSE_UP

    inks = snapshot_inks(snapshot, look, lens, hidden)
    shifts = surface.get_shifts()
    cells = cells_in_view(inks, lens, look, detailed and artist.hollow_cells, shifts)
    glow, brightness = glow_over(inks, lens, look, shifts), _brightness(lens.area[3], look.scanlines)
    paint_board(pixels_of(surface), lens.area[:2], cells, glow, brightness)

    if lens.zoom >= 1:
        pen = Pen(surface, lens, look)
        if detailed:
            artist.draw_details(pen, snapshot, hidden)
        artist.draw_overlays(pen, snapshot)
        if motion is not None:
            artist.draw_motion(pen, snapshot, motion * motion * (3 - 2 * motion))
        del pen  # which locks the surface
    snapshot.decorate(surface, lens, look)


@lru_cache(8)
def _brightness(height: int, scanlines: bool) -> np.ndarray:
    """Of each row of pixels, out of 256."""
    thickness = max(1, height // 900)
    return np.where(scanlines & (np.arange(height) // thickness % 3 == 2), 170, 256).astype(np.int32)
