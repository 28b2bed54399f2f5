"""What a world is: how it describes itself, its planes and rules, and all that can be read from it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Self, TypeVar, cast, get_args

import numpy as np
from numpy.typing import NDArray

from engine.arguments import whole
from engine.bits.grid import copy_stack, make_grid, make_stack
from engine.bits.plane import Coordinates, Plane
from engine.bits.region import Region
from engine.details import Details
from engine.errors import BadInput
from engine.rules import Rules
from engine.turns import Turn, both, in_turn
from engine.world.limits import DEFAULT_SIDE, MAX_GENERATION, MAX_SEED, Edges, check_size

Cells = NDArray[np.bool_]  # [y, x]
R = TypeVar("R", bound=Rules)

TORN = "this world was interrupted in the middle of a step; load it again"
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


class WorldReading(ABC, Generic[R]):
    """The part of a `World` that stores, shows and copies its state."""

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
        self._clear_steps = 0  # that it can take before it must look again at what lies ahead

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

    @abstractmethod
    def _encode(self, rules: R) -> Any:
        """The rules in the form that the kernel takes."""

    def _check_editable(self) -> None:
        if self._is_snapshot:
            raise TypeError("a snapshot never changes; step or edit a copy() of it")

    # Reading

    @in_turn
    def plane(self, name: str) -> Plane:
        if self._is_torn:
            raise RuntimeError(TORN)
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
        for rows, top in laps_of(box.y, box.height, self.height, wraps=True):
            for columns, left in laps_of(box.x, box.width, self.width, wraps=True):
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
        WorldReading.__init__(self, *state["setup"])
        if self.edges == "open":
            self._make_planes(state["window"])
        self._fill_planes(state["planes"])

    def _fill_planes(self, planes: list[NDArray[np.uint64]]) -> None:
        for name, words in zip(self.state_planes, planes, strict=True):
            self.plane(name).words[:] = words


def laps_of(start: int, length: int, side: int, wraps: bool) -> list[tuple[slice, int]]:
    """The parts of a run of squares that lie in the world, each with the place where it lands."""
    laps = range(start // side, (start + length - 1) // side + 1) if wraps else range(1)
    spans = ((max(start, lap * side), min(start + length, (lap + 1) * side)) for lap in laps)
    return [(slice(first - start, stop - start), first % side) for first, stop in spans if first < stop]
