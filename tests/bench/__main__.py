import compileall
import importlib
import multiprocessing
import os
import sys
import tempfile
from pathlib import Path

SECTIONS = (
    "stepping",
    "earlier",
    "full_screen",
    "memory",
    "drawing",
    "window",
    "comparing",
    "commands",
    "files",
    "pieces",
    "hunting",
    "spotting",
    "gifs",
    "startup",
    "machines",
)


def print_section(section):
    with tempfile.TemporaryDirectory() as folder:
        os.environ["POCKET_PIVOT_HOME"] = folder
        module = importlib.import_module(f"tests.bench.{section}")
        print(f"| **{module.__doc__.splitlines()[0].rstrip('.')}** | | | | |", flush=True)
        for row in module.rows(Path(folder)):
            print(f"| {' | '.join(row)} |", flush=True)


def main():
    os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    for package in ("engine", "game"):  # as installing does
        compileall.compile_dir(Path(__file__).parents[2] / package, quiet=1)
    print("| what | ours | beside it | ratio | goal |\n| --- | --- | --- | --- | --- |", flush=True)
    for section in sys.argv[1:] or SECTIONS:  # each in a process of its own, with a heap of its own
        process = multiprocessing.get_context("fork").Process(target=print_section, args=(section,))
        process.start()
        process.join()
        if process.exitcode:
            sys.exit(process.exitcode)


if __name__ == "__main__":
    main()
