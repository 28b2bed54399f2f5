"""Pocket Life's settings."""

from typing import Annotated, Any

import msgspec
import numpy as np
from numpy.typing import NDArray

from engine.bits.squares import OFFSETS
from engine.rules import LifeRule, LifeSetting, Rules, Setting
from engine.symmetry import TURNS, Symmetry

HEADINGS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")
POCKETS = 8
MAX_TIMER = 255


class PocketRules(Rules, frozen=True, kw_only=True):
    """The settings of Pocket Life."""

    life: LifeSetting = LifeRule("B2568/S568")
    neutral: Annotated[
        bool,
        Setting(
            "Released cells are neutral", "switch", "Life does not count a released cell while its timer runs"
        ),
    ] = True
    neutral_for_everyone: Annotated[
        bool,
        Setting(
            "Neutral for everyone",
            "switch",
            "When off, only the host that released a cell ignores it",
            word="everyone",
        ),
    ] = True
    immunity: Annotated[
        bool, Setting("A release grants immunity", "switch", "A host survives the update after a release")
    ] = True
    neutral_turns: Annotated[
        int,
        msgspec.Meta(ge=0, le=MAX_TIMER),
        Setting(
            "Neutrality turns",
            "number",
            "The timer that a released cell gets",
            tuple(range(MAX_TIMER + 1)),
            word="turns",
        ),
    ] = 7

    def symmetries(self) -> tuple[Symmetry, ...]:
        """Hosts swallow clockwise, which no mirror keeps; and newborns draw their headings by their place."""
        return (Symmetry.SAME,) if self.life.birth else TURNS


PRESETS: dict[str, dict[str, Any]] = {
    "Boiling (default)": {},
    "Pocket trios": {"life": "B/S012"},
    "Nesting reef": {"life": "B3/S0123"},
    "Sparks": {"life": "B2/S0"},
}


def step_towards(xs: NDArray[Any], ys: NDArray[Any], headings: Any) -> tuple[NDArray[Any], NDArray[Any]]:
    """The coordinates one square on, not wrapped."""
    dx, dy = np.array(OFFSETS, np.int32).T
    return xs + dx[headings], ys + dy[headings]
