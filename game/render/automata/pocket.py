"""Pocket Life on screen: which of its drawings is used when."""

from typing import Any, cast

from engine import World
from engine.bits.plane import Plane
from engine.pocket import trace
from engine.pocket.explain import PocketEvidence
from engine.pocket.world import PocketWorld
from game.render.automata import pocket_drawing as drawing
from game.render.automata.artist import Artist, Overlay
from game.render.pen import Pen
from game.render.snapshot import Snapshot

_PHASE_OVERLAYS = {2: {"intake"}, 3: {"intake"}, 4: {"releases"}}


class PocketArtist(Artist):
    """The drawing of compasses, pips, timers and sliding cells."""

    accent = "violet"
    hollow_cells = True
    has_headings = True
    overlays = (
        Overlay(
            "releases",
            "Releases",
            "The square each host claims: cyan if it succeeds, coral if tied, blue if taken",
        ),
        Overlay("intake", "Swallows", "Who is swallowed by whom in the next step"),
        Overlay("headings", "Headings", "The way each cell faces, even from afar"),
        Overlay("timers", "Timers", "How long each released cell stays neutral"),
    )

    def draw_details(self, pen: Pen, snapshot: Snapshot, hidden: Plane | None) -> None:
        drawing.draw_cells(pen, snapshot, hidden)

    def draw_overlays(self, pen: Pen, snapshot: Snapshot) -> None:
        wanted = snapshot.overlays | _PHASE_OVERLAYS.get(
            -1 if snapshot.phase is None else snapshot.phase, set()
        )
        world = cast(PocketWorld, snapshot.moment.world)
        if "headings" in wanted and not (pen.is_close and pen.look.details):
            drawing.draw_headings(pen, world, world.field & snapshot.field)
        if "timers" in wanted:
            drawing.draw_timers(pen, world, world.field & snapshot.field)
        if "intake" in wanted:
            drawing.draw_intake(pen, cast(PocketWorld, snapshot.moment.after))
        if "releases" in wanted:
            drawing.draw_releases(pen, cast(PocketWorld, snapshot.moment.after))

    def moving_squares(self, world: World[Any]) -> Plane:
        return world.plane("deployed")

    def draw_motion(self, pen: Pen, snapshot: Snapshot, progress: float) -> None:
        drawing.draw_motion(pen, cast(PocketWorld, snapshot.moment.world), progress)

    def draw_evidence(self, pen: Pen, snapshot: Snapshot, evidence: PocketEvidence) -> None:
        drawing.draw_evidence(pen, snapshot.moment.world.field, evidence)

    def sounds(self, world: World[Any]) -> list[str]:
        heard = {"swallow": trace.swallowed(cast(PocketWorld, world)), "release": world.plane("deployed")}
        return [name for name, squares in heard.items() if squares.count()]
