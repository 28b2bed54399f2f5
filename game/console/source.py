"""SOURCE, with the options that override it."""

from argparse import Namespace
from typing import Any

from engine import Opening, World
from engine.errors import blaming
from engine.formats.sources import open_source

OVERRIDES = ("automaton", "rule", "size", "edges", "seed", "soup")


def load(options: Namespace) -> tuple[Opening, World[Any]]:
    opening = open_source(options.source)
    with blaming(options.source):
        opening = opening.overridden(**{name: getattr(options, name) for name in OVERRIDES})
        return opening, opening.world()
