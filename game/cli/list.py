import tomllib
from argparse import Namespace

import assets


def main(_: Namespace) -> None:
    openings = {
        name: tomllib.loads(file.read_text("utf-8")) for name, file in assets.toml_files("openings").items()
    }
    width = max(map(len, openings))
    for name, opening in openings.items():
        print(f"{name:{width}}  {opening['automaton']:6}  {opening['caption']}")
