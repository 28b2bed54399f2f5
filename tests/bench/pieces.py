"""Pieces and snapshots."""

import numpy as np

from engine import Opening, Piece
from tests.bench.measure import Row, in_turns, seconds, soup, spans

_DEPTH = 10_000


def worlds():
    reef = soup("pocket", (4096, 4096), "B3/S0123", 0.1).world()
    reef.step(20)
    chain = "".join(f"{holder} 0 N 0\n" for holder in range(_DEPTH))
    return {
        "Life, 4096²": soup("life", (4096, 4096)).world(),
        "a Pocket reef, 4096²": reef,
        f"one cell, {_DEPTH:,} deep": Opening(
            "pocket", cells=np.ones((1, 1), bool), state={"stored": chain}
        ).world(),
    }


def times(world):
    box = 5, 5, world.width, world.height  # across both seams
    piece, empty = Piece.cut(world, *box), world.copy()
    text = piece.text(world.rules)
    empty.clear()
    works = (
        world.snapshot,
        lambda: Piece.cut(world, *box),
        piece.turned,
        lambda: piece.paste(empty.copy()),
        lambda: piece.text(world.rules),
        lambda: Piece.from_text(text),
    )
    return in_turns(3, *(lambda work=work: seconds(work) for work in works))


def rows(folder):
    for name, world in worlds().items():
        yield Row(f"{name}: snapshot / cut / turn / paste / to text / from text", spans(times(world)))
