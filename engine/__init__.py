"""Pocket Life, Pivot Life and plain Life, with no screen and no clock.

>>> world = engine.load("pocket-trios")
>>> world.step(100)
>>> world.generation, world.population, world.alive
"""

import warnings
from collections.abc import Callable
from dataclasses import replace
from typing import Any, cast

from engine import cycles, objects
from engine.arguments import as_name, real, sides, whole, wrong
from engine.automata import AUTOMATA
from engine.errors import BadInput, CannotGoOn, blaming, unknown
from engine.formats.sources import Source, as_path, open_source, write_source
from engine.opening import Opening
from engine.piece import Piece
from engine.rule_line import read_rule_line, write_rule_line
from engine.rules import LifeRule
from engine.symmetry import Symmetry
from engine.world import Edges, World

__all__ = [
    "AUTOMATA",
    "BadInput",
    "CannotGoOn",
    "Opening",
    "Piece",
    "Symmetry",
    "World",
    "cycles",
    "hunt",
    "identify",
    "load",
    "objects",
    "read_rule_line",
    "save",
    "write_rule_line",
]


def load(
    source: Source,
    *,
    automaton: str | None = None,
    rule: str | LifeRule | None = None,
    size: int | tuple[int, int] | None = None,
    edges: str | None = None,
    seed: int | None = None,
    soup: float | None = None,
    **settings: Any,
) -> World[Any]:
    """The world of a built-in opening, an apgcode, an opening file, a pattern file or a recorded GIF.

    The keywords override what the source says. Any other is one of the automaton's settings.
    """
    opening = open_source(source)
    if opening.remark:
        warnings.warn(f"{source}: {opening.remark}", stacklevel=2)
    rule = settings.pop("life", None) if rule is None else rule
    with blaming(source):
        opening = opening.overridden(
            None if automaton is None else as_name("automaton", automaton),
            None if rule is None else as_name("rule", str(rule) if isinstance(rule, LifeRule) else rule),
            None if size is None else sides(size),
            None if edges is None else cast(Edges, as_name("edges", edges).lower()),
            None if seed is None else whole("seed", seed),
            None if soup is None else real("soup", soup),
        )
        known = (*opening.rules.__struct_fields__, *(load.__kwdefaults__ or ()))
        for key in settings:
            if key not in known:
                raise unknown("keyword", key, known)
        return replace(opening, settings=opening.settings | settings).world()


def save(world: World[Any], path: Source, title: str = "") -> None:
    """Write this very moment as an opening (`.toml`), or as a pattern that Golly opens too (`.rle`)."""
    if not isinstance(world, World):
        raise wrong("world", "a world from engine.load", world)
    if not isinstance(title, str):
        raise wrong("title", "text", title)
    write_source(Opening.of(world, title), as_path("path", path))


def identify(world: World[Any]) -> objects.Census:
    """The proven objects on a world's field, rarest first. The world is left as it is."""
    if not isinstance(world, World):
        raise wrong("world", "a world from engine.load", world)
    return objects.survey(world).census()


def hunt(
    source: Source | World[Any],
    seconds: float | None = None,
    soups: int | None = None,
    jobs: int = 1,
    *,
    symmetric: bool = True,
    progress: Callable[[objects.Census], object] = lambda _: None,
    **overrides: Any,
) -> objects.Census:
    """The objects in soups under a source's rules, rarest first. The overrides are those of `load`.

    It ends when the seconds or the soups run out (ten seconds if neither is given), or at Ctrl+C.
    More than one job spawns processes, so a script needs its `if __name__ == "__main__":`.
    """
    if isinstance(source, World) and overrides:
        raise BadInput(f"a world brings its own rules and seed; {', '.join(overrides)} cannot be given too")
    world = source if isinstance(source, World) else load(source, **overrides)
    return objects.hunt_rule(
        world.rules,
        None if seconds is None else real("seconds", seconds),
        None if soups is None else whole("soups", soups),
        whole("jobs", jobs),
        world.seed,
        symmetric,
        progress,
    )
