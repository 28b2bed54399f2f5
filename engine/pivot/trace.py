"""What the planes left by a Pivot step mean. `after` is the world that took the step."""

from engine.bits.plane import Plane
from engine.bits.region import Region
from engine.evidence import Square
from engine.pivot.rules import PivotRules
from engine.world import World


def candidates(after: World[PivotRules]) -> Plane:
    """Where all of an endless plane is candidates, only those that can be a rival to one beside a cell."""
    stored = after.plane("candidates")
    if after.edges == "open" and 0 in after.rules.dead_triggers:
        return stored & after.plane("frozen").grown().grown().grown()
    return stored


def was_candidate(after: World[PivotRules], square: Square) -> bool:
    """Beyond what an open world stores, every square is empty and has no neighbor."""
    stored = after.plane("candidates")
    return stored[square] if (stored.region & Region(*square, 1, 1)).area else 0 in after.rules.dead_triggers


def was_blocked(after: World[PivotRules], square: Square) -> bool:
    return "blocked" in after.plane_names and after.plane("blocked")[square]


def blocked(after: World[PivotRules]) -> Plane:
    return after.plane("blocked") if "blocked" in after.plane_names else after.field.blank()
