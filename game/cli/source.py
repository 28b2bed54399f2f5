"""SOURCE, with the options that override it."""

import os
import sys
from argparse import Namespace
from typing import Any

import assets
from engine import Opening, World
from engine.errors import blaming
from engine.formats.sources import open_source
from game.storage.home import saved_as

OVERRIDES = ("automaton", "rule", "size", "edges", "seed", "soup")


def load(options: Namespace) -> tuple[Opening, World[Any]]:
    if not os.path.isfile(options.source) and (saved := saved_as(options.source)):
        if options.source.lower() in assets.toml_files("openings"):
            print(f"pocket-pivot: opening your own {saved}, not the built-in opening", file=sys.stderr)
        options.source = str(saved)
    opening = open_source(options.source)
    if opening.remark:
        print(f"pocket-pivot: {options.source}: {opening.remark}", file=sys.stderr)
    with blaming(options.source):
        opening = opening.overridden(**{name: getattr(options, name) for name in OVERRIDES})
        return opening, opening.world()
