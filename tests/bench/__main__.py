import importlib
import os
import sys
import tempfile
from pathlib import Path

SECTIONS = ("stepping", "memory", "drawing", "window", "commands", "files", "gifs", "startup", "machines")


def main():
    os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    print("| what | ours | beside it | ratio | goal |\n| --- | --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["POCKET_PIVOT_HOME"] = folder
        for section in sys.argv[1:] or SECTIONS:
            module = importlib.import_module(f"tests.bench.{section}")
            print(f"| **{module.__doc__.splitlines()[0].rstrip('.')}** | | | | |", flush=True)
            for row in module.rows(Path(folder)):
                print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
