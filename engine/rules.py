"""Rules as data: the Life rule that every automaton has, and how an automaton declares its settings."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Any, Literal, Self, get_type_hints

import msgspec

from engine.arguments import plain
from engine.errors import BadInput
from engine.symmetry import Symmetry
from engine.tables import lowered, read_value

Counts = frozenset[Annotated[int, msgspec.Meta(ge=0, le=8)]]

_NAMED_RULES = {
    name: rule
    for rule, names in {
        "B3/S23": "life conway conways conwayslife conwaylife gameoflife conwaysgameoflife",
        "B36/S23": "highlife",
        "B2/S": "seeds",
        "B3678/S34678": "daynight dayandnight",
        "B3/S012345678": "lifewithoutdeath lwod flakes inkspot",
        "B35678/S5678": "diamoeba",
        "B234/S": "serviettes persianrug",
        "B345/S5": "longlife",
        "B3/S12345": "maze",
        "B3/S1234": "mazectric",
        "B36/S125": "2x2",
        "B34/S34": "34life",
        "B1357/S1357": "replicator",
        "B1357/S02468": "fredkin",
        "B368/S245": "morley move",
        "B4678/S35678": "anneal",
        "B3/S45678": "coral",
        "B1/S1": "gnarl",
        "B357/S1358": "amoeba",
        "B345/S4567": "assimilation",
        "B378/S235678": "coagulations",
        "B3678/S235678": "stains",
        "B45678/S2345": "walledcities",
        "B357/S238": "pseudolife",
        "B37/S23": "drylife",
        "B38/S23": "pedestrianlife",
        "B3/S238": "eightlife",
        "B38/S238": "honeylife",
        "B3/S023": "dotlife",
        "B3/S12": "flock",
        "B2/S0": "livefreeordie",
    }.items()
    for name in names.split()
}
_SPELLINGS = (
    r"b(?P<birth>\d*)[/_]?s(?P<survival>\d*)",
    r"b(?P<birth>\d+)/?(?P<survival>)",
    r"s(?P<survival>\d*)[/_]?b(?P<birth>\d*)",
    r"(?P<survival>\d*)/(?P<birth>\d*)",
)
_OTHER_FAMILIES = (
    (r"[bs]?\d*/[bs]?\d*/[cg]?\d+|g\d+b\d*s\d*", "a Generations rule, with more than two states"),
    (r"[bs\d/]+h", "a rule for a hexagonal grid"),
    (r"[bs\d/]+v", "a rule for four neighbors"),
    (r"[bs\d/_]*\d-?[ceaiknjqrytwz][-bs\d/_ceaiknjqrytwz]*|map.*", "a non-totalistic rule"),
    (r"r\d+,c\d+.*", "a Larger than Life rule"),
)


class LifeRule:
    """A birth set and a survival set, such as `LifeRule("B36/S23")`."""

    __slots__ = ("birth", "survival")

    def __init__(self, text: str) -> None:
        spelling = "".join(text.split())
        spelling = _NAMED_RULES.get(re.sub("[-_&'\u2019]", "", spelling.lower()), spelling).lower()
        match = next(filter(None, (re.fullmatch(form, spelling, re.ASCII) for form in _SPELLINGS)), None)
        if match is None:
            families = (name for form, name in _OTHER_FAMILIES if re.fullmatch(form, spelling[:200]))
            family = next(families, "not a birth and survival rule")
            raise BadInput(f"rule {text[:60]!r} is {family}; only rules like B36/S23 can be run")
        if "9" in spelling:
            raise BadInput(f"rule {text[:60]!r} counts to 9, but a square has eight neighbors")
        self.birth = frozenset(map(int, match["birth"]))
        self.survival = frozenset(map(int, match["survival"]))

    def __setattr__(self, name: str, value: frozenset[int]) -> None:
        if hasattr(self, name):  # worlds share their rules, and have encoded them already
            raise AttributeError(f"a rule's {name} cannot be set; use rules.changed(life=...)")
        object.__setattr__(self, name, value)

    @classmethod
    def of(cls, birth: Iterable[int], survival: Iterable[int]) -> Self:
        return cls(f"B{_digits(birth)}/S{_digits(survival)}")

    @property
    def bits(self) -> int:
        return rule_bits(self.birth, self.survival)

    def __str__(self) -> str:
        return f"B{_digits(self.birth)}/S{_digits(self.survival)}"

    def __repr__(self) -> str:
        return f"LifeRule('{self}')"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, LifeRule) and self.bits == other.bits

    def __hash__(self) -> int:
        return self.bits


def _digits(counts: Iterable[int]) -> str:
    return "".join(map(str, sorted(counts)))


def rule_bits(dead: Iterable[int], living: Iterable[int]) -> int:
    """Two sets of neighbor counts, in the form that `apply_rule` reads."""
    return sum(1 << count for count in dead) | sum(1 << 9 + count for count in living)


@dataclass(frozen=True)
class Setting:
    """The annotation on a field of `Rules`: what an editor needs to know of it."""

    label: str
    kind: Literal["life", "counts", "switch", "number", "choice per count"]
    hint: str = ""
    choices: tuple[Any, ...] = ()
    word: str = ""  # its name in a rule's one line, if shorter than the field's
    letters: str = ""  # there, one for each of the `choices`


LifeSetting = Annotated[LifeRule, Setting("Life rule", "life")]


class Rules(msgspec.Struct, frozen=True, kw_only=True):
    """An automaton's settings. A subclass adds fields, each annotated with a `Setting`."""

    life: LifeSetting = LifeRule("B3/S23")

    def changed(self, /, **settings: Any) -> Self:
        """These rules with some settings replaced, given as an opening file would give them."""
        given = {name: plain(value) for name, value in lowered(settings).items()}
        return read_value(self.as_table() | given, type(self))

    def symmetries(self) -> tuple[Symmetry, ...]:
        """The turns and mirrors that the rules are sure to keep: any pattern's image runs as its run's."""
        return tuple(Symmetry)

    def as_table(self) -> dict[str, Any]:
        table: dict[str, Any] = msgspec.to_builtins(self, enc_hook=str, order="deterministic")
        return table


@lru_cache(8)
def settings_of(rules: Rules) -> dict[str, Setting]:
    hints = get_type_hints(type(rules), include_extras=True)
    return {name: hints[name].__metadata__[-1] for name in rules.__struct_fields__}
