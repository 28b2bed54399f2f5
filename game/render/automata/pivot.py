"""Pivot Life on screen: claim radii, action icons and turning blocks."""

import math
from typing import Any, cast

import numpy as np

from engine import World
from engine.bits.plane import Plane
from engine.pivot.explain import PivotEvidence
from engine.pivot.rules import MOVES, Action
from engine.pivot.world import PivotWorld
from game.render.automata.artist import Artist, Overlay
from game.render.pen import Pen, Spots
from game.render.shapes import stroked, turned
from game.render.snapshot import Snapshot

_TURN = stroked("M26 14A30 30 0 1 1 14 -26", 10) + '<path d="M38 -8L22 -46L4 -10Z"/>'
_FLIP = stroked("M0 -40V40", 6) + '<path d="M-12 -24L-46 0L-12 24ZM12 -24L46 0L12 24Z"/>'
_HALF = stroked("M-30 -8A31 31 0 0 1 18 -25", 9) + '<path d="M38 -4L30 -42L6 -14Z"/>'
ICONS: dict[Action, str] = {
    "cw": _TURN,
    "ccw": f'<g transform="scale(-1 1)">{_TURN}</g>',
    "half": _HALF + turned(_HALF, 180),
    "mirror-h": _FLIP,
    "mirror-v": turned(_FLIP, 90),
    "mirror-main": turned(_FLIP, -45),
    "mirror-anti": turned(_FLIP, 45),
}
_PHASE_OVERLAYS = {2: {"claims", "actions"}, 3: {"blocks"}}


class PivotArtist(Artist):
    """The drawing of claim radii, action icons and turning blocks."""

    accent = "amber"
    overlays = (
        Overlay(
            "claims", "Claim radii", "Each accepted pivot's 3 × 3 block, and faintly its 5 × 5 claim radius"
        ),
        Overlay("resting", "Resting radii", "The ground claimed by resting and blocked candidates"),
        Overlay("blocks", "Blocks", "The blocks that turn in the next step"),
        Overlay("actions", "Actions", "What each accepted pivot will do to its block"),
    )

    def draw_overlays(self, pen: Pen, snapshot: Snapshot) -> None:
        wanted = snapshot.overlays | _PHASE_OVERLAYS.get(
            -1 if snapshot.phase is None else snapshot.phase, set()
        )
        if not wanted:
            return
        marks = snapshot.moment.marks
        if "resting" in wanted:
            idle = marks["resting"] | marks["blocked"]
            pen.region(idle.grown().grown(), "coral", 0.8)
            if pen.is_close:  # further out, radii one by one are a mesh
                pen.frame(pen.find(idle), 2, "coral", 0.13)
        pivots = pen.find(marks["accepted"])
        if "blocks" in wanted:
            pen.draw('<rect x="-160" y="-160" width="320" height="320" opacity=".2"/>', pivots, "violet", 1)
        if "claims" in wanted:
            pen.frame(pivots, 2, "amber", 0.4)
        if wanted & {"claims", "blocks"}:
            pen.frame(pivots, 1, "violet")
        if "actions" in wanted:
            after = cast(PivotWorld, snapshot.moment.after)
            icons = [f'<g transform="scale(2.7)">{ICONS[action]}</g>' for action in after.rules.actions]
            pen.draw_each(icons, after.last_counts(pivots.xs, pivots.ys), pivots, "text", 1)

    def moving_squares(self, world: World[Any]) -> Plane:
        return world.plane("accepted").grown()

    def draw_motion(self, pen: Pen, snapshot: Snapshot, progress: float) -> None:
        world = cast(PivotWorld, snapshot.moment.world)
        pivots = pen.find(world.plane("accepted"))
        actions = np.array(world.rules.actions)[world.last_counts(pivots.xs, pivots.ys)]
        for action in set(actions.tolist()):
            _draw_turning(
                pen, world.plane("provisional"), pivots.only(actions == action), _part_way(action, progress)
            )

    def draw_evidence(self, pen: Pen, snapshot: Snapshot, evidence: PivotEvidence) -> None:
        field = snapshot.moment.world.field
        here = pen.at((evidence.x, evidence.y), field)
        pen.frame(here, 2, "amber")
        pen.frame(here, 1, "violet")
        for rival in evidence.rivals:
            pen.draw(stroked("M-20 -20L20 20M20 -20L-20 20", 11), pen.at(rival, field), "text")

    def sounds(self, world: World[Any]) -> list[str]:
        return ["turn"] if world.plane("accepted").count() else []


def _part_way(action: Action, progress: float) -> np.ndarray:
    """The matrix of an action that is partly done: a turn swings round, a mirror flips like a card."""
    done = np.array([MOVES[action](1, 0), MOVES[action](0, 1)], float).T
    if np.linalg.det(done) < 0:
        return np.asarray(np.eye(2) + (done - np.eye(2)) * (1 - math.cos(math.pi * progress)) / 2)
    angle = math.atan2(done[1, 0], done[0, 0]) * progress
    return np.array([[math.cos(angle), -math.sin(angle)], [math.sin(angle), math.cos(angle)]])


def _draw_turning(pen: Pen, provisional: Plane, pivots: Spots, matrix: np.ndarray) -> None:
    transform = " ".join(f"{entry:.3f}" for entry in matrix.T.ravel())
    cell = f'<g transform="matrix({transform} 0 0)">{pen.cell()}</g>'
    faint = f'<g opacity="{0.24 + 0.4 * pen.look.spotlight:.2f}">{cell}</g>'
    for dx, dy in np.ndindex(3, 3):
        spots = pivots.moved(*matrix @ (dx - 1, dy - 1) * pen.lens.zoom)
        alive = provisional.at(pivots.xs + dx - 1, pivots.ys + dy - 1)
        color = "life" if not pen.look.color_view else "amber" if dx == dy == 1 else "violet"
        pen.draw_each((faint, cell), alive.view(np.uint8), spots, color, 0.25)
