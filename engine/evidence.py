"""What an automaton reports about a step, for an inspector or for slow motion to show."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from engine.bits.plane import Plane

Square = tuple[int, int]


@dataclass(frozen=True)
class Row:
    """One line of an inspector's account."""

    label: str
    text: str
    color: str = "text"  # a color's name in the theme


@dataclass(frozen=True)
class Evidence:
    """The account of one square in a step. Each automaton adds its own facts, and words them in `rows`."""

    x: int
    y: int
    alive: bool
    count: int  # the neighbors that the Life rule counted
    lives: bool  # the Life rule's verdict
    ends_alive: bool

    def rows(self) -> list[Row]:
        return [self.square_row(), Row("Neighbors", f"{self.count} of 8"), self.life_row("Life")]

    def contents(self) -> Iterator[str]:
        """A line for each thing that the square's cell holds."""
        return iter(())

    def square_row(self) -> Row:
        return Row("Square", f"({self.x}, {self.y}) · {'alive' if self.alive else 'empty'}")

    def life_row(self, label: str) -> Row:
        verdict = [["stays empty", "is born"], ["dies", "survives"]][self.alive][self.lives]
        reason = (
            f"{self.count} is {'' if self.lives else 'not '}a {'survival' if self.alive else 'birth'} count"
        )
        return Row(label, f"{verdict}: {reason}", "life" if self.lives else "text")


@dataclass(frozen=True)
class Layer:
    """Squares that a phase singles out, with their name and color."""

    label: str
    color: str
    squares: Plane


@dataclass(frozen=True)
class Phase:
    """The field at the end of one phase, and the squares that the phase singled out; the first layer wins."""

    field: Plane
    layers: tuple[Layer, ...]


def life_layers(before: Plane, after: Plane) -> tuple[Layer, ...]:
    return Layer("Born", "cyan", after - before), Layer("Dies", "coral", before - after)


def list_squares(squares: Iterable[Square]) -> str:
    return " ".join(f"({x}, {y})" for x, y in squares)
