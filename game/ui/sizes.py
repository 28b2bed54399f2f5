"""Sizes, in units of which a 16:9 screen is 810 high."""

BODY, SMALL, HEADING = 14.3, 12.3, 12
ROW, GAP, PADDING = 30, 6, 14

_SMALLEST_SCALE = 0.8  # below this, text is too small to read; panels scroll instead


def scale_for(size: tuple[int, int], text_size: float) -> float:
    """Pixels a unit."""
    width, height = size
    natural = min(width / 1280, height / 810) if width >= height else min(width / 860, height / 1500)
    return max(natural, min(_SMALLEST_SCALE, min(size) / 500)) * text_size
