"""How many taps, swipes and scribbles are still visibly doing something three seconds later.

python -m tests.game.exhibit.payoff [TRIES]
"""

import math
import random
import sys

import numpy as np
import pygame

from tests.game.exhibit.shows import built_in, exhibit

SIZE = 640, 360
GESTURES = "tap", "swipe", "scribble"


def path_of(gesture, dice):
    """A point for each tenth of a second."""
    x, y, angle = (
        dice.uniform(0.2, 0.8) * SIZE[0],
        dice.uniform(0.2, 0.6) * SIZE[1],
        dice.uniform(0, math.tau),
    )
    steps, pace = {"tap": (0, 0), "swipe": (4, dice.uniform(30, 70)), "scribble": (14, 40)}[gesture]
    path = [(x, y)]
    for _ in range(steps):
        angle += dice.gauss(0, 1.3 if gesture == "scribble" else 0.1)
        x, y = x + pace * math.cos(angle), y + pace * math.sin(angle)
        if not (0 < x < SIZE[0] and 0 < y < SIZE[1]):
            x, y, angle = *path[-1], angle + math.pi
        path.append((x, y))
    return path


def pays_off(scene, gesture, dice):
    """Whether, in view, some square changes that would not have without the touch."""
    player = exhibit(size=SIZE, first_scene=scene)
    for _ in range(dice.randrange(2, 12)):
        player.app.update(0.25)
    player.app.make_page()
    player.show.board.painter.lift()  # the ghost's stroke must not pass for this one
    untouched, path = player.show.board.world.copy(), path_of(gesture, dice)
    for number, point in enumerate(path):
        player.finger(pygame.FINGERMOTION if number else pygame.FINGERDOWN, point)
        player.app.update(0.1)
    player.finger(pygame.FINGERUP, path[-1])
    for _ in range(12):
        player.app.update(0.25)
    view, touched = player.board.camera.lens.region, player.world.copy()
    untouched.step(touched.generation - untouched.generation)
    changes = []
    for world in (touched, untouched):
        before = world.cells_in(view)
        world.step()
        changes.append(before ^ world.cells_in(view))
    return bool(np.any(changes[0] & ~changes[1]))


def shares(tries):
    """For each scene and gesture."""
    dice = random.Random(0)
    return np.array(
        [
            [np.mean([pays_off(scene, gesture, dice) for _ in range(tries)]) for gesture in GESTURES]
            for scene in range(len(built_in().scenes))
        ]
    )


if __name__ == "__main__":
    table = shares(int(sys.argv[1]) if sys.argv[1:] else 30)
    names = [*(scene.entry.opening for scene in built_in().scenes), "all"]
    print(" " * 16, *(f"{gesture:>8}" for gesture in GESTURES))
    for name, row in zip(names, [*table, table.mean(axis=0)], strict=True):
        print(f"{name:16}", *(f"{share:8.0%}" for share in row))
