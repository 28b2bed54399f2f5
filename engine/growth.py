"""How far an open world's cells may spread, and the window onto the endless plane that stores them."""

from engine.bits.region import Region

FARTHEST = 2**40  # squares from (0, 0); a float still tells their pixels apart
SPARE = 4  # empty squares that a step leaves on each side of the window, for the marks around the cells

_REACHABLE = Region(0, 0, 0, 0).padded(FARTHEST, FARTHEST)
_LEAST_MARGIN = 16
_USUAL_MARGIN = 48  # and a part of the cells' own size, so that a large window is seldom moved


def window_for(cells: Region, window: Region) -> Region:
    """The present `window`, unless the cells have come near its edge or left most of it empty."""
    roomy = cells.padded(_USUAL_MARGIN + cells.width // 32, _USUAL_MARGIN + cells.height // 32)
    serves = window.margin_around(cells) >= _LEAST_MARGIN and window.area <= 2 * roomy.area
    return window if serves else roomy.in_whole_bytes()


def room_to_spread(cells: Region, longest_side: int) -> int:
    """The squares by which cells may yet spread on every side; negative if they have gone too far."""
    return min((longest_side - cells.longer_side) // 2, _REACHABLE.margin_around(cells))


def why_too_wide(cells: Region, longest_side: int) -> str:
    """Empty if an open world can have cells all over this region."""
    if cells.longer_side > longest_side:
        return f"the cells would need more than {longest_side} squares a side"
    return f"the cells would be over {FARTHEST} squares from (0, 0)" * (_REACHABLE.margin_around(cells) < 0)
