"""The contract that every automaton keeps: what a world can do, and how it describes itself."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Literal, Self, TypeVar, cast, get_args

import numpy as np
from numpy.typing import NDArray

from engine.bits.grid import make_grid, make_stack
from engine.bits.plane import Plane
from engine.errors import BadInput
from engine.evidence import Evidence, Phase
from engine.interrupts import interrupts_deferred
from engine.rules import Rules

Edges = Literal["toroidal", "bounded"]
Cells = NDArray[np.bool_]  # [y, x]
R = TypeVar("R", bound=Rules)

MIN_SIDE, MAX_SIDE, DEFAULT_SIDE = 8, 8192, 160
MAX_SEED = 2**63 - 1
MAX_GENERATION = 2**62
_SQUARES_PER_CALL = 2**30  # kernels cannot be interrupted, so a long run is many short ones
_SQUARES_WORTH_GUARDING = 2**18  # below this, deferring Ctrl+C would cost as much as the step
_TORN = "this world was interrupted in the middle of a step; load it again"


@dataclass(frozen=True)
class Mark:
    """A kind of square that the color view picks out, or an event worth looking at."""

    name: str
    label: str
    color: str  # a color's name in the theme


class World(ABC, Generic[R]):
    """A field, its rules and all its state. A step leaves its trace in the world's planes."""

    automaton: ClassVar[str]  # its name in files and commands
    title: ClassVar[str]
    tagline: ClassVar[str]
    default_rules: ClassVar[Rules]
    presets: ClassVar[dict[str, dict[str, Any]]] = {}  # by name: the settings that differ from the defaults
    legend: ClassVar[tuple[Mark, ...]] = ()  # where several apply, the first wins
    phase_names: ClassVar[tuple[str, ...]]
    plane_names: ClassVar[tuple[str, ...]]
    state_planes: ClassVar[tuple[str, ...]] = ("field",)  # the others are trace
    alternates: ClassVar[bool] = False  # the first two planes trade places each generation, to spare a copy
    state_keys: ClassVar[tuple[str, ...]] = ()  # see `state`

    def __init__(
        self,
        width: int = DEFAULT_SIDE,
        height: int = DEFAULT_SIDE,
        edges: Edges = "toroidal",
        rules: R | None = None,
        seed: int = 0,
        generation: int = 0,
    ) -> None:
        check_size(width, height)
        if edges not in get_args(Edges):
            raise BadInput(f"edges are toroidal or bounded, not {edges!r}")
        if not 0 <= seed <= MAX_SEED:
            raise BadInput(f"a seed is a whole number from 0 to {MAX_SEED}, not {seed}")
        if not 0 <= generation <= MAX_GENERATION:
            raise BadInput(f"a generation is from 0 to {MAX_GENERATION}, not {generation}")
        self.width, self.height, self.edges = int(width), int(height), edges
        self.seed, self.generation = int(seed), int(generation)
        self.rules = rules or cast(R, self.default_rules)
        self._grid = make_grid(self.width, self.height, edges == "toroidal")
        self._stack = make_stack(len(self.plane_names), self._grid)
        self._is_torn = False
        self._allocate()

    def _allocate(self) -> None:
        """Make whatever state the automaton has beside its planes."""

    # Running

    @property
    def rules(self) -> R:
        return self._rules

    @rules.setter
    def rules(self, rules: R) -> None:
        if type(rules) is not type(self.default_rules):
            raise BadInput(f"{self.title} cannot run under {type(rules).__name__}")
        self._rules = rules
        self._kernel_rules = self._encode(rules)

    def step(self, generations: int = 1) -> None:
        if not 0 <= generations <= MAX_GENERATION - self.generation:
            raise BadInput(f"cannot step {generations} generations from generation {self.generation}")
        area = self.width * self.height
        while generations:
            steps = int(min(generations, _SQUARES_PER_CALL // area))
            if steps * area < _SQUARES_WORTH_GUARDING:
                self._step_once(steps)
            else:
                with interrupts_deferred():
                    self._step_once(steps)
            generations -= steps

    def _step_once(self, steps: int) -> None:
        if self._is_torn:
            raise RuntimeError(_TORN)
        try:
            self._advance(steps)
            self.generation += steps
        except BaseException:
            self._is_torn = True
            raise

    @abstractmethod
    def _encode(self, rules: R) -> Any:
        """The rules in the form that the kernel takes."""

    @abstractmethod
    def _advance(self, steps: int) -> None: ...

    # Reading

    def plane(self, name: str) -> Plane:
        if self._is_torn:
            raise RuntimeError(_TORN)
        index = self.plane_names.index(name)
        if self.alternates and index < 2:
            index ^= self.generation & 1
        return Plane(self._stack[index], self._grid)

    @property
    def field(self) -> Plane:
        """The visible cells."""
        return self.plane("field")

    @property
    def alive(self) -> Cells:
        """The visible cells as a new array, [y, x]."""
        return self.field.to_array()

    @property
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
        inside = 0 <= x < self.width and 0 <= y < self.height
        return (x % self.width, y % self.height) if inside or self.edges == "toroidal" else None

    def marks(self) -> dict[str, Plane]:
        """The squares of each mark in the legend, in its order."""
        return {}

    def state(self) -> dict[str, str]:
        """All that `alive` does not show, as text for a save. `restore` reads it back."""
        return {}

    def cell_records(self) -> Iterator[dict[str, Any]]:
        """The visible cells in row order, as plain data."""
        xs, ys = self.field.squares()
        return ({"x": int(x), "y": int(y)} for x, y in zip(xs, ys, strict=True))

    def repeats(self, earlier: Self) -> bool:
        """Whether it is proven that this run, unedited since `earlier`, goes round that stretch for ever."""
        return (self.field ^ earlier.field).count() == 0

    # Explaining. `after` is this world's forecast, whose trace is the only source of what happened.

    def forecast(self) -> Self:
        after = self.copy()
        after.step()
        return after

    @abstractmethod
    def explain(self, after: Self, x: int, y: int) -> Evidence:
        """What the next step does to one square, and why."""

    @abstractmethod
    def phases(self, after: Self) -> list[Phase]:
        """The next step, as it stands at the end of each phase."""

    def events(self, after: Self) -> dict[str, Plane]:
        """Where something remarkable happens in the next step, by what it is called."""
        return {"Change": self.field ^ after.field}

    # Editing

    def paint(self, cells: Cells, x: int = 0, y: int = 0, heading: int | None = None) -> None:
        """Bring to life the squares marked in `cells`, whose top-left corner goes at x, y."""
        self._add(self.place(cells, x, y) - self.field, heading)

    def erase(self, cells: Cells, x: int = 0, y: int = 0) -> None:
        self._remove(self.place(cells, x, y) & self.field)

    def clear(self) -> None:
        self._remove(self.field.copy())

    def restore(self, state: dict[str, str]) -> None:
        """Give freshly painted cells the rest of their state."""

    def _add(self, new: Plane, heading: int | None) -> None:
        self.field.words |= new.words
        self.field.seal()

    def _remove(self, gone: Plane) -> None:
        self.field.words &= ~gone.words
        self.field.seal()

    def place(self, cells: Cells, x: int, y: int) -> Plane:
        """The squares that `paint` would cover: wrapped on a torus, cut off at a bounded edge."""
        cells = np.asarray(cells, np.bool_)
        plane = self.field.blank()
        wraps = self.edges == "toroidal"
        for rows, top in _pieces(y, cells.shape[0], self.height, wraps):
            for columns, left in _pieces(x, cells.shape[1], self.width, wraps):
                plane.mark(cells[rows, columns], left, top)
        return plane

    # Copying

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        twin._stack = make_stack(len(self._stack), self._grid)
        twin._stack[:] = self._stack
        return twin

    def __getstate__(self) -> dict[str, Any]:
        """A pickle is a small, exact checkpoint: all the state and none of the trace."""
        return {
            "setup": (self.width, self.height, self.edges, self.rules, self.seed, self.generation),
            "planes": [self.plane(name).words for name in self.state_planes],
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        World.__init__(self, *state["setup"])
        for name, words in zip(self.state_planes, state["planes"], strict=True):
            self.plane(name).words[:] = words

    def reshaped(self, width: int, height: int, edges: Edges, seed: int | None = None) -> Self:
        """A copy with another size, edges or seed. The middle stays the middle; what sticks out is lost."""
        world = type(self)(
            width, height, edges, self.rules, self.seed if seed is None else seed, self.generation
        )
        dx, dy = width // 2 - self.width // 2, height // 2 - self.height // 2
        world.paint(self.alive[max(-dy, 0) : height - dy, max(-dx, 0) : width - dx], max(dx, 0), max(dy, 0))
        self._carry_details(world, dx, dy)
        return world

    def _carry_details(self, world: Self, dx: int, dy: int) -> None:
        """Give the cells of a reshaped copy the rest of their state."""


def check_size(width: int, height: int) -> None:
    if not (MIN_SIDE <= width <= MAX_SIDE and MIN_SIDE <= height <= MAX_SIDE):
        raise BadInput(f"a world is {MIN_SIDE} to {MAX_SIDE} squares a side, not {width} × {height}")


def _pieces(start: int, length: int, side: int, wraps: bool) -> list[tuple[slice, int]]:
    """The parts of a run of squares that lie in the world, each with the place where it lands."""
    laps = range(start // side, (start + length - 1) // side + 1) if wraps else range(1)
    spans = ((max(start, lap * side), min(start + length, (lap + 1) * side)) for lap in laps)
    return [(slice(first - start, stop - start), first % side) for first, stop in spans if first < stop]
