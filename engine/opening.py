"""An opening: a starting position with its rules, and how it likes to be shown."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Self

import msgspec
import numpy as np

from engine.automata import AUTOMATA, kind_of
from engine.bits.draws import soup
from engine.bits.region import Region
from engine.errors import BadInput, blaming, unknown
from engine.growth import FARTHEST
from engine.rule_line import is_rule_line, read_rule_line
from engine.rules import Rules
from engine.world import DEFAULT_SIDE, MAX_SIDE, Cells, Edges, World, check_size

MAX_SPEED = 1_000_000  # generations a second; in effect, as fast as the machine goes

Speed = Annotated[float, msgspec.Meta(ge=0.1, le=MAX_SPEED)]
_Coordinate = Annotated[float, msgspec.Meta(ge=-2 * FARTHEST, le=2 * FARTHEST)]
_Span = Annotated[float, msgspec.Meta(ge=1, le=8 * MAX_SIDE)]


class View(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """How an opening likes to be shown. What is left out is up to whoever shows it."""

    speed: Speed | None = None
    center: tuple[_Coordinate, _Coordinate] | None = None
    span: _Span | None = None  # squares across the shorter side
    overlays: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Opening:
    """A starting position with its rules and its world."""

    automaton: str
    settings: dict[str, Any] = field(default_factory=dict)  # as given; the rest take the automaton's defaults
    width: int = DEFAULT_SIDE
    height: int = DEFAULT_SIDE
    edges: Edges = "toroidal"
    seed: int = 0
    soup: float | None = None
    cells: Cells | None = None
    at: tuple[int, int] | None = None  # the top-left corner of `cells`; centered when left out
    generation: int = 0
    state: dict[str, str] = field(default_factory=dict)  # see `World.state`
    title: str = ""
    caption: str = ""
    view: View = field(default_factory=View)
    puzzle: dict[str, Any] | None = None  # the `[puzzle]` table as typed, for whoever plays it; never saved
    remark: str = ""  # what whoever opened it should hear about its source; it is never saved
    names_its_edges: bool = True  # a pattern that does not is open only as long as nothing speaks against it

    @classmethod
    def of(cls, world: World[Any], title: str = "", caption: str = "", view: View | None = None) -> Self:
        """This very moment of a world."""
        with world.turn:
            extent = world.field.extent()
            return cls(
                world.automaton,
                world.rules.as_table(),
                world.width,
                world.height,
                world.edges,
                world.seed,
                cells=world.field.to_array(extent),
                at=(extent.x, extent.y),
                generation=world.generation,
                state=world.state(),
                title=title,
                caption=caption,
                view=view or View(),
            )

    @property
    def kind(self) -> type[World[Any]]:
        if self.automaton not in AUTOMATA:
            raise unknown("automaton", self.automaton, AUTOMATA)
        return AUTOMATA[self.automaton]

    @property
    def rules(self) -> Rules:
        defaults = self.kind.default_rules
        with blaming("rules"):
            return defaults.changed(**self.settings)

    def world(self) -> World[Any]:
        world = self.kind(self.width, self.height, self.edges, self.rules, self.seed, self.generation)
        if self.soup is not None:
            world.paint(soup(self.width, self.height, self.soup, self.seed))
        if self.cells is not None:
            self.check_fit(may_wrap=self.edges == "toroidal")
            world.paint(self.cells, *self.corner())
        with blaming("start"):
            world.restore(self.state)
        return world

    def corner(self) -> tuple[int, int]:
        rows, columns = (0, 0) if self.cells is None else self.cells.shape
        return self.at or (self.width // 2 - columns // 2, self.height // 2 - rows // 2)

    def _extent(self) -> Region:
        if self.cells is None:
            return Region(0, 0, 0, 0)
        (live, (dx, dy)), (x, y) = trimmed(self.cells), self.corner()
        return Region(x + dx, y + dy, live.shape[1], live.shape[0])

    def check_fit(self, may_wrap: bool = False) -> None:
        """A pattern is never cropped."""
        x, y, columns, rows = extent = self._extent()
        if self.edges == "open" or not extent.area:
            return
        right, bottom = (x + 1, y + 1) if may_wrap else (x + columns, y + rows)
        if min(x, y) < 0 or max(right, columns) > self.width or max(bottom, rows) > self.height:
            raise BadInput(
                f"the pattern, {columns} × {rows} at ({x}, {y}), does not fit a world of"
                f" {self.width} × {self.height} and would be cropped"
            )

    def overridden(
        self,
        automaton: str | None = None,
        rule: str | None = None,
        size: tuple[int, int] | None = None,
        edges: Edges | None = None,
        seed: int | None = None,
        soup: float | None = None,
    ) -> "Opening":
        """As if the file had said so. The cells of a saved moment keep their headings and pockets."""
        new: Opening = self
        whole = read_rule_line(rule) if rule and is_rule_line(rule) else None
        if whole:
            implied = kind_of(whole).automaton
            if automaton and automaton.lower() != implied:
                raise BadInput(f"the rule is for {implied}, not {automaton[:60]}")
            automaton = implied
        if automaton and automaton.lower() != self.automaton:
            shared = {key: value for key, value in self.settings.items() if key == "life"}
            view = msgspec.structs.replace(self.view, overlays=())
            new = replace(new, automaton=automaton.lower(), settings=shared, state={}, view=view)
        if rule is not None:
            new = replace(new, settings=whole.as_table() if whole else new.settings | {"life": rule})
        if soup is not None:
            if not 0 <= soup <= 1:
                raise BadInput(f"a soup's density is from 0 to 1, not {soup}")
            new = replace(new, soup=soup, cells=None, at=None, generation=0, state={})
        if (automaton, rule, soup) != (None, None, None):
            new = replace(new, caption="")  # it spoke of another run
        if not (new.names_its_edges or edges):
            is_finite = size or soup is not None or new.kind.why_not_open(new.rules)
            new = replace(new, edges="toroidal" if is_finite else "open")
        if edges or size or soup is not None:
            new = replace(new, names_its_edges=True)
        if new.edges == "open" and edges not in (None, "open"):
            new = new._closed()
        if (size, edges, seed) == (None, None, None):
            return new
        return new._reshaped(
            *(size or (new.width, new.height)), edges or new.edges, new.seed if seed is None else seed
        )

    def _closed(self) -> "Opening":
        """On a torus that holds all the cells, wherever on the endless plane they have gone."""
        x, y, width, height = Region(0, 0, self.width, self.height).holding(self._extent())
        left, top = self.corner()
        if (x, y, width, height) == (0, 0, self.width, self.height):
            return replace(self, edges="toroidal")
        view = msgspec.structs.replace(self.view, center=None)
        return replace(self, width=width, height=height, edges="toroidal", at=(left - x, top - y), view=view)

    def _reshaped(self, width: int, height: int, edges: Edges, seed: int) -> "Opening":
        check_size(width, height)
        dx, dy = width // 2 - self.width // 2, height // 2 - self.height // 2
        at = self.at and (self.at[0] + dx, self.at[1] + dy)
        center = self.view.center and (self.view.center[0] + dx, self.view.center[1] + dy)
        view = msgspec.structs.replace(self.view, center=center)
        new = replace(self, width=width, height=height, edges=edges, seed=seed, at=at, view=view)
        new.check_fit(may_wrap=edges == "toroidal" and (width, height) == (self.width, self.height))
        if self.state or self.generation:
            moment = Opening.of(
                self.world().reshaped(width, height, edges, seed), self.title, self.caption, view
            )
            return replace(moment, remark=self.remark)
        return new


def trimmed(cells: Cells) -> tuple[Cells, tuple[int, int]]:
    """The smallest box around the live cells, and its corner."""
    xs, ys = np.flatnonzero(cells.any(axis=0)), np.flatnonzero(cells.any(axis=1))
    if not len(xs):
        return cells[:0, :0], (0, 0)
    return cells[ys[0] : ys[-1] + 1, xs[0] : xs[-1] + 1], (int(xs[0]), int(ys[0]))
