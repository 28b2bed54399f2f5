"""Running every kernel once before play, so that none has to compile in the middle of a frame."""

import gc
from collections.abc import Callable
from functools import partial

import numpy as np

from engine import AUTOMATA, Opening, Piece
from engine.formats.opening_file import read_opening, write_opening
from engine.objects import survey
from game.app.splash import Progress
from game.record.warmup import warm_up_recorder
from game.render.board import draw_board, new_surface
from game.render.kernels.pixels import creep, draw_curve
from game.render.lens import Lens
from game.render.pen import pixels_of
from game.render.snapshot import Moment, Snapshot
from game.render.theme import Look, built_in_themes


def warm_up(progress: Progress) -> None:
    stages: list[Callable[[], None]] = [*(partial(_run, name) for name in reversed(AUTOMATA)), _draw]
    for number, stage in enumerate(stages, 1):
        progress(number / (len(stages) + 1), (number + 1) / (len(stages) + 1))
        stage()
    gc.freeze()  # Numba leaves so many objects that one full collection would cost several frames


def _run(automaton: str) -> None:
    world = Opening(automaton, width=8, height=8, soup=0.3).world()
    world.step()
    world.copy()
    read_opening(write_opening(Opening.of(world)).encode())
    piece = Piece.of(world).turned()
    piece.text(world.rules)
    piece.paste(world)
    survey(world, 0)


def _draw() -> None:
    surface, box = new_surface((128, 128)), (0, 0, 128, 128)
    world = Opening("pivot", width=8, height=8, soup=0.3).world()
    draw_board(
        surface,
        Lens(box, 16, (0, 0)),
        Snapshot(Moment(world), overlays=frozenset({"claims"})),
        Look(built_in_themes()["neon"]),
    )
    warm_up_recorder()
    creep(np.zeros(1, np.uint8), np.zeros(1, np.uint8), 0, 0)
    draw_curve(pixels_of(surface), (0, 0), (0, 1), np.zeros(1), np.zeros(1), 0, 0)
    world.field.at(*world.field.squares())
    world.field.count()
