"""Pocket Life's drawings: compasses, pips, timers, arrows, and cells that slide in and out."""

import math
from functools import cache
from typing import cast

import numpy as np

from engine.bits.plane import Plane
from engine.bits.squares import OFFSETS
from engine.pocket import trace
from engine.pocket.explain import PocketEvidence
from engine.pocket.rules import POCKETS, step_towards
from engine.pocket.world import PocketWorld
from game.render.kernels.pixels import Pixels
from game.render.pen import Pen, Spots
from game.render.shapes import COMPASS, label, stroked, turned
from game.render.snapshot import Snapshot
from game.render.tiles import hollow_fill, rim_width

_COMPASSES = [turned(COMPASS, 45 * heading) for heading in range(8)]
_NEEDLES = [turned(stroked("M0 0V-62", 28), 45 * heading) for heading in range(8)]
_PIPS = [turned('<circle cy="-35" r="7"/>', 45 * pocket) for pocket in range(POCKETS)]
_SHIELD = '<path d="M-31 -44L-19 -39Q-19 -24 -31 -17Q-43 -24 -43 -39Z"/>'
_SLASH = stroked("M-32 32L32 -32", 9)
_CROSS = stroked("M-26 -26L26 26M26 -26L-26 26", 15)
_READABLE = 24  # pixels a square from which a number fits in a corner
_INGEST = 3  # the phase from which the forecast knows the cells better


@cache
def _arrows(bold: bool) -> list[str]:
    """From the middle of one square to near the middle of the next."""
    arrows = []
    for direction, offset in enumerate(OFFSETS):
        tip, head = -100 * math.hypot(*offset) + (0 if bold else 22), 48 if bold else 28
        point = f'<path d="M0 {tip}L{head * 0.7} {tip + head}H{-head * 0.7}Z"/>'
        arrows.append(
            turned(
                stroked(f"M0 {0 if bold else -26}V{tip + head}", 24 if bold else 10) + point, 45 * direction
            )
        )
    return arrows


def draw_cells(pen: Pen, snapshot: Snapshot, hidden: Plane | None) -> None:
    late = snapshot.phase is not None and snapshot.phase >= _INGEST
    world = cast(PocketWorld, snapshot.moment.after if late else snapshot.moment.world)
    shown = world.field & snapshot.field
    spots = pen.find(shown - hidden if hidden else shown)
    cells = world.visible(spots.xs, spots.ys)
    inks = _inks(pen, snapshot, spots)
    if pen.look.color_view and snapshot.phase is None:
        width = 100 * rim_width(pen.size) / pen.body * 1.3
        rim = pen.cell(width / 2, f'fill="none" stroke="#fff" stroke-width="{width}"')
        pen.draw(rim, spots.only((cells.timer > 0) & (cells.full > 0) & world.rules.neutral), "violet")
        pen.draw(rim, spots.only(cells.deployed), "cyan")
    pen.draw_each(_COMPASSES, cells.heading, spots, inks)
    full = cells.full
    if snapshot.phase == _INGEST:  # what is released in the next phase is still inside
        before = cast(PocketWorld, snapshot.moment.world)
        full = full | before.visible(spots.xs, spots.ys).full * cells.immune
    for pocket in range(int(full.max(initial=0)).bit_length()):
        pen.draw(_PIPS[pocket], spots.only(full >> pocket & 1 > 0), "text")
    if snapshot.phase is None:
        pen.draw(_SHIELD, spots.only(cells.immune & world.rules.immunity), "cyan")
        if pen.size >= _READABLE and "timers" not in snapshot.overlays:
            _draw_numbers(pen, spots, cells.timer, 0.27, 0.76, "text")


def _inks(pen: Pen, snapshot: Snapshot, spots: Spots) -> Pixels:
    inks = np.full(len(spots.xs), pen.ink("life"), np.uint32)
    for layer in reversed(snapshot.layers) if pen.look.color_view else ():
        inks[layer.squares.at(spots.xs, spots.ys)] = pen.ink(layer.color)
    return inks


def _draw_numbers(
    pen: Pen, spots: Spots, numbers: np.ndarray, height: float, place: float, color: str
) -> None:
    for number in np.flatnonzero(np.bincount(numbers)[1:]) + 1:
        digits = str(number)
        size = round(pen.size * min(height, 1.3 / len(digits)))
        x = min(round(pen.size * place), round(pen.size * 0.92 - size * 0.3 * len(digits)))
        pen.stamp(label(digits, size, x, round(pen.size * place)), spots.only(numbers == number), color)


def draw_headings(pen: Pen, world: PocketWorld, squares: Plane) -> None:
    spots = pen.find(squares)
    pen.draw_each(
        _COMPASSES if pen.is_close else _NEEDLES,
        world.headings(spots.xs, spots.ys),
        spots,
        "background",
    )


def draw_timers(pen: Pen, world: PocketWorld, squares: Plane) -> None:
    """As numbers or, with no room for those, as a core that shrinks."""
    spots = pen.find(world.plane("neutral") & squares)
    timers = world.visible(spots.xs, spots.ys).timer
    if pen.is_close:
        pen.draw(pen.cell(14), spots, "background")
        _draw_numbers(pen, spots, timers, 0.62, 0.48, "text")
    else:
        fifths = np.minimum(timers.astype(int) * 4 // max(1, world.rules.neutral_turns), 4)
        pen.draw_each([pen.cell(36 - 9 * fifth) for fifth in range(5)], fifths, spots, "text")


def draw_intake(pen: Pen, after: PocketWorld) -> None:
    for squares, color in ((trace.swallowed(after), "text"), (trace.refused(after), "coral")):
        spots = pen.find(squares)
        if len(spots.xs):
            pen.draw_each(
                _arrows(not pen.is_close), trace.towards_host(after, spots.xs, spots.ys), spots, color, 1.3
            )


def draw_releases(pen: Pen, after: PocketWorld) -> None:
    hosts = pen.find(after.plane("claimant"))
    headings = after.headings(hosts.xs, hosts.ys)
    dx, dy = np.array(OFFSETS, np.int32)[headings].T
    tied = after.plane("tied").at(hosts.xs + dx, hosts.ys + dy)
    colors = np.where(tied, pen.ink("coral"), pen.ink("blue")).astype(np.uint32)
    colors[after.plane("immune").at(hosts.xs, hosts.ys)] = pen.ink("cyan")
    landings = pen.find(after.plane("deployed"))
    if pen.is_close:  # frames would join, and a free square between them would look framed too
        pen.draw(pen.cell(5, 'fill-opacity=".2" stroke="#fff" stroke-width="7"'), landings, "cyan")
    else:
        pen.frame(landings, 0, "cyan")
    pen.draw_each(_arrows(not pen.is_close), headings, hosts, colors, 1.3)
    pen.draw(_CROSS, pen.find(after.plane("tied")), "coral")


def draw_motion(pen: Pen, world: PocketWorld, progress: float) -> None:
    """Swallowed cells slide in and shrink; a little later, children slide out and grow."""
    offsets = np.array(OFFSETS) * pen.lens.zoom
    eaten = pen.find(trace.swallowed(world))
    inward = min(1.0, progress * 1.4)
    if inward < 1:
        way = offsets[trace.towards_host(world, eaten.xs, eaten.ys)].T * inward
        _draw_traveler(pen, world, eaten.moved(*way), 1 - 0.8 * inward, "life")
    hosts = pen.find(world.plane("immune"))
    outward = max(0.0, progress * 1.4 - 0.4)
    if outward > 0:
        headings = world.headings(hosts.xs, hosts.ys)
        children = Spots(*step_towards(hosts.xs, hosts.ys, headings), hosts.left, hosts.top)
        color = "cyan" if pen.look.color_view else "life"
        _draw_traveler(pen, world, children.moved(*offsets[headings].T * outward), 0.2 + 0.8 * outward, color)


def _draw_traveler(pen: Pen, world: PocketWorld, spots: Spots, scale: float, color: str) -> None:
    """A swallowed cell's heading is still on the square that it left."""

    def scaled(drawing: str, opacity: float = 1) -> str:
        return f'<g transform="scale({scale:.2f})" opacity="{opacity}">{drawing}</g>'

    pen.draw(scaled(pen.cell()), spots, color)
    if pen.is_close and pen.look.details:
        pen.draw(
            scaled(pen.cell(100 * rim_width(pen.size) / pen.body), 1 - hollow_fill(pen.look.theme)),
            spots,
            "field",
        )
        compasses = [scaled(compass) for compass in _COMPASSES]
        pen.draw_each(compasses, world.headings(spots.xs, spots.ys), spots, color)


def draw_evidence(pen: Pen, field: Plane, evidence: PocketEvidence) -> None:
    pen.frame(pen.at((evidence.x, evidence.y), field), 1, "dim", 0.7)
    for square in evidence.left_out:
        pen.draw(_SLASH, pen.at(square, field), "text")
    for other, color in (
        *((square, "gold") for square, _ in evidence.intake),
        *((square, "coral") for square in evidence.release.rivals),
        *((square, "cyan") for square in evidence.claimed_by),
        (evidence.proposal.host, "gold"),
        (evidence.release.target, "cyan" if evidence.release.outcome == "released" else "coral"),
    ):
        if other:
            pen.frame(pen.at(other, field), 0, color)
