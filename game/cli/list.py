import tomllib
from argparse import Namespace

import assets


def main(options: Namespace) -> None:
    files = assets.toml_files("puzzles" if options.challenges else "openings")
    openings = {name: tomllib.loads(file.read_text("utf-8")) for name, file in files.items()}
    width = max(map(len, openings))
    for name, opening in openings.items():
        about = opening["puzzle"]["goal"] if options.challenges else opening["caption"]
        print(f"{name:{width}}  {opening['automaton']:6}  {about}")
    if options.challenges:
        print(f"{'invasion':{width}}  pivot   Ships fly at your base. Draw to stop them!")
