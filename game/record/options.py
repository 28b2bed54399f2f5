"""What to record and how it should look."""

from typing import Literal

import msgspec

from engine.objects import Sighting
from game.render.lens import Box
from game.render.theme import Look, Theme, flat_look

Style = Literal["clean", "arcade", "plain"]
Framing = Literal["world", "action", "follow"]

MAX_PICTURE_SIDE = 8192  # pixels


class Options(msgspec.Struct, frozen=True, kw_only=True):
    """How a recording looks, and the limits that it keeps."""

    theme: Theme
    style: Style = "clean"
    overlays: frozenset[str] = frozenset()
    framing: Framing | Box = "world"  # a box is in squares
    held: Sighting | None = None  # what `follow` holds; left out, the ship that is there longest
    scale: int | None = None  # pixels a square; chosen to suit the framing when left out
    title: str = ""
    counter: bool = False
    legend: bool = False
    rule: bool = False  # shows its one-line text
    lights_differences: bool = True  # of two runs side by side, in place of their own colors
    max_bytes: int | None = None
    allow_flashing: bool = False

    @property
    def look(self) -> Look:
        return Look(self.theme) if self.style == "arcade" else flat_look(self.theme, self.style == "clean")
