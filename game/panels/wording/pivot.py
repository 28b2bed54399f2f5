"""Pivot Life in words."""

from typing import Any, ClassVar

from engine import World
from engine.evidence import Row
from engine.pivot.explain import PivotEvidence
from engine.pivot.rules import ACTION_WORDS
from engine.wording import counted
from game.panels.wording.narrator import Narrator, Sentence, either, life_sentence, life_why
from game.render.automata.pivot import ICONS

_WHY = {
    "not a candidate": Sentence("It is not a pivot."),
    "accepted": Sentence("It is a pivot with no rival near, so it turns the block around it.", "amber"),
    "rests": Sentence("It could be a pivot, but a rival is too near, so it rests.", "coral"),
    "blocked by the edge": Sentence("It could be a pivot, but the edge is in the way.", "blue"),
}


class PivotNarrator(Narrator):
    """The wording for candidates, claims and actions."""

    greeting = "pivot"

    settings_heading = "Pivot triggers"

    choice_icons: ClassVar[dict[str, tuple[str, str]]] = {
        name: (ICONS[name], ACTION_WORDS[name]) for name in ICONS
    }

    def phase_texts(self, world: World[Any]) -> list[str]:
        rules = world.rules
        kinds = (("live cells", rules.living_triggers), ("empty squares", rules.dead_triggers))
        triggers = ", and ".join(
            f"{kind} with {counted(either(counts), 'neighbor')}" for kind, counts in kinds if counts
        )
        edge = " None acts on the edge." * (world.edges == "bounded")
        return [
            f"Life runs everywhere under {rules.life}.",
            f"{triggers.capitalize()} become candidates." if triggers else "No count makes a candidate.",
            f"A candidate acts only if no other is within two squares.{edge}",
            "Each accepted pivot turns or mirrors its 3×3 block.",
        ]

    def rule_texts(self, world: World[Any]) -> list[str]:
        _, candidates, _, _ = self.phase_texts(world)
        actions = world.rules.actions
        mapping = "; ".join(
            f"{either(count for count in range(9) if actions[count] == action)}: {ACTION_WORDS[action]}"
            for action in dict.fromkeys(actions)
        )
        edge = " A candidate on the outermost ring is blocked: it never acts, yet others rest because of it."
        return [
            f"{life_sentence(world)} This gives a provisional field.",
            f"{candidates} These counts are those of the field before Life.",
            "A candidate is accepted when the 5 × 5 square around it holds no other. If it holds one, both"
            f" rest: nobody wins.{edge * (world.edges == 'bounded')}",
            f"Each accepted pivot moves the 3 × 3 block around it in that field, by its count. {mapping}.",
        ]

    def counts_in_use(self, world: World[Any]) -> frozenset[int]:
        return frozenset(world.rules.living_triggers | world.rules.dead_triggers)

    def rows(self, evidence: PivotEvidence) -> list[Row]:
        return evidence.rows(with_block=False)

    def blocks(self, evidence: PivotEvidence) -> dict[str, tuple[str, ...]]:
        return {"After Life": evidence.block_before, "At the end": evidence.block_after}

    def why(self, evidence: PivotEvidence) -> list[Sentence]:
        moved = [Sentence("A pivot next to it moves this square.", "violet")] * bool(evidence.moved_by)
        return [life_why(evidence), *(moved or [_WHY[evidence.result]])]
