"""A proven object, and the words that Life has for one."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, Literal

from engine.automata import kind_of
from engine.bits.region import Region
from engine.formats.rle import write_body
from engine.opening import Opening, View
from engine.piece import Piece
from engine.rules import Rules

Kind = Literal["still", "oscillator", "ship"]
GrowthKind = Literal["gun", "rake", "puffer", "growth"]


@dataclass(frozen=True, eq=False)
class Object:
    """Cells that, alone under these rules, come back to their shape after a least period, moved by dx, dy.

    `piece` is one phase of one specimen, and the move is that specimen's. Every phase and every image that
    counts as the same object has the same `code`.
    """

    rules: Rules
    code: str
    period: int
    dx: int
    dy: int
    piece: Piece
    envelope: Region  # from the piece's corner: holds every phase, for an eye that moves evenly along
    name: str = ""  # the common name, if it has one
    needs: str = ""  # "pivots" or "pockets" if plain Life would run its cells otherwise
    count: int = 1  # how many there are in the census that it comes from

    @property
    def kind(self) -> Kind:
        return "ship" if self.dx or self.dy else "oscillator" if self.period > 1 else "still"

    @property
    def population(self) -> int:
        return self.piece.population

    @property
    def rle(self) -> str:
        return _rle(self.piece)

    @property
    def pace(self) -> Fraction:
        """Squares a generation."""
        return Fraction(max(abs(self.dx), abs(self.dy)), self.period)

    @property
    def speed(self) -> str:
        return speed_in_words(self.period, self.dx, self.dy)

    @property
    def description(self) -> str:
        """Such as "c/4 diagonal ship, period 4"."""
        if self.kind == "still":
            return f"still life of {self.population} cell{'s' * (self.population > 1)}"
        return f"{self.speed} {self.kind}, period {self.period}".lstrip()

    @property
    def dullness(self) -> tuple[bool, bool, int, str]:
        """Sorts what needs pivots or pockets before what does not, then ships and long periods first."""
        return not self.needs, self.kind != "ship", -self.period, self.code

    def opening(self, title: str = "") -> Opening:
        """Alone in the middle of a small torus, at a pace that the eye can follow."""
        side = 2 * self.envelope.longer_side + (24 if self.kind == "ship" else 10)
        speed = min(max(round(5 / self.pace), 6), 40) if self.pace else min(max(self.period // 5, 3), 30)
        x, y = (side // 2 - int(middle) for middle in self.envelope.middle)
        opening = self.piece.opening(kind_of(self.rules)(side, side, "toroidal", self.rules), (x, y))
        needs = f" It exists only because of the {self.needs}." * bool(self.needs)
        return replace(
            opening,
            title=title or self.name[:1].upper() + self.name[1:] or self.code[:40],
            caption=f"{'An' if self.kind == 'oscillator' else 'A'} {self.description}.{needs}",
            view=View(speed=speed),
        )

    def as_table(self) -> dict[str, Any]:
        keys = "code", "kind", "period", "dx", "dy", "population", "count", "rle", "name", "speed", "needs"
        table = {key: getattr(self, key) for key in keys}
        return table | {"specimen": self.piece.text(self.rules)} if self.piece.details else table


@dataclass(frozen=True, eq=False)
class Growth:
    """Cells that were seen to gain `gain` more in every period. That they do so for ever is not proven.

    A gun stays put. A rake moves by dx, dy and sends out ships; a puffer moves and leaves only what stays.
    Other growth has no source that could be told from what it makes.
    """

    rules: Rules
    kind: GrowthKind
    period: int
    dx: int
    dy: int
    gain: int
    piece: Piece
    count: int = 1

    @property
    def code(self) -> str:
        """The same for all that grow alike, whatever their cells."""
        less, more = sorted((abs(self.dx), abs(self.dy)))
        return f"{self.kind}{self.period}_{more}_{less}_{self.gain}"

    @property
    def rle(self) -> str:
        return _rle(self.piece)

    @property
    def speed(self) -> str:
        return speed_in_words(self.period, self.dx, self.dy)

    @property
    def description(self) -> str:
        return f"{self.speed} {self.kind}, period {self.period}, gaining {self.gain} cells in each".lstrip()

    def opening(self, title: str = "") -> Opening:
        """Alone, on the endless plane if the automaton has one."""
        caption = f"As far as it was watched, a {self.description}."
        return replace(self.piece.opening(self.rules), title=title or self.kind.title(), caption=caption)

    def as_table(self) -> dict[str, Any]:
        keys = "code", "kind", "period", "dx", "dy", "gain", "count", "rle", "speed"
        return {key: getattr(self, key) for key in keys}


def _rle(piece: Piece) -> str:
    return "".join(write_body(piece.cells).split())


def speed_in_words(period: int, dx: int, dy: int) -> str:
    """Life's notation, in which c is a square a generation: "2c/5 orthogonal". Empty for what stays put."""
    less, more = sorted((abs(dx), abs(dy)))
    if 0 < less < more:
        return f"({more},{less})c/{period} oblique"
    pace = Fraction(more, period)
    times, over = str(pace.numerator) * (pace.numerator > 1), f"/{pace.denominator}" * (pace.denominator > 1)
    return f"{times}c{over} {'diagonal' if less else 'orthogonal'}" * bool(more)
