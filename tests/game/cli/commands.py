"""Running the command line, here or in a process of its own."""

import io
import os
import signal
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple

from game.cli import main

ROOT = Path(__file__).parents[3]


class Said(NamedTuple):
    out: str
    err: str


def cli(*arguments, status=0):
    streams = [io.TextIOWrapper(io.BytesIO(), "utf-8", errors="replace", newline="") for _ in range(2)]
    handlers = {
        number: signal.getsignal(number)
        for number in {signal.SIGINT, signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGINT)}
    }
    try:
        with redirect_stdout(streams[0]), redirect_stderr(streams[1]):
            got = main(list(map(str, arguments)))
    except SystemExit as leaving:
        got = leaving.code
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
    said = Said(*(stream.detach().getvalue().decode() for stream in streams))
    assert got == status, said
    return said


def launch(*arguments, before="", **options):
    """With no display. `before` is Python that runs first."""
    environment = {
        name: value
        for name, value in os.environ.items()
        if name not in ("DISPLAY", "WAYLAND_DISPLAY") and not name.startswith(("SDL_", "PYGAME_"))
    }
    script = f"{before}\nimport sys, game.cli\nsys.exit(game.cli.main())"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    command = [sys.executable, "-c", script, *map(str, arguments)]
    return subprocess.Popen(command, cwd=ROOT, env=environment, **pipes | options)


def finish(process, status=0):
    said = Said(*process.communicate(timeout=240))
    assert process.returncode == status, said
    return said


def pattern(folder, body, rule="B3/S23:T16,16", name="pattern.rle"):
    (folder / name).write_text(f"x = 0, y = 0, rule = {rule}\n{body}\n")
    return folder / name
