"""Work in progress, saved as the player goes.

Each piece of work has files of its own, so neither another running copy nor the next world overwrites it.
"""

import secrets
import time
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any

from engine import BadInput, Opening, World
from engine.errors import blaming
from engine.formats.sources import open_source, write_source
from engine.opening import View
from game.play.start import Start
from game.play.timeline import Checkpoint
from game.storage.home import home

KEPT_DRAFTS, KEPT_DAYS = 30, 30  # a draft goes only when it is beyond both, so one busy hour costs none

_START = ".start.toml"  # beside a draft: where its run began


def folder() -> Path:
    return home() / "drafts"


def new_draft() -> Path:
    return folder() / f"{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(3)}.toml"


def list_drafts() -> list[Path]:
    """The newest first."""
    stamped = []
    for path in folder().glob("[!.]*.toml"):
        with suppress(OSError):  # another copy may just have pruned it
            stamped.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(stamped, reverse=True) if not path.name.endswith(_START)]


def write_draft(path: Path, start: Start, now: Checkpoint, view: View) -> None:
    with blaming(path.parent):
        path.parent.mkdir(parents=True, exist_ok=True)
    title = start.about.title or "Untitled"
    write_source(replace(start.opening(), title=title), path.with_suffix(_START))
    write_source(Opening.of(now.world(), title, "", view), path)
    for old in list_drafts()[KEPT_DRAFTS:]:
        with suppress(OSError):
            if time.time() - old.stat().st_mtime > KEPT_DAYS * 24 * 3600:
                old.unlink()
                old.with_suffix(_START).unlink()


def read_draft(path: Path) -> tuple[Start, World[Any]]:
    start = now = open_source(path)
    with suppress(BadInput):  # without its start, the work itself is still worth having
        start = open_source(path.with_suffix(_START))
    setups = {(each.automaton, each.width, each.height, each.edges, each.seed) for each in (start, now)}
    if len(setups) > 1 or start.generation >= now.generation:
        start = replace(now, title=start.title)  # it has not run, or a crash came between the two writes
    with blaming(path):
        return Start(replace(start, view=now.view)), now.world()
