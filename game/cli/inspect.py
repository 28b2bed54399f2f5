from argparse import Namespace

from engine import BadInput
from game.cli.source import load


def main(options: Namespace) -> None:
    _, world = load(options)
    if world.square(options.x, options.y) != (options.x, options.y):
        last = f"({world.width - 1}, {world.height - 1})"
        raise BadInput(f"{options.source}: ({options.x}, {options.y}) is outside the world, (0, 0) to {last}")
    world.step(options.generations)
    evidence = world.explain(world.forecast(), options.x, options.y)
    print(f"{world.title}, generation {world.generation} to {world.generation + 1}")
    for row in evidence.rows():
        print(f"{row.label}: {row.text}")
    for line in evidence.contents():
        print(line)
