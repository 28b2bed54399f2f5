"""Pivot Life on a set of live squares."""

from types import SimpleNamespace

from tests.reference.common import COMPASS, life_step

# Where an action sends each compass point, in the order N NE E SE S SW W NW.
DESTINATIONS = {
    "cw": [2, 3, 4, 5, 6, 7, 0, 1],
    "ccw": [6, 7, 0, 1, 2, 3, 4, 5],
    "half": [4, 5, 6, 7, 0, 1, 2, 3],
    "mirror-h": [0, 7, 6, 5, 4, 3, 2, 1],
    "mirror-v": [4, 3, 2, 1, 0, 7, 6, 5],
    "mirror-main": [6, 5, 4, 3, 2, 1, 0, 7],
    "mirror-anti": [2, 1, 0, 7, 6, 5, 4, 3],
}


def step(board, cells, rules):
    """Everything that one step computes; `cells` of the result is the next field."""
    counts = {square: len(board.around(square) & cells) for square in board.squares()}
    provisional = life_step(board, cells, rules["life"])
    candidates = {
        square
        for square, count in counts.items()
        if count in rules["living_triggers" if square in cells else "dead_triggers"]
    }
    blocked = {square for square in candidates if len(board.around(square)) < 8}
    accepted = {square for square in candidates - blocked if not board.around(square, 2) & candidates}
    result = set(provisional)
    for pivot in accepted:
        ring = [board.offset(pivot, *direction) for direction in COMPASS]
        destinations = DESTINATIONS[rules["actions"][counts[pivot]]]
        result -= set(ring)
        result |= {ring[to] for square, to in zip(ring, destinations, strict=True) if square in provisional}
    return SimpleNamespace(
        cells=result,
        counts=counts,
        provisional=provisional,
        candidates=candidates,
        blocked=blocked,
        accepted=accepted,
    )
