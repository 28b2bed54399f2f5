"""The plain narrator, and so the list of all that a narrator may change."""

from collections.abc import Iterable
from typing import Any, ClassVar, NamedTuple

from engine import World
from engine.evidence import Evidence, Row
from engine.wording import counted
from game.ui.page import Column


class Sentence(NamedTuple):
    """English with places such as {count}, so that it can be translated whole."""

    text: str
    color: str = "text"
    number: int = 0  # for {count}


class Narrator:
    """An automaton in words, for the panels."""

    greeting = ""  # the built-in opening that the title screen starts

    settings_heading = "Settings"

    choice_icons: ClassVar[
        dict[str, tuple[str, str]]
    ] = {}  # for each choice of a setting: a drawing and words

    def phase_texts(self, world: World[Any]) -> list[str]:
        """One sentence for each phase, from the current settings."""
        return [life_sentence(world), *(f"{name}." for name in world.phase_names[1:])]

    def rule_texts(self, world: World[Any]) -> list[str]:
        """One paragraph for each phase: the whole rule."""
        return self.phase_texts(world)

    def counts_in_use(self, world: World[Any]) -> Iterable[int]:
        """The counts whose choices matter under the current settings."""
        return range(9)

    def rows(self, evidence: Any) -> list[Row]:
        rows: list[Row] = evidence.rows()
        return rows

    def blocks(self, evidence: Any) -> dict[str, tuple[str, ...]]:
        """Small pictures for the inspector, by caption."""
        return {}

    def add_contents(self, column: Column, evidence: Any, opened: list[int]) -> None:
        """Show in the inspector what the cell holds."""

    def why(self, evidence: Any) -> list[Sentence]:
        """The evidence for a child at an exhibit."""
        return [life_why(evidence)]


def life_why(evidence: Evidence) -> Sentence:
    texts = (
        ("Neighbors: {count}. Nothing is born here.", "Neighbors: {count}. A cell is born here."),
        (
            "Neighbors: {count}. That is the wrong number to live on.",
            "Neighbors: {count}. This cell lives on.",
        ),
    )
    return Sentence(
        texts[evidence.alive][evidence.lives], "life" if evidence.lives else "text", evidence.count
    )


def life_sentence(world: World[Any]) -> str:
    life = world.rules.life
    born = (
        f"A cell is born with {counted(either(life.birth), 'neighbor')}" if life.birth else "No cell is born"
    )
    return f"{born}, and {f'lives on with {either(life.survival)}' if life.survival else 'none lives on'}."


def either(counts: Iterable[int]) -> str:
    *most, last = map(str, sorted(counts))
    return f"{', '.join(most)} or {last}" if most else last
