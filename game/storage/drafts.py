"""Work in progress, saved as the player goes.

Each piece of work has files of its own, so neither another running copy nor the next world overwrites it.
"""

import secrets
import time
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from engine import BadInput, Opening, World
from engine.errors import blaming
from engine.formats.sources import open_source, write_source
from engine.opening import View
from game.board.start import Start
from game.board.timeline import Checkpoint
from game.storage.home import home

KEPT_DRAFTS, KEPT_DAYS = 30, 30  # a draft goes only when it is beyond both, so one busy hour costs none

_START = ".start.toml"  # beside a draft: where its run began


class Draft(NamedTuple):
    """A moment of a run, with where the run began and how it was being looked at."""

    start: Start
    now: Checkpoint
    view: View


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


def write_draft(path: Path, draft: Draft) -> None:
    with blaming(path.parent):
        path.parent.mkdir(parents=True, exist_ok=True)
    now = opening_of(draft)
    has_run = now.generation > draft.start.opening.generation
    write_source(
        replace(draft.start.as_opening(), title=now.title) if has_run else now, path.with_suffix(_START)
    )
    write_source(now, path)
    for old in list_drafts()[KEPT_DRAFTS:]:
        with suppress(OSError):
            if time.time() - old.stat().st_mtime > KEPT_DAYS * 24 * 3600:
                delete_draft(old)


def opening_of(draft: Draft) -> Opening:
    return Opening.of(draft.now.world(), draft.start.opening.title or "Untitled", "", draft.view)


def delete_draft(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
        path.with_suffix(_START).unlink()


def read_draft(path: Path) -> tuple[Start, World[Any]]:
    start = now = open_source(path)
    with suppress(BadInput):  # without its start, the work itself is still worth having
        start = open_source(path.with_suffix(_START))
    setups = {(each.automaton, each.width, each.height, each.edges, each.seed) for each in (start, now)}
    if len(setups) > 1 or start.generation >= now.generation:
        start = replace(now, title=start.title)  # it has not run, or a crash came between the two writes
    with blaming(path):
        has_run = now.generation > start.generation  # and may have been drawn on meanwhile
        return Start(replace(start, view=now.view), is_drawn_over=has_run), now.world()
