"""The contract that every automaton keeps: what a world can do, and how it describes itself."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Literal, Self, TypeVar, cast, get_args

import numpy as np
from numpy.typing import NDArray

from engine.arguments import picture, whole, wrong
from engine.bits.grid import copy_stack, make_grid, make_stack
from engine.bits.plane import Coordinates, Plane
from engine.bits.region import Region
from engine.details import Details
from engine.errors import BadInput, CannotGoOn, Outgrown, TooLarge
from engine.evidence import Evidence, Phase
from engine.growth import FARTHEST, SPARE, room_to_spread, why_too_wide, window_for
from engine.interrupts import interrupts_deferred
from engine.rules import Rules
from engine.turns import Turn, both, in_turn

Edges = Literal["toroidal", "bounded", "open"]
Cells = NDArray[np.bool_]  # [y, x]
R = TypeVar("R", bound=Rules)

MIN_SIDE, MAX_SIDE, DEFAULT_SIDE = 8, 8192, 160
MAX_SEED = 2**63 - 1
MAX_GENERATION = 2**62
_SQUARES_PER_CALL = 2**30  # kernels cannot be interrupted, so a long run is many short ones
_SQUARES_WORTH_GUARDING = 2**18  # below this, deferring Ctrl+C would cost as much as the step
_TORN = "this world was interrupted in the middle of a step; load it again"
_INSTEAD_OF_SETTING = {
    name: advice
    for names, advice in {
        "generation": "use step()",
        "alive cells field population soup": "use paint(), erase() or clear()",
        "width height size edges seed": "use reshaped(), or give it to engine.load()",
        "rule life": "set rules = rules.changed(life=...)",
    }.items()
    for name in names.split()
}


@dataclass(frozen=True)
class Mark:
    """A kind of square that the color view picks out, or an event worth looking at."""

    name: str
    label: str
    color: str  # a color's name in the theme


class World(ABC, Generic[R]):
    """A field, its rules and all its state. A step leaves its trace in the world's planes.

    An open world has every square of the endless plane. Its `width` and `height` only mark out its `home`,
    where patterns are centered and soups are stirred, and its planes store a window around its cells.
    """

    automaton: ClassVar[str]  # its name in files and commands
    title: ClassVar[str]
    tagline: ClassVar[str]
    default_rules: ClassVar[Rules]
    presets: ClassVar[dict[str, dict[str, Any]]] = {}  # by name: the settings that differ from the defaults
    phase_names: ClassVar[tuple[str, ...]]
    plane_names: tuple[str, ...]
    state_planes: ClassVar[tuple[str, ...]] = ("field",)  # the others are trace
    alternates: ClassVar[bool] = False  # the first two planes trade places each generation, to spare a copy
    state_keys: ClassVar[tuple[str, ...]] = ()  # see `state`; there are some if cells have `details`
    reach: ClassVar[int | None] = None  # squares by which cells can spread in a step; without it, never open

    width: int
    height: int
    edges: Edges
    seed: int
    generation: int

    _is_snapshot = False

    def __init__(
        self,
        width: int = DEFAULT_SIDE,
        height: int = DEFAULT_SIDE,
        edges: Edges = "toroidal",
        rules: R | None = None,
        seed: int = 0,
        generation: int = 0,
    ) -> None:
        width, height = whole("width", width), whole("height", height)
        seed, generation = whole("seed", seed), whole("generation", generation)
        check_size(width, height)
        if edges not in get_args(Edges):
            raise BadInput(f"edges are toroidal, bounded or open, not {edges!r}")
        if not 0 <= seed <= MAX_SEED:
            raise BadInput(f"a seed is a whole number from 0 to {MAX_SEED}, not {seed}")
        if not 0 <= generation <= MAX_GENERATION:
            raise BadInput(f"a generation is from 0 to {MAX_GENERATION}, not {generation}")
        vars(self).update(width=width, height=height, edges=edges, seed=seed, generation=generation)
        self.turn = Turn()  # hold it to keep other threads out across several calls
        self.rules = rules or cast(R, self.default_rules)
        self._make_planes(Region(0, 0, 8, 8) if edges == "open" else self.home)
        self._is_torn = False
        self._allocate()

    def __setattr__(self, name: str, value: Any) -> None:
        """The planes are laid out for the size, edges and generation, so only the rules can be set."""
        if name[0] != "_" and name != "rules" and (name in _INSTEAD_OF_SETTING or hasattr(type(self), name)):
            advice = _INSTEAD_OF_SETTING.get(name, "only its rules can")
            raise AttributeError(f"a world's {name} cannot be set; {advice}")
        object.__setattr__(self, name, value)

    @in_turn
    def __repr__(self) -> str:
        moment = (
            "interrupted" if self._is_torn else f"generation {self.generation}, population {self.population}"
        )
        return f"<{self.title}, {self.rules.life}, {self.width} × {self.height}, {self.edges}: {moment}>"

    def _make_planes(self, window: Region) -> None:
        self._grid = make_grid(window.width, window.height, self.edges == "toroidal")
        self._stack, self._corner = make_stack(len(self.plane_names), self._grid), (window.x, window.y)
        self._clear_steps = 0  # that an open world can take before it looks at its cells again

    def _allocate(self) -> None:
        """Make whatever state the automaton has beside its planes."""

    @classmethod
    def why_not_open(cls, rules: Rules) -> str:
        """Empty if it can run on the endless plane under these rules."""
        if cls.reach is None:
            return f"{cls.title} cannot have open edges"
        return f"{rules.life} cannot have open edges, as B0 would fill the endless plane" * (
            0 in rules.life.birth
        )

    # Running

    @property
    def rules(self) -> R:
        return self._rules

    @rules.setter
    @in_turn
    def rules(self, rules: R) -> None:
        self._check_editable()
        if type(rules) is not type(self.default_rules):
            raise BadInput(f"{self.title} cannot run under {type(rules).__name__}; use rules.changed()")
        if self.edges == "open" and (cause := self.why_not_open(rules)):
            raise BadInput(f"{cause}; choose toroidal or bounded")
        self._rules = rules
        self._kernel_rules = self._encode(rules)

    def step(self, generations: int = 1) -> None:
        self._check_editable()
        if type(generations) is not int:
            generations = whole("generations", generations)
        if generations < 0:
            raise BadInput(f"cannot step {generations} generations from generation {self.generation}")
        if generations > MAX_GENERATION - self.generation:
            raise CannotGoOn(
                f"cannot step {generations} generations from generation {self.generation}:"
                f" {MAX_GENERATION} is the last"
            )
        turn = self.turn
        while generations:
            if turn.is_wanted:
                turn.give_way()
            with turn.lock:  # directly, as `with turn` would show in the time of a small step
                steps = min(generations, self._clear_the_way(), _SQUARES_PER_CALL // self.squares_stored)
                if steps * self.squares_stored < _SQUARES_WORTH_GUARDING:
                    self._step_once(steps)
                else:
                    with interrupts_deferred():
                        self._step_once(steps)
            generations -= steps

    def step_as_far_as_possible(self, generations: int) -> str:
        """Returns why it stopped short, if it did."""
        possible = min(generations, MAX_GENERATION - self.generation)
        try:
            self.step(possible)
        except Outgrown as stop:
            return str(stop)
        return f"stopped at generation {MAX_GENERATION}, the last there is" * (possible < generations)

    def _clear_the_way(self) -> int:
        """How many steps can now be taken in one go, one at least."""
        if self.edges != "open":
            return MAX_GENERATION
        if self._clear_steps <= 0:
            assert self.reach
            cells = self.field.extent()
            self._store_around(cells)
            room = min(self.field.region.margin_around(cells) - SPARE, room_to_spread(cells, MAX_SIDE))
            if room < self.reach and (cause := why_too_wide(self.forecast().field.extent(), MAX_SIDE)):
                raise Outgrown(f"stopped at generation {self.generation}: {cause}")
            self._clear_steps = max(1, room // self.reach) if cells.area else MAX_GENERATION
        return self._clear_steps

    def _store_around(self, cells: Region) -> None:
        """Give an open world a window with room around these squares. The last step's trace may go."""
        if (window := window_for(cells, self.field.region)) != self.field.region:
            kept = [self.plane(name).over(window).words for name in self.state_planes]
            with interrupts_deferred():
                self._make_planes(window)
                self._fill_planes(kept)

    def _fill_planes(self, planes: list[NDArray[np.uint64]]) -> None:
        for name, words in zip(self.state_planes, planes, strict=True):
            self.plane(name).words[:] = words

    def _step_once(self, steps: int) -> None:
        if self._is_torn:
            raise RuntimeError(_TORN)
        try:
            self._advance(steps)
            attributes = self.__dict__  # past `__setattr__`
            attributes["generation"] += steps
            attributes["_clear_steps"] -= steps
        except BaseException:
            self._is_torn = True
            raise

    @abstractmethod
    def _encode(self, rules: R) -> Any:
        """The rules in the form that the kernel takes."""

    @abstractmethod
    def _advance(self, steps: int) -> None: ...

    # Reading

    @in_turn
    def plane(self, name: str) -> Plane:
        if self._is_torn:
            raise RuntimeError(_TORN)
        index = self.plane_names.index(name)
        if self.alternates and index < 2:
            index ^= self.generation & 1
        return Plane(self._stack[index], self._grid, self._corner)

    @property
    def field(self) -> Plane:
        """The visible cells."""
        return self.plane("field")

    @property
    @in_turn
    def alive(self) -> Cells:
        """The visible cells as a new array, [y, x], over `region`."""
        return self.field.to_array(self.region)

    @property
    def home(self) -> Region:
        return Region(0, 0, self.width, self.height)

    @property
    @in_turn
    def region(self) -> Region:
        """All the world; for an open one, its home, stretched and slid to hold all its cells."""
        return self.home.holding(self.field.extent()) if self.edges == "open" else self.home

    @property
    def squares_stored(self) -> int:
        """What the cost of a step follows."""
        return self._grid.width * self._grid.height

    @property
    def legend(self) -> tuple[Mark, ...]:
        """Where several apply, the first wins."""
        return ()

    @property
    @in_turn
    def population(self) -> int:
        return self.field.count()

    @property
    def nbytes(self) -> int:
        return self._stack.nbytes

    def neighbors(self, x: int, y: int, radius: int = 1) -> list[tuple[int, int]]:
        """The squares that exist around one, in row order."""
        around = range(-radius, radius + 1)
        squares = (self.square(x + dx, y + dy) for dy in around for dx in around if dx or dy)
        return [square for square in squares if square]

    def square(self, x: int, y: int) -> tuple[int, int] | None:
        """The square that these coordinates mean: wrapped on a torus, none beyond a bounded edge."""
        if self.edges == "open":
            return x, y
        inside = 0 <= x < self.width and 0 <= y < self.height
        return (x % self.width, y % self.height) if inside or self.edges == "toroidal" else None

    def marks(self) -> dict[str, Plane]:
        """The squares of each mark in the legend, in its order."""
        return {}

    def state(self) -> dict[str, str]:
        """All that `alive` does not show, as text for a save. `restore` reads it back."""
        return {}

    def details(self, xs: Coordinates, ys: Coordinates) -> Details | None:
        """All that `alive` does not show of the cells on these squares, if cells have any such state."""
        return None

    @in_turn
    def cells_in(self, box: Region) -> Cells:
        """The visible cells of any box as a new array, [y, x]. On a torus the box wraps."""
        if self.edges != "toroidal":
            return self.field.to_array(box)
        cells = np.empty((box.height, box.width), np.bool_)
        for rows, top in _laps(box.y, box.height, self.height, wraps=True):
            for columns, left in _laps(box.x, box.width, self.width, wraps=True):
                part = cells[rows, columns]
                part[:] = self.field.to_array(Region(left, top, part.shape[1], part.shape[0]))
        return cells

    @in_turn
    def cell_records(self) -> Iterator[dict[str, Any]]:
        """The visible cells in row order, as plain data."""
        xs, ys = self.field.squares()
        return ({"x": int(x), "y": int(y)} for x, y in zip(xs, ys, strict=True))

    def repeats(self, earlier: Self) -> bool:
        """Whether it is proven that this run, unedited since `earlier`, goes round that stretch for ever."""
        with both(self.turn, earlier.turn):
            return self._repeats(earlier)

    def _repeats(self, earlier: Self) -> bool:
        return self.field.has_same_squares(earlier.field)

    # Explaining. `after` is this world's forecast, whose trace is the only source of what happened.

    @in_turn
    def forecast(self) -> Self:
        """The world one step on. Even one that cannot go on has a next step to show."""
        after = self.copy()
        if self.edges == "open" and self._clear_steps <= 0:
            after._store_around(self.field.extent())
        after._step_once(1)
        return after

    @abstractmethod
    def explain(self, after: Self, x: int, y: int) -> Evidence:
        """What the next step does to one square, and why."""

    def _square_to_explain(self, after: Self, x: int, y: int) -> tuple[int, int]:
        """Checks the arguments of `explain`."""
        is_next = type(after) is type(self) and after.generation == self.generation + 1
        if not is_next or (after.home, after.edges) != (self.home, self.edges):
            raise wrong("the first argument", "this world's forecast()", after)
        if not (square := self.square(whole("x", x), whole("y", y))):
            raise BadInput(f"({x}, {y}) is outside the world of {self.width} × {self.height}")
        return square

    @abstractmethod
    def phases(self, after: Self) -> list[Phase]:
        """The next step, as it stands at the end of each phase."""

    def events(self, after: Self) -> dict[str, Plane]:
        """Where something remarkable happens in the next step, by what it is called."""
        return {"Change": self.field ^ after.field}

    # Editing

    @in_turn
    def paint(self, cells: Cells, x: int = 0, y: int = 0, heading: int | None = None) -> None:
        """Bring to life the squares marked in `cells`, whose top-left corner goes at x, y."""
        self._check_editable()
        if heading is not None and (heading := whole("heading", heading)) not in range(8):
            raise wrong("heading", "from 0 to 7", heading)
        new = self.place(cells, x, y)
        if self.edges == "open":
            together = self.field.extent() | new.extent()
            if cause := why_too_wide(together, MAX_SIDE):
                raise TooLarge(cause)
            self._store_around(together)
            self._clear_steps = 0
        self._add(new.over(self.field.region) - self.field, heading)

    @in_turn
    def erase(self, cells: Cells, x: int = 0, y: int = 0) -> None:
        self._check_editable()
        self._remove(self.field & self.place(cells, x, y))

    @in_turn
    def clear(self) -> None:
        self._check_editable()
        self._remove(self.field.copy())

    def restore(self, state: dict[str, str]) -> None:
        """Give freshly painted cells the rest of their state."""

    def dress(self, xs: Coordinates, ys: Coordinates, details: Details) -> None:
        """Give the freshly painted cells on these squares these details, if they are of its kind."""

    def _check_editable(self) -> None:
        if self._is_snapshot:
            raise TypeError("a snapshot never changes; step or edit a copy() of it")

    def _add(self, new: Plane, heading: int | None) -> None:
        self.field.words |= new.words
        self.field.seal()

    def _remove(self, gone: Plane) -> None:
        self.field.words &= ~gone.words
        self.field.seal()

    def place(self, cells: Cells, x: int, y: int) -> Plane:
        """The squares that `paint` would cover: wrapped on a torus, cut off at a bounded edge."""
        cells, x, y = picture(cells), whole("x", x), whole("y", y)
        plane = self.field.blank()
        if self.edges == "open":
            if max(abs(x), abs(y)) > FARTHEST:
                raise BadInput(f"({x}, {y}) is too far out; a coordinate is within {FARTHEST} of 0")
            covered = Region(x, y, cells.shape[1], cells.shape[0])
            plane = plane if plane.region.margin_around(covered) >= 0 else Plane.empty(covered)
            plane.mark(cells, covered.x, covered.y)
            return plane
        wraps = self.edges == "toroidal"
        for rows, top in _laps(y, cells.shape[0], self.height, wraps):
            for columns, left in _laps(x, cells.shape[1], self.width, wraps):
                plane.mark(cells[rows, columns], left, top)
        return plane

    # Copying

    @in_turn
    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__, turn=Turn())
        twin._stack, twin._is_snapshot = copy_stack(self._stack, self._grid), False
        return twin

    def snapshot(self) -> Self:
        """This moment and its trace, for any readers. It refuses steps and edits, but its copies do not."""
        twin = self if self._is_snapshot else self.copy()
        twin._is_snapshot = True
        return twin

    @in_turn
    def __getstate__(self) -> dict[str, Any]:
        """A pickle is a small, exact checkpoint: all the state and none of the trace.

        It holds copies, as another thread may step the world before they are written.
        """
        return {
            "setup": (self.width, self.height, self.edges, self.rules, self.seed, self.generation),
            "window": self.field.region,
            "planes": [self.plane(name).words.copy() for name in self.state_planes],
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        World.__init__(self, *state["setup"])
        if self.edges == "open":
            self._make_planes(state["window"])
        self._fill_planes(state["planes"])

    @in_turn
    def reshaped(self, width: int, height: int, edges: Edges, seed: int | None = None) -> Self:
        """A copy with another size, edges or seed. The middle stays the middle; what sticks out is lost."""
        world = type(self)(
            width, height, edges, self.rules, self.seed if seed is None else seed, self.generation
        )
        width, height = world.width, world.height
        old = self.home if edges == "open" else self.region
        dx, dy = width // 2 - old.width // 2, height // 2 - old.height // 2
        if edges == "open":
            world.paint(self.alive, self.region.x + dx, self.region.y + dy)
        else:
            kept = self.alive[max(-dy, 0) : height - dy, max(-dx, 0) : width - dx]
            world.paint(kept, max(dx, 0), max(dy, 0))
        self._carry_details(world, dx, dy)
        return world

    def _carry_details(self, world: Self, dx: int, dy: int) -> None:
        """Give the cells of a reshaped copy the rest of their state."""


def check_size(width: int, height: int) -> None:
    if not (MIN_SIDE <= width <= MAX_SIDE and MIN_SIDE <= height <= MAX_SIDE):
        raise BadInput(f"a world is {MIN_SIDE} to {MAX_SIDE} squares a side, not {width} × {height}")


def _laps(start: int, length: int, side: int, wraps: bool) -> list[tuple[slice, int]]:
    """The parts of a run of squares that lie in the world, each with the place where it lands."""
    laps = range(start // side, (start + length - 1) // side + 1) if wraps else range(1)
    spans = ((max(start, lap * side), min(start + length, (lap + 1) * side)) for lap in laps)
    return [(slice(first - start, stop - start), first % side) for first, stop in spans if first < stop]
