"""The command line that gives a run's present moment."""

import os
import re
import shlex

import assets
from game.board.editing import UndoablePlayback
from game.storage.home import saved_as


def reproduction(playback: UndoablePlayback) -> str | None:
    """None where no command can, until the moment is saved."""
    start, world = playback.start, playback.world
    opening, saved = start.opening, playback.saved
    if (
        saved
        and saved.edits == playback.edits
        and saved.generation <= world.generation
        and playback.is_unedited_since(saved.generation)
        and os.path.isfile(saved.path)
    ):
        return _command([str(saved.path.absolute())], world.generation - saved.generation)
    if not playback.is_unedited_since(opening.generation):
        return None
    if start.source.lower() in assets.toml_files("openings") and not saved_as(start.source):
        return _command([start.source], world.generation - opening.generation)
    if os.path.isfile(start.source):
        return _command([os.path.abspath(start.source)], world.generation - opening.generation)
    is_fresh_soup = start.is_soup and start.symmetry == "off" and not (opening.generation or opening.state)
    has_usual_rules = world.rules == world.default_rules.changed(life=str(world.rules.life))
    if is_fresh_soup and has_usual_rules and not saved_as("life"):
        options = {
            "automaton": world.automaton,
            "rule": world.rules.life,
            "size": f"{world.width}x{world.height}",
        }
        options |= {"edges": world.edges, "seed": world.seed, "soup": opening.soup}
        return _command(
            ["life", *(f"--{name}={value}" for name, value in options.items())],
            world.generation - opening.generation,
        )
    return None


def _command(source: list[str], generations: int) -> str:
    words = ["pocket-pivot", "run", *source, "--generations", str(generations)]
    return " ".join(map(quoted_for_windows if os.name == "nt" else shlex.quote, words))


def quoted_for_windows(word: str) -> str:
    """One word for both cmd and PowerShell. Where no quoting serves both, PowerShell's wins."""
    if re.fullmatch(r"[\w\\/:.=-]+", word):
        return word
    if re.search(r"[$`%“”„]", word):
        return "'" + re.sub("(['‘’‚‛])", r"\1\1", word) + "'"
    return f'"{word}"'
