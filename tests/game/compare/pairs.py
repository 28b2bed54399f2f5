"""Comparisons for the tests, with the plain runs that they must equal."""

from engine import Opening
from game.board.start import Start
from game.modes.compare.pictures import BothBoards
from game.render.snapshot import Snapshot
from tests.driver import play_on

SOUP = {"soup": 0.35, "seed": 5}


def split(automaton="life", **opening):
    driver = play_on(automaton, **opening if "rle" in opening else SOUP | opening)
    driver.keys("w")
    return driver


def versus(a: Opening, b: Opening, **options):
    driver = play_on(**options)
    driver.run(("open_comparison", (Start(a), a.world()), (Start(b), b.world())))
    driver.settle()
    return driver


def worlds(driver):
    return [side.world for side in driver.mode.pair.sides]


def generations(driver):
    return [world.generation for world in worlds(driver)]


def squares(plane):
    return set(zip(*(column.tolist() for column in plane.squares()), strict=True))


def cells(driver):
    return [squares(world.field) for world in worlds(driver)]


def after(opening, steps):
    world = opening.world()
    world.step(steps)
    return squares(world.field)


def views(driver):
    return next(widget for widget in driver.app.page.widgets if isinstance(widget, BothBoards)).views


def snapshots(driver):
    return [Snapshot(view.moment(), *view.rest) for view in views(driver)]


def place(driver, number, square):
    return views(driver)[number].lens.middle_of(square, worlds(driver)[number].field.grid)


def color_at(driver, number, square):
    return tuple(driver.surface.get_at([int(part) for part in place(driver, number, square)]))[:3]


def drawn(driver, kind):
    return next(widget for widget in driver.widgets if isinstance(widget, kind))
