"""The command line that gives a session's present moment."""

import os
import shlex
import subprocess
from pathlib import Path

from game.play.session import Session


def reproduction(session: Session) -> str | None:
    """None where no command can, until the moment is saved."""
    start, world = session.start, session.world
    about = start.about
    edits, generation, saved = session.saved
    if (
        saved
        and edits == session.edits
        and generation <= world.generation
        and session.is_unedited_since(generation)
    ):
        return _command([str(saved)], world.generation - generation)
    if not session.is_unedited_since(about.generation):
        return None
    if start.source:
        source = str(Path(start.source).absolute()) if os.path.isfile(start.source) else start.source
        return _command([source], world.generation - about.generation)
    if start.is_soup and world.rules == world.default_rules.changed(life=str(world.rules.life)):
        options = {
            "automaton": world.automaton,
            "rule": world.rules.life,
            "size": f"{world.width}x{world.height}",
        }
        options |= {"edges": world.edges, "seed": world.seed, "soup": about.soup}
        return _command(
            ["life", *(f"--{name}={value}" for name, value in options.items())],
            world.generation - about.generation,
        )
    return None


def _command(source: list[str], generations: int) -> str:
    words = ["pocket-pivot", "run", *source, "--generations", str(generations)]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
