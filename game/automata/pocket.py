"""Pocket Life on screen: its wording, and which of its drawings is used when."""

from typing import TYPE_CHECKING, Any, cast

from engine import World
from engine.bits.plane import Plane
from engine.pocket import trace
from engine.pocket.explain import PocketEvidence
from engine.pocket.world import PocketWorld
from game.automata import pocket_drawing as drawing
from game.automata.pocket_tree import add_pockets
from game.automata.presenter import Overlay, Presenter, Sentence, life_sentence, life_why
from game.render.pen import Pen
from game.render.scene import Scene

if TYPE_CHECKING:
    from game.ui.page import Column

_PHASE_OVERLAYS = {2: {"intake"}, 3: {"intake"}, 4: {"releases"}}
_WHY = {
    "mutual pair": Sentence("It and its only neighbor want each other, so both stay.", "blue"),
    "swallowed": Sentence("It has just one neighbor, which swallows it.", "cyan"),
    "host full": Sentence("Its only neighbor has no pocket left for it.", "coral"),
    "square taken": Sentence("It carries a cell, but the square ahead is taken.", "gold"),
    "edge": Sentence("It carries a cell, but the edge is ahead.", "gold"),
    "tied": Sentence("Another host wants the same square, so neither releases.", "coral"),
    "released": Sentence("It releases a cell straight ahead.", "cyan"),
}


class PocketPresenter(Presenter):
    accent = "violet"
    greeting = "reef"
    settings_heading = "Releases"
    hollow_cells = True
    has_headings = True
    overlays = (
        Overlay(
            "releases",
            "Releases",
            "The square each host claims: cyan if it succeeds, coral if tied, blue if taken",
        ),
        Overlay("intake", "Intake", "Who is swallowed by whom in the next step"),
        Overlay("headings", "Headings", "The way each cell faces, even from afar"),
        Overlay("timers", "Timers", "How long each released cell stays neutral"),
    )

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

    def draw_details(self, pen: Pen, scene: Scene, hidden: Plane | None) -> None:
        drawing.draw_cells(pen, scene, hidden)

    def draw_overlays(self, pen: Pen, scene: Scene) -> None:
        wanted = scene.overlays | _PHASE_OVERLAYS.get(-1 if scene.phase is None else scene.phase, set())
        world = cast(PocketWorld, scene.moment.world)
        if "headings" in wanted and not (pen.is_close and pen.look.details):
            drawing.draw_headings(pen, world, world.field & scene.field)
        if "timers" in wanted:
            drawing.draw_timers(pen, world, world.field & scene.field)
        if "intake" in wanted:
            drawing.draw_intake(pen, cast(PocketWorld, scene.moment.after))
        if "releases" in wanted:
            drawing.draw_releases(pen, cast(PocketWorld, scene.moment.after))

    def moving_squares(self, world: World[Any]) -> Plane:
        return world.plane("deployed")

    def draw_motion(self, pen: Pen, scene: Scene, progress: float) -> None:
        drawing.draw_motion(pen, cast(PocketWorld, scene.moment.world), progress)

    def draw_evidence(self, pen: Pen, scene: Scene, evidence: PocketEvidence) -> None:
        drawing.draw_evidence(pen, scene.moment.world.field, evidence)

    def sounds(self, world: World[Any]) -> list[str]:
        heard = {"swallow": trace.swallowed(cast(PocketWorld, world)), "release": world.plane("deployed")}
        return [name for name, squares in heard.items() if squares.count()]

    def add_contents(self, column: "Column", evidence: PocketEvidence) -> None:
        if evidence.cell:
            add_pockets(column, evidence.pockets)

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
