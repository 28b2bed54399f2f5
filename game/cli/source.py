"""SOURCE, with the options that override it."""

import os
import re
import sys
from argparse import Namespace
from typing import Any

import assets
from engine import AUTOMATA, Opening, World
from engine.errors import blaming
from engine.formats.opening_file import read_opening
from engine.formats.sources import open_source
from game.storage.home import saved_as

OVERRIDES = ("automaton", "rule", "size", "edges", "seed", "soup")


def level_named(source: str) -> str:
    """The built-in puzzle that a source means, if any. A file of that name comes first."""
    return source.lower() * (source.lower() in assets.toml_files("puzzles") and not os.path.isfile(source))


def means_invasion(source: str) -> bool:
    """A file or a saved opening of that name comes first."""
    return source.lower() == "invasion" and not (os.path.isfile(source) or saved_as(source))


def load(options: Namespace) -> tuple[Opening, World[Any]]:
    if not os.path.isfile(options.source) and (saved := saved_as(options.source)):
        if options.source.lower() in assets.toml_files("openings"):
            print(f"pocket-pivot: opening your own {saved}, not the built-in opening", file=sys.stderr)
        options.source = str(saved)
    level = level_named(options.source)
    opening = (
        read_opening(assets.toml_files("puzzles")[level].read_bytes())
        if level
        else open_source(options.source)
    )
    if opening.remark:
        print(f"pocket-pivot: {options.source}: {opening.remark}", file=sys.stderr)
    with blaming(options.source):
        opening = opening.overridden(**{name: getattr(options, name) for name in OVERRIDES})
        return opening, opening.world()


def load_for_play(options: Namespace) -> list[tuple[Opening, World[Any]]]:
    """The worlds that `play` begins with: none, one, or two side by side."""
    if options.versus is not None:
        return [first := load(options), load_rival(options, first[0])]
    return [load(options)] if options.source and not means_invasion(options.source) else []


def load_rival(options: Namespace, first: Opening) -> tuple[Opening, World[Any]]:
    """What `--versus` names: another source under the same overrides, or a rule for the first one."""
    is_rule = re.match(rf"(?i)\s*(b\d*|s\d*|\d+|{'|'.join(AUTOMATA)})/[^.]*$", options.versus)
    if not is_rule or os.path.isfile(options.versus):
        return load(Namespace(**vars(options) | {"source": options.versus}))
    with blaming("--versus"):
        opening = first.overridden(rule=options.versus)
        return opening, opening.world()
