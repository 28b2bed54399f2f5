"""Where the parts of the play screen go, at any window size."""

from typing import NamedTuple

from game.render.lens import Box
from game.ui.page import Page, inset

_HEADER, _LEGEND, _TIMELINE, _TRANSPORT = 27, 24, 17, 37
_SIDE, _NARROWEST_SIDE = 360, 322
_HEAD, _CAPTION = 58, 60
_WIDE = 800  # from this width on the legend fits beside the generation
_TALL = 740  # a side panel from this height on has room for the caption


class Layout(NamedTuple):
    """The board with its bars, and the one panel beside or below it."""

    header: Box
    legend: Box | None  # none where it shares the header
    board: Box
    timeline: Box
    transport: Box
    head: Box  # the title and the state of the run
    caption: Box | None
    steps: Box | None  # in portrait, beside the controls; elsewhere they are a tab
    controls: Box


def lay_out(page: Page) -> Layout:
    width, height = (side / page.scale for side in page.screen[2:])
    margins, is_portrait = (page.px(12), page.px(8)), width < height
    if is_portrait:
        stage, panel = page.split(page.screen, 1, -min(max(400, height * 0.32), height / 2), gap=0, down=True)
        stage = inset(stage, page.px(10), 0)
    else:
        side = _SIDE if width >= 1100 else min(_NARROWEST_SIDE + 20, width / 2)
        _, stage, panel = page.split(page.screen, -10, 1, -side, gap=0)
    header, *legend, board, timeline, transport, _ = page.split(
        stage,
        -_HEADER,
        *[-_LEGEND] * (is_portrait and width < _WIDE),
        1,
        -_TIMELINE,
        -_TRANSPORT,
        -8,
        gap=0,
        down=True,
    )
    panel, caption, steps = inset(panel, *margins), None, None
    if is_portrait and width >= 2 * _NARROWEST_SIDE:
        story, controls = page.split(panel, 1, 1, gap=12)
        head, steps = page.split(story, -_HEAD, 1, down=True)
    elif height >= _TALL and not is_portrait:
        head, caption, controls = page.split(panel, -_HEAD, -_CAPTION, 1, gap=4, down=True)
    else:
        head, controls = page.split(panel, -_HEAD, 1, down=True)
    return Layout(
        header, legend[0] if legend else None, board, timeline, transport, head, caption, steps, controls
    )
