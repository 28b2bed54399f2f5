from argparse import Namespace

import engine
from game.cli.census import counted, print_json, print_table
from game.cli.source import load


def main(options: Namespace) -> None:
    _, world = load(options)
    world.step(options.generations)
    census, rule = engine.identify(world), engine.write_rule_line(world.rules)
    if options.json:
        print_json(census, rule=rule, generation=world.generation)
        return
    print_table(census)
    total = counted(sum(found.count for found in census), "object")
    print(f"{rule}, generation {world.generation}: {total} of {counted(len(census), 'kind')}.")
    if census.unexplained:
        untried = ", and there were too many to try them all" * census.gave_up
        print(f"No object was proven for {counted(census.unexplained, 'cell')}{untried}.")
