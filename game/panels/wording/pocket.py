"""Pocket Life in words."""

from typing import Any

from engine import World
from engine.pocket.explain import PocketEvidence
from game.panels.wording.narrator import Narrator, Sentence, life_sentence, life_why
from game.panels.wording.pocket_tree import add_pockets
from game.ui.page import Column

_WHY = {
    "mutual pair": Sentence("It and its only neighbor want each other, so both stay.", "blue"),
    "swallowed": Sentence("It has just one neighbor, which swallows it.", "cyan"),
    "host full": Sentence("Its only neighbor has no pocket left for it.", "coral"),
    "square taken": Sentence("It carries a cell, but the square ahead is taken.", "gold"),
    "edge": Sentence("It carries a cell, but the edge is ahead.", "gold"),
    "tied": Sentence("Another host wants the same square, so neither releases.", "coral"),
    "released": Sentence("It releases a cell straight ahead.", "cyan"),
}


class PocketNarrator(Narrator):
    """The wording for hosts, pockets and releases."""

    greeting = "reef"

    settings_heading = "Releases"

    def phase_texts(self, world: World[Any]) -> list[str]:
        rules = world.rules
        ignored = (
            "Neutral cells do not count."
            if rules.neutral_for_everyone
            else "A host ignores its neutral child."
        )
        immunity = "A host that just released cannot die. Any other death" if rules.immunity else "A death"
        neutral = f" It is neutral for {rules.neutral_turns} step{'s' * (rules.neutral_turns > 1)}." * bool(
            rules.neutral and rules.neutral_turns
        )
        return [
            f"Life is decided under {rules.life}. {ignored * rules.neutral}",
            f"{immunity} takes the pockets too.",
            "A cell with one neighbor asks to be swallowed by it.",
            "Hosts fill their pockets clockwise.",
            f"Each host lets a child out ahead, if the square is free.{neutral}",
        ]

    def rule_texts(self, world: World[Any]) -> list[str]:
        rules = world.rules
        ignored = (
            " No count includes a cell whose timer runs."
            if rules.neutral_for_everyone
            else " A host leaves its own child out of its count while its timer runs and both stay put."
        )
        immunity = " A host that released in the last step survives whatever its count." * rules.immunity
        return [
            life_sentence(world) + ignored * rules.neutral,
            f"Cells are born and die at once, and the dead take all they hold with them.{immunity}"
            " Newborns draw a heading from the seed. All timers drop by one, in pockets too.",
            "Counting every visible cell now, one with a single neighbor proposes to enter it."
            " Two that propose to each other both stay.",
            "A host takes proposers clockwise, starting from its own heading, each into the lowest empty one"
            " of its eight pockets. A stored cell keeps its heading, timer and pockets.",
            "A host picks its lowest pocket not filled in this step and claims the square ahead. If that is"
            f" empty and no other host claims it, the child appears there with timer {rules.neutral_turns}.",
        ]

    def add_contents(self, column: Column, evidence: PocketEvidence, opened: list[int]) -> None:
        add_pockets(column, evidence, opened)

    def why(self, evidence: PocketEvidence) -> list[Sentence]:
        sentences = [life_why(evidence)]
        if evidence.saved:
            sentences.append(Sentence("But it has just released a cell, so it cannot die.", "gold"))
        if evidence.intake:
            sentences.append(
                Sentence("Lone neighbors that it swallows: {count}.", "gold", len(evidence.intake))
            )
        if len(evidence.claimed_by) == 1:
            sentences.append(Sentence("A cell is released onto this square.", "cyan"))
        outcomes = evidence.proposal.outcome, evidence.release.outcome
        return sentences + [_WHY[outcome] for outcome in outcomes if outcome in _WHY]
