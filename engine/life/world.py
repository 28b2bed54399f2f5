from typing import Any, ClassVar, Self

from engine.bits.bands import run_in_bands
from engine.evidence import Evidence, Phase, life_layers
from engine.life.step import Planes, advance
from engine.rules import Rules
from engine.world import World


class LifeWorld(World[Rules]):
    """A world of plain Life."""

    automaton = "life"
    title = "Plain Life"
    tagline = "Cells are born and die by the count of their neighbors."
    default_rules = Rules()
    presets: ClassVar[dict[str, dict[str, Any]]] = {
        "Conway's Life": {},
        "HighLife": {"life": "B36/S23"},
        "Day & Night": {"life": "B3678/S34678"},
        "Maze": {"life": "B3/S12345"},
    }
    phase_names = ("Life",)
    plane_names = Planes._fields
    alternates = True
    reach = 1

    def _encode(self, rules: Rules) -> int:
        return rules.life.bits

    def _advance(self, steps: int) -> None:
        run_in_bands(advance, self._grid, self._stack, self._kernel_rules, self.generation, steps)

    def explain(self, after: Self, x: int, y: int) -> Evidence:
        x, y = self._square_to_explain(after, x, y)
        count = sum(self.field[square] for square in self.neighbors(x, y))
        return Evidence(x, y, self.field[x, y], count, after.field[x, y], after.field[x, y])

    def phases(self, after: Self) -> list[Phase]:
        return [Phase(after.field, life_layers(self.field, after.field))]
