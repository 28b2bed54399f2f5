"""The evidence for one square of Pivot Life, read from the trace of the step."""

from dataclasses import dataclass
from typing import Literal

from engine.bits.plane import Plane
from engine.evidence import Evidence, Row, Square, list_squares
from engine.pivot.rules import ACTION_WORDS, Action, PivotRules
from engine.pivot.trace import was_blocked, was_candidate
from engine.world import World

Result = Literal["not a candidate", "accepted", "rests", "blocked by the edge"]
Block = tuple[str, ...]  # three rows, "o" for a live square

_RESULT_COLORS = {
    "not a candidate": "text",
    "accepted": "amber",
    "rests": "coral",
    "blocked by the edge": "blue",
}


@dataclass(frozen=True)
class PivotEvidence(Evidence):
    """The account of one square in a step of Pivot Life."""

    action: Action  # mapped to its count, whether or not it acts
    rivals: tuple[Square, ...]  # the other candidates in its claim radius
    result: Result
    block_before: Block  # after Life, before any turn
    block_after: Block
    moved_by: Square | None

    def rows(self, with_block: bool = True) -> list[Row]:
        """Whoever draws the block before and after has no need of the row that spells it out."""
        triggered = self.result != "not a candidate"
        trigger = (
            f"{self.count} is {'' if triggered else 'not '}a {'living' if self.alive else 'dead'} trigger"
        )
        rivals = f"{len(self.rivals)}: {list_squares(self.rivals)}" if self.rivals else "0"
        action = ACTION_WORDS[self.action]
        block = Row("Block", f"{'/'.join(self.block_before)} becomes {'/'.join(self.block_after)}")
        return [
            self.square_row(),
            Row("Neighbors", f"{self.count} of 8"),
            self.life_row("Ordinary Life"),
            Row("Trigger", f"{'yes' if triggered else 'no'}: {trigger}", "amber" if triggered else "text"),
            Row("Action", action, "violet")
            if self.result == "accepted"
            else Row("Action", f"{action} (not taken)"),
            Row("Rivals in radius", rivals, "coral" if self.rivals else "text"),
            *[block] * with_block,
            Row("Moved by", f"the pivot at {self.moved_by}", "violet")
            if self.moved_by
            else Row("Moved by", "none"),
            Row("Ends", "alive" if self.ends_alive else "empty", "life" if self.ends_alive else "text"),
            Row("Result", self.result, _RESULT_COLORS[self.result]),
        ]


def explain(after: World[PivotRules], x: int, y: int) -> PivotEvidence:
    frozen, provisional = after.plane("frozen"), after.plane("provisional")
    accepted = after.plane("accepted")
    around = after.neighbors(x, y)
    count = sum(frozen[square] for square in around)
    result: Result = "not a candidate"
    if was_candidate(after, (x, y)):
        result = (
            "accepted" if accepted[x, y] else "blocked by the edge" if was_blocked(after, (x, y)) else "rests"
        )

    def block(plane: Plane) -> Block:
        rows = ([after.square(x + dx, y + dy) for dx in (-1, 0, 1)] for dy in (-1, 0, 1))
        return tuple("".join("o" if square and plane[square] else "." for square in row) for row in rows)

    return PivotEvidence(
        x,
        y,
        alive=frozen[x, y],
        count=count,
        lives=provisional[x, y],
        ends_alive=after.field[x, y],
        action=after.rules.actions[count],
        rivals=tuple(square for square in after.neighbors(x, y, radius=2) if was_candidate(after, square)),
        result=result,
        block_before=block(provisional),
        block_after=block(after.field),
        moved_by=next((square for square in around if accepted[square]), None),
    )
