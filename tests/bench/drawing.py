"""Drawing, a frame."""

import numpy as np
import pygame

from game.render.board import draw_board
from game.render.inks import palette, snapshot_inks
from tests.bench.measure import Row, faster, in_turns, seconds, span, verdict
from tests.driver import FRAME, play

SCREENS = {"1080p": (1920, 1080), "4K": (3840, 2160)}


def stock_path(surface, inks, colors, area):
    """The usual way with pygame, given each square's color number for free."""
    small = pygame.surfarray.make_surface(colors[inks])
    surface.blit(pygame.transform.scale(small, area[2:]), area)
    glow = pygame.transform.smoothscale(pygame.transform.box_blur(small, 2), area[2:])
    surface.blit(glow, area, special_flags=pygame.BLEND_RGB_ADD)


def running(name, size):
    """A world that steps in every frame, which is the most work."""
    driver = play(name, size)
    driver.board.playback.clock.running, driver.board.playback.clock.speed = True, 1.001 / FRAME
    driver.wait(0.3)
    return driver


def rows(_):
    for screen, size in SCREENS.items():
        for name in ("pivot", "pocket"):
            yield from _beside_stock(running(name, size), f"`{name}`, {screen}")
    for name in ("pivot", "pocket"):
        bare, overlaid = running(name, SCREENS["1080p"]), running(name, SCREENS["1080p"])
        overlaid.board.overlays = frozenset(overlay.name for overlay in overlaid.board.artist.overlays)
        for driver in (bare, overlaid):
            driver.frame()
            driver.keys("r")
        without, with_all = in_turns(15, lambda d=bare: seconds(d.frame), lambda d=overlaid: seconds(d.frame))
        goal = verdict("≤ 2× the time", with_all <= 2 * without)
        yield Row(
            f"all overlays on a fresh `{name}` soup, 1080p",
            span(with_all),
            f"none {span(without)}",
            f"{with_all / without:.2f}× the time",
            goal,
        )


def _beside_stock(driver, case):
    board, look, spare = driver.board, driver.services.look, driver.surface.copy()
    lens, colors = board.camera.lens, np.array(palette(look.theme), np.uint8)

    def stock():
        inks = snapshot_inks(board.snapshot(), look, lens).T.copy()
        return seconds(lambda: stock_path(spare, inks, colors, lens.area))

    def our_board():
        scene = board.snapshot()
        return seconds(lambda: draw_board(driver.surface, lens, scene, look))

    frame, ours, theirs = in_turns(120, lambda: seconds(driver.frame), our_board, stock)
    yield faster(f"the board with glow and trails, {case}", ours, theirs, "stock pygame", 2)
    yield faster(f"a whole running frame with panels, {case}", frame, theirs, "stock pygame", 1)
