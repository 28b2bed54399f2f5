"""Running every kernel once before it is needed, so that none has to compile in the middle of a frame."""

import gc
import threading
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from itertools import chain
from typing import Any

import numpy as np

from engine import AUTOMATA, BadInput, Opening, Piece, World
from engine.bits.cache import is_compiled
from engine.formats.opening_file import read_opening, write_opening
from engine.life.step import advance as advance_life
from engine.objects import survey
from engine.pivot.step import advance as advance_pivot
from engine.pocket.step import advance as advance_pocket
from game.app.splash import Progress
from game.jobs import in_process, report
from game.record.warmup import warm_up_recorder
from game.render.board import draw_board, new_surface
from game.render.flashing import FlashMeter
from game.render.kernels.board import paint_board
from game.render.kernels.pixels import creep, draw_curve, echo
from game.render.lens import Lens
from game.render.pen import Pen, pixels_of
from game.render.snapshot import Moment, Snapshot
from game.render.theme import Look, built_in_themes

Stage = Callable[[], object]

_SLOWEST_TO_COMPILE: tuple[Callable[..., object], ...] = (
    advance_life,
    advance_pivot,
    advance_pocket,
    paint_board,
)


class Warmup:
    """The readying of the kernels. On a first launch another process compiles the drawing meanwhile.

    Later launches only load machine code.
    """

    def __init__(self) -> None:
        self._is_first_launch = not all(map(is_compiled, _SLOWEST_TO_COMPILE))
        self._drawing = _compile_aside([_draw, _watch] * self._is_first_launch)

    def run(self, progress: Progress = lambda *_: None, first: Collection[str] = AUTOMATA) -> Stage | None:
        """Be ready to draw, and to play the `first` automata. Returns a job's work for any rest."""
        now: list[Stage] = [*(partial(_step, name) for name in first), _watch, self._drawing.join, _draw]
        names = sorted(AUTOMATA, key=lambda name: name not in first)
        rests = [[partial(_play, name), partial(_keep_and_find, name)] for name in names]
        later: list[Stage] = [_decorate, *chain.from_iterable(rests), warm_up_recorder]
        later += [partial(_use_all_cores, name) for name in AUTOMATA] * self._is_first_launch
        if not self._is_first_launch or len(first) == len(AUTOMATA):
            now, later = now + later, []
        for number, stage in enumerate(now, 1):
            progress(number / (len(now) + 1), (number + 1) / (len(now) + 1))
            stage()
        gc.freeze()  # Numba leaves so many objects that one full collection would cost several frames

        def finish() -> None:
            for other in (_compile_aside(later), _compile_aside(later[::-1])):  # they meet in the middle
                while other.is_alive():
                    other.join(0.05)
                    report()
            _run_all(later)

        return finish if later else None


def _compile_aside(stages: list[Stage]) -> threading.Thread:
    """In another process, for this one to load from the cache."""

    def work() -> None:
        with suppress(BadInput, OSError):  # this process then compiles them itself
            if stages:
                in_process(partial(_run_all, stages))

    (thread := threading.Thread(target=work, daemon=True)).start()
    return thread


def _run_all(stages: list[Stage]) -> None:
    for stage in stages:
        report()
        stage()


def _step(automaton: str) -> World[Any]:
    world = Opening(automaton, width=8, height=8, soup=0.3).world()
    world.step()
    world.copy().marks()
    world.field.count()
    return world


def _play(automaton: str) -> None:
    world = _step(automaton)
    world.field.at(*world.field.squares())
    world.erase(world.alive[:1])
    world.explain(world.forecast(), 4, 4)


def _draw() -> None:
    surface, box = new_surface((128, 128)), (0, 0, 128, 128)
    world = Opening("life", width=8, height=8, soup=0.3).world()
    look, lens = Look(built_in_themes()["neon"]), Lens(box, 16, (0, 0))
    draw_board(surface, lens, Snapshot(Moment(world)), look)
    pen = Pen(surface, lens, look)
    pen.frame(pen.find(world.field), 1, "text")
    echo(pixels_of(surface), (0, 0, 1, 1), (1, 1), 0, 0)


def _watch() -> None:
    surface = new_surface((128, 128))
    FlashMeter(128).look(pixels_of(surface), (0, 0, 128, 128), surface.get_shifts(), 0.0)


def _decorate() -> None:
    creep(np.zeros(1, np.uint8), np.zeros(1, np.uint8), 0, 0)
    draw_curve(pixels_of(new_surface((128, 128))), (0, 0), (0, 1), np.zeros(1), np.zeros(1), 0, 0)


def _use_all_cores(automaton: str) -> None:
    """Large worlds have kernels of their own. Once compiled, those load within a frame or so."""
    Opening(automaton, width=1024, height=1024).world().step()


def _keep_and_find(automaton: str) -> None:
    """What no first screen needs: files, pieces and objects."""
    world = _step(automaton)
    read_opening(write_opening(Opening.of(world)).encode())
    piece = Piece.of(world).turned()
    piece.text(world.rules)
    piece.paste(world)
    survey(world, 0)
