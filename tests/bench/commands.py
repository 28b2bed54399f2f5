"""The command line from start to exit, and Python, on a Pocket soup: 160² / 1000 × 700 / 4096²."""

import numpy as np

import engine
from engine.cycles import find_cycle
from tests.bench.measure import COMMAND, SIZES, Row, in_turns, run, seconds, settled, soup, spans

COMMANDS = {
    "`run`, 100 generations": "run pocket --generations 100",
    "`run --json`": "run pocket --generations 100 --json",
    "`run -o .toml`": "run pocket --generations 100 -o out.toml",
    "`run -o .rle`": "run pocket --generations 100 -o out.rle",
    "`run -o .png`": "run pocket --generations 100 -o out.png",
    "`inspect`": "inspect pocket 5 5 --generations 100",
    "`record`, 20 generations": "record pocket --generations 20 -o out.gif",
}


def rows(folder):
    for what, words in COMMANDS.items():
        lines = [
            [*COMMAND, *words.replace("out.", f"{folder}/out.").split(), f"--size={w}x{h}"] for w, h in SIZES
        ]
        yield Row(
            what, spans(in_turns(3, *(lambda line=line: seconds(lambda: run(*line)) for line in lines)))
        )

    worlds = [soup("pocket", size, seed=4711).world() for size in SIZES]
    for world in worlds:
        world.step(100)
    files = {id(world): folder / f"{world.width}.toml" for world in worlds}
    calls = {
        "`alive`": lambda world: world.alive,
        "`paint`": lambda world: world.paint(np.ones((9, 9), bool), 40, 40),
        "`copy`": lambda world: world.copy(),
        "`explain` with its `forecast`": lambda world: world.explain(world.forecast(), 5, 5),
        "changing a rule": lambda world: setattr(world, "rules", world.rules.changed(neutral_turns=3)),
        "`reshaped`": lambda world: world.reshaped(world.width - 1, world.height, "bounded"),
        "`engine.save`": lambda world: engine.save(world, files[id(world)]),
        "`engine.load`": lambda world: engine.load(files[id(world)]),
    }
    for what, call in calls.items():
        yield Row(
            what, spans(in_turns(3, *(lambda w=w, call=call: seconds(lambda: call(w)) for w in worlds)))
        )
    cycling = [settled("pocket", size).world() for size in SIZES]
    yield Row(
        "`find_cycle`, settled, searching 100 generations",
        spans(seconds(lambda w=w: find_cycle(w, 100)) for w in cycling),
    )
