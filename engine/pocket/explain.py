"""The evidence for one square of Pocket Life, read from the trace of the step."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np

from engine.bits.squares import OFFSETS
from engine.evidence import Evidence, Row, Square, list_squares
from engine.pocket.contents import Pockets
from engine.pocket.reading import PocketReading
from engine.pocket.rules import HEADINGS

_DEEPEST_INDENT = 12

ProposalOutcome = Literal["absent", "not lone", "mutual pair", "swallowed", "host full"]
ReleaseOutcome = Literal[
    "absent", "nothing stored", "only fresh intake", "square taken", "edge", "tied", "released"
]


@dataclass(frozen=True)
class Cell:
    """A visible cell as it stands before the step."""

    heading: int
    timer: int
    immune: bool
    bonded: bool


@dataclass(frozen=True)
class Proposal:
    """A cell's request to be swallowed, and what comes of it."""

    outcome: ProposalOutcome
    neighbors: int = 0  # after Life, neutral ones too
    host: Square | None = None
    pocket: int | None = None

    def __str__(self) -> str:
        return {
            "absent": "none",
            "not lone": f"none: {self.neighbors} neighbors after Life, not 1",
            "mutual pair": f"mutual pair with {self.host}: both stay",
            "swallowed": f"enters {self.host}, pocket {self.pocket}",
            "host full": f"stays: host {self.host} is full",
        }[self.outcome]


@dataclass(frozen=True)
class Release:
    """A host's attempt to let a child out, and what comes of it."""

    outcome: ReleaseOutcome
    target: Square | None = None
    pocket: int | None = None
    rivals: tuple[Square, ...] = ()

    def __str__(self) -> str:
        return {
            "absent": "none",
            "nothing stored": "none: nothing stored",
            "only fresh intake": "none: all were just swallowed",
            "square taken": f"fails: square {self.target} is taken",
            "edge": "fails: the edge is ahead",
            "tied": f"fails: tied with {list_squares(self.rivals)} for {self.target}",
            "released": f"pocket {self.pocket} to {self.target}",
        }[self.outcome]


@dataclass(frozen=True)
class PocketEvidence(Evidence):
    """The account of one square in a step of Pocket Life."""

    cell: Cell | None
    pockets: Pockets
    left_out: tuple[Square, ...]  # visible neighbors that Life does not count
    saved: bool  # by immunity
    proposal: Proposal
    intake: tuple[tuple[Square, int], ...]  # in the order taken, each with its pocket
    release: Release
    claimed_by: tuple[Square, ...]  # the hosts that claim this square while it is empty

    def rows(self) -> list[Row]:
        rows = [self.square_row()]
        if self.cell:
            immunity = " · immune" if self.cell.immune else ""
            rows.append(Row("Heading", f"{HEADINGS[self.cell.heading]} · timer {self.cell.timer}{immunity}"))
        rows.append(Row("Neighbors", f"{self.count + len(self.left_out)} visible, {self.count} counted"))
        if self.left_out:
            rows.append(Row("Left out", list_squares(self.left_out), "violet"))
        rows.append(self.life_row("Life"))
        if self.saved:
            rows.append(Row("Immunity", "saves it", "gold"))
        if self.proposal.outcome != "absent":
            intake = ", ".join(f"{square} into pocket {pocket}" for square, pocket in self.intake)
            rows.append(Row("Proposal", str(self.proposal), "cyan" if self.proposal.host else "text"))
            rows.append(Row("Swallows", intake or "none", "gold" if intake else "text"))
        if self.release.outcome != "absent":
            color = {"released": "cyan", "tied": "coral"}.get(self.release.outcome, "text")
            rows.append(Row("Release", str(self.release), color))
        if len(self.claimed_by) == 1:
            rows.append(Row("Arrival", f"a child of {self.claimed_by[0]}", "cyan"))
        elif self.claimed_by:
            rows.append(Row("Arrival", f"none: tie between {list_squares(self.claimed_by)}", "coral"))
        return [
            *rows,
            Row("Ends", "alive" if self.ends_alive else "empty", "life" if self.ends_alive else "text"),
        ]

    def contents(self) -> Iterator[str]:
        waiting = [(0, pocket, cell) for pocket, cell in enumerate(self.pockets) if cell][::-1]
        while waiting:
            depth, pocket, cell = waiting.pop()
            indent = "  " * min(depth, _DEEPEST_INDENT) + f"[level {depth}] " * (depth > _DEEPEST_INDENT)
            yield f"{indent}Pocket {pocket}: heading {HEADINGS[cell.heading]}, timer {cell.timer}"
            waiting += [(depth + 1, pocket, inner) for pocket, inner in enumerate(cell.pockets) if inner][
                ::-1
            ]


def explain(before: PocketReading, after: PocketReading, x: int, y: int) -> PocketEvidence:
    here = x, y
    cell = _cell(before, here) if before.field[here] else None
    visible = [square for square in before.neighbors(x, y) if before.field[square]]
    ignores_child = cell and cell.bonded and before.rules.neutral
    child = _ahead(before, here) if ignores_child else None
    left_out = tuple(square for square in visible if not after.plane("counted")[square] or square == child)
    saved = after.plane("saved")[here]
    contested = after.plane("tied")[here] or after.plane("deployed")[here]
    return PocketEvidence(
        x,
        y,
        alive=cell is not None,
        count=len(visible) - len(left_out),
        lives=after.plane("lived")[here] and not saved,
        ends_alive=after.field[here],
        cell=cell,
        pockets=before.pockets(x, y),
        left_out=left_out,
        saved=saved,
        proposal=_proposal(after, here),
        intake=_intake(after, here),
        release=_release(before, after, here),
        claimed_by=_claimants(after, here) if contested else (),
    )


def _cell(world: PocketReading, square: Square) -> Cell:
    cells = world.visible(*np.array([square], np.int32).T)
    return Cell(int(cells.heading[0]), int(cells.timer[0]), bool(cells.immune[0]), bool(cells.bonded[0]))


def _towards(world: PocketReading, square: Square, direction: int) -> Square | None:
    return world.square(square[0] + OFFSETS[direction][0], square[1] + OFFSETS[direction][1])


def _ahead(world: PocketReading, square: Square) -> Square | None:
    return _towards(world, square, _cell(world, square).heading)


def _stays(after: PocketReading, square: Square) -> bool:
    """Whether the square's cell is still visible after ingestion."""
    return after.field[square] and not after.plane("deployed")[square]


def _proposal(after: PocketReading, here: Square) -> Proposal:
    if not after.plane("lived")[here]:
        return Proposal("absent")
    neighbors = [square for square in after.neighbors(*here) if after.plane("lived")[square]]
    if not after.plane("lone")[here]:
        return Proposal("not lone", len(neighbors))
    if not after.plane("proposing")[here]:
        return Proposal("mutual pair", 1, neighbors[0])
    if _stays(after, here):
        return Proposal("host full", 1, neighbors[0])
    return Proposal("swallowed", 1, neighbors[0], dict(_intake(after, neighbors[0]))[here])


def _intake(after: PocketReading, host: Square) -> tuple[tuple[Square, int], ...]:
    if not _stays(after, host):
        return ()
    # Each goes into the lowest empty pocket, so pocket order is the order taken.
    fresh = ((cell, pocket) for pocket, cell in enumerate(after.pockets(*host)) if cell and cell.age == 0)
    return tuple((square, pocket) for cell, pocket in fresh if (square := _towards(after, host, cell.origin)))


def _claimants(after: PocketReading, target: Square) -> tuple[Square, ...]:
    hosts = (square for square in after.neighbors(*target) if after.plane("claimant")[square])
    return tuple(host for host in hosts if _ahead(after, host) == target)


def _release(before: PocketReading, after: PocketReading, here: Square) -> Release:
    if not _stays(after, here):
        return Release("absent")
    if not after.plane("claimant")[here]:
        return Release("only fresh intake" if any(after.pockets(*here)) else "nothing stored")
    target = _ahead(after, here)
    if target is None:
        return Release("edge")
    if after.plane("tied")[target]:
        return Release(
            "tied", target, rivals=tuple(host for host in _claimants(after, target) if host != here)
        )
    if not after.plane("immune")[here]:
        return Release("square taken", target)
    pairs = enumerate(zip(before.pockets(*here), after.pockets(*here), strict=True))
    return Release("released", target, next(pocket for pocket, (was, now) in pairs if was and not now))
