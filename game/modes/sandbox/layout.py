"""Where the parts of the play screen go, at any window size."""

from typing import NamedTuple

from game.render.lens import Box
from game.ui.page import Page, inset

_HEADER, _TIMELINE, _TRANSPORT = 27, 17, 37
_SIDE, _WIDEST_SIDE = 322, 400


class Layout(NamedTuple):
    """The box of each part of the play screen."""

    story: Box | None  # none where there is no room, and it becomes a tab
    header: Box
    board: Box
    timeline: Box
    transport: Box
    controls: Box


def lay_out(page: Page) -> Layout:
    width, height = (side / page.scale for side in page.screen[2:])
    bars = _HEADER + _TIMELINE + _TRANSPORT + 9
    story: Box | None = None
    if width < height:
        middle, below = page.split(page.screen, -min(width + bars - 24, height * 0.62), 1, gap=0, down=True)
        middle = inset(middle, page.px(10), 0)
        story, controls = page.split(below, 1, 1, gap=0) if width >= 2 * _SIDE else (None, below)
    else:
        side = min(max((width - height + bars) / 2 - 2, _SIDE), _WIDEST_SIDE)
        if width - 2 * side >= 0.8 * (height - bars):
            story, middle, controls = page.split(page.screen, -side, 1, -side, gap=0)
        else:
            middle, controls = page.split(page.screen, 1, -min(_SIDE + 20, width / 2), gap=0)
            middle = middle[0] + page.px(10), middle[1], middle[2] - page.px(10), middle[3]
    header, board, timeline, transport, _ = page.split(
        middle, -_HEADER, 1, -_TIMELINE, -_TRANSPORT, -8, gap=0, down=True
    )
    margins = page.px(12), page.px(8)
    return Layout(
        story and inset(story, *margins), header, board, timeline, transport, inset(controls, *margins)
    )
