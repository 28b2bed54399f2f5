"""SOURCE, with the options that override it."""

import os
from argparse import Namespace
from typing import Any

import assets
from engine import Opening, World
from engine.errors import blaming
from engine.formats.sources import open_source
from game.storage.home import saved_folder

OVERRIDES = ("automaton", "rule", "size", "edges", "seed", "soup")


def load(options: Namespace) -> tuple[Opening, World[Any]]:
    saved = saved_folder() / f"{options.source}.toml"
    is_taken = options.source.lower() in assets.toml_files("openings") or os.path.exists(options.source)
    if not is_taken and saved.stem == options.source and os.path.isfile(saved):
        options.source = str(saved)  # an opening saved in the game, by its name
    opening = open_source(options.source)
    with blaming(options.source):
        opening = opening.overridden(**{name: getattr(options, name) for name in OVERRIDES})
        return opening, opening.world()
