"""Pivot Life's settings, and what each action does to a block."""

from functools import cache
from typing import Annotated, Any, Literal

import msgspec
import numpy as np
from numpy.typing import NDArray

from engine.rules import Counts, LifeRule, LifeSetting, Rules, Setting
from engine.symmetry import Symmetry

Action = Literal["cw", "ccw", "half", "mirror-h", "mirror-v", "mirror-main", "mirror-anti"]

MOVES: dict[Action, Symmetry] = {
    "cw": Symmetry.CW,
    "ccw": Symmetry.CCW,
    "half": Symmetry.HALF,
    "mirror-h": Symmetry.MIRROR_H,
    "mirror-v": Symmetry.MIRROR_V,
    "mirror-main": Symmetry.MIRROR_MAIN,
    "mirror-anti": Symmetry.MIRROR_ANTI,
}
ACTION_WORDS: dict[Action, str] = {
    "cw": "turn clockwise",
    "ccw": "turn counterclockwise",
    "half": "half turn",
    "mirror-h": "mirror left and right",
    "mirror-v": "mirror top and bottom",
    "mirror-main": "swap NE and SW",
    "mirror-anti": "swap NW and SE",
}


class PivotRules(Rules, frozen=True, kw_only=True):
    """The settings of Pivot Life."""

    life: LifeSetting = LifeRule("B36/S23")
    living_triggers: Annotated[
        Counts,
        Setting("Living", "counts", "A live cell with this many neighbors is a candidate pivot", word="live"),
    ] = frozenset({0, 1, 3, 5, 7, 8})
    dead_triggers: Annotated[
        Counts,
        Setting(
            "Dead", "counts", "An empty square with this many neighbors is a candidate pivot", word="dead"
        ),
    ] = frozenset({6})
    actions: Annotated[
        tuple[Action, ...],
        msgspec.Meta(min_length=9, max_length=9),
        Setting(
            "Action by count",
            "choice per count",
            "What a pivot with this count does",
            tuple(MOVES),
            letters="RLUHVMA",
        ),
    ] = ("ccw", "cw", "ccw", "cw", "ccw", "cw", "ccw", "cw", "ccw")

    def symmetries(self) -> tuple[Symmetry, ...]:
        """Those that commute with the action of every count that is a trigger."""
        moves = {MOVES[self.actions[count]] for count in self.living_triggers | self.dead_triggers}
        return tuple(image for image in Symmetry if all(image.then(m) == m.then(image) for m in moves))


PRESETS: dict[str, dict[str, Any]] = {
    "Count-mapped turns": {},
    "Half turns": {"actions": ["half"] * 9},
    "Hall of mirrors": {"actions": ["mirror-h", "mirror-v"] * 4 + ["mirror-h"]},
    "Diagonal mirrors": {"actions": ["mirror-main"] * 9},
    "Conway with pivots": {"life": "B3/S23"},
}


@cache
def _turned_blocks(action: Action) -> NDArray[np.uint16]:
    """What each of the 512 blocks becomes. Bit `3 * row + column` is one square."""
    blocks, turned = np.arange(512), np.zeros(512, np.int64)
    for bit in range(9):
        x, y = MOVES[action](bit % 3 - 1, bit // 3 - 1)
        turned |= (blocks >> bit & 1) << 3 * (y + 1) + x + 1
    return turned.astype(np.uint16)


def turn_table(actions: tuple[Action, ...]) -> NDArray[np.uint16]:
    """[count, block] -> the block after that count's action."""
    return np.stack([_turned_blocks(action) for action in actions])
