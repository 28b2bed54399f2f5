"""The plain artist, and so the list of all that an artist may change."""

from typing import Any, NamedTuple

from engine import World
from engine.bits.plane import Plane
from game.render.pen import Pen
from game.render.snapshot import Snapshot


class Overlay(NamedTuple):
    """Something that can be drawn over the board, with its words for the View tab."""

    name: str
    label: str
    hint: str


class Artist:
    """The drawing of what is special in an automaton: details, overlays and motion."""

    accent = "life"
    hollow_cells = False  # close up, cells are outlines with room for `draw_details`
    overlays: tuple[Overlay, ...] = ()  # the first is the one on the C key
    has_headings = False

    def draw_details(self, pen: Pen, snapshot: Snapshot, hidden: Plane | None) -> None:
        """Add to cells that are close up."""

    def draw_overlays(self, pen: Pen, snapshot: Snapshot) -> None:
        """Draw those that the snapshot asks for, and those that its phase needs."""

    def moving_squares(self, world: World[Any]) -> Plane | None:
        """The squares that `draw_motion` draws in place of the board."""
        return None

    def draw_motion(self, pen: Pen, snapshot: Snapshot, progress: float) -> None:
        """Show the step just taken, part of the way through."""

    def draw_evidence(self, pen: Pen, snapshot: Snapshot, evidence: Any) -> None:
        """Mark on the board what the inspector speaks of."""

    def sounds(self, world: World[Any]) -> list[str]:
        """What the step just taken sounds like."""
        return []
