"""Sizes, in units of which a 16:9 screen is 810 high."""

BODY, SMALL, HEADING = 14.3, 13, 12
ROW, GAP, PADDING = 30, 6, 14

_SMALLEST_SCALE = 8 / 9  # that of 1280 × 720; below it text is too small to read, so panels scroll instead
_ENLARGING = 0.6  # how much of a larger text size a screen that small has room for


def scale_for(size: tuple[int, int], text_size: float) -> float:
    """Pixels a unit."""
    width, height = size
    natural = min(width / 1280, height / 810) if width >= height else min(width / 860, height / 1500)
    readable = _SMALLEST_SCALE + _ENLARGING * (text_size - 1)
    return max(natural * text_size, min(readable, min(size) / 500 * text_size))
