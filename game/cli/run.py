import sys
from argparse import Namespace
from itertools import islice
from pathlib import Path
from typing import Any

import msgspec

from engine import BadInput, Opening, World
from engine.errors import Outgrown
from engine.formats.sources import write_source
from game.cli.source import load

_PICTURE_SIDE = 640  # pixels at least, where cells can be made larger


def main(options: Namespace) -> None:
    output = options.output and Path(options.output)
    if output and output.suffix.lower() not in (".toml", ".rle", ".png"):
        raise BadInput(f"{output}: the name should end in .toml, .rle or .png")
    if output and not output.parent.is_dir():
        raise BadInput(f"{output}: there is no such folder")  # before a long run, not after it
    opening, world = load(options)
    try:
        world.step(options.generations)
    except Outgrown:
        _report(opening, world, options)  # the run so far is not lost
        raise
    _report(opening, world, options)


def _report(opening: Opening, world: World[Any], options: Namespace) -> None:
    output = options.output and Path(options.output)
    if output and output.suffix.lower() == ".png":
        _save_picture(world, output)
    elif output:
        moment = (
            Opening.of(world, opening.title, opening.caption, opening.view)
            if options.generations
            else opening
        )
        write_source(moment, output)
    if options.json:
        _print_json(world)
    else:
        shape = "open" if world.edges == "open" else f"{world.width} × {world.height}, {world.edges}"
        print(
            f"{world.title}, {world.rules.life}, {shape}:"
            f" generation {world.generation}, population {world.population}"
        )


def _print_json(world: World[Any]) -> None:
    cells, separator = world.cell_records(), "\n  "
    sys.stdout.write(f'{{"generation": {world.generation}, "population": {world.population}, "cells": [')
    while some := list(islice(cells, 4096)):
        lines = (msgspec.json.format(msgspec.json.encode(cell), indent=0) for cell in some)
        sys.stdout.write(separator + b",\n  ".join(lines).decode())
        separator = ",\n  "
    print("]}")


def _save_picture(world: World[Any], path: Path) -> None:
    from game.render import stills  # only this needs pygame
    from game.render.snapshot import Moment, Snapshot
    from game.render.theme import built_in_themes, flat_look

    lens = stills.whole_world(world, max(1, _PICTURE_SIDE // world.region.longer_side))
    stills.save_png(
        stills.photograph(Snapshot(Moment(world)), flat_look(built_in_themes()["neon"]), lens), path
    )
