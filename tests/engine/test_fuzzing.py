"""Whatever a file holds, loading gives a working world or a short `BadInput`."""

import random
import re
from pathlib import Path

import pytest

import engine
from engine.opening import Opening
from tests.engine.test_openings import TRIO
from tests.engine.test_patterns import CLEAN
from tests.engine.test_round_trips import gif_of
from tests.worlds import DOT

SAMPLES = {name: text.encode() for name, text in CLEAN.items()} | {
    "placed.rle": b"#CXRLE Pos=-1,2 Gen=7\n#r 23/3\nx = 3, y = 2, rule = B36/S23:P20,10\n3o$bo!",
    "typed.toml": TRIO.encode() + b"[view]\nspeed = 2\ncenter = [1, 2]\n",
    "a.gif": gif_of(Opening("pivot", cells=DOT)),
    **{path.name: path.read_bytes() for path in sorted(Path(__file__).parent.glob("format_1/*.toml"))},
}
PIECES = [
    *b"0 1 -1 7 8 9 255 256 1.5 1e999 nan true [] {} [[1]] '' 1979-05-27".split(),
    *b"NE nw \" ''' # #P #R ! $ : , =".split(),
    *(b"", b" ", b"\n", b"\r", b"\0", b"\xff", b"\x1f", b"9" * 19, b"9" * 5000),
    *(letter.encode() for letter in "²٣ßİ\u00a0\u2028"),
]


def mutated(data, chance):
    words = re.findall(rb"\w+|\W", data)
    for _ in range(chance.choice([1, 1, 2, 4])):
        place = chance.randrange(len(words) + 1)
        new = chance.choice([chance.choice(PIECES), chance.choice(words), chance.randbytes(1)])
        words[place : place + chance.choice([0, 1, 1, 3])] = [new]
    return b"".join(words[: chance.randrange(len(words))] if chance.random() < 0.05 else words)


@pytest.mark.filterwarnings("error", "ignore:.*more than one pattern")
@pytest.mark.parametrize("name", SAMPLES)
def test_mutated_files(load, name):
    chance, outcomes = random.Random(name), set()
    for _ in range(400):
        data = mutated(SAMPLES[name], chance)
        try:
            world = load(data, name)
        except engine.BadInput as error:
            assert name in str(error) and len(str(error).partition(name)[2]) < 300, data
            outcomes.add("refused")
        else:
            world.step(2)
            assert world.population == world.alive.sum(), data
            outcomes.add("loaded")
    assert outcomes == {"refused", "loaded"}
