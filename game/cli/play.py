from __future__ import annotations

import json
import sys
from argparse import Namespace
from contextlib import suppress
from typing import TYPE_CHECKING

from game.app.splash import Progress, behind_splash, leave_now
from game.app.stats import Stats
from game.app.window import NoWindow, Window

if TYPE_CHECKING:
    from game.app.app import App
    from game.services.notices import Notice


def main(options: Namespace) -> None:
    """Everything slow to import is imported behind the splash."""
    try:
        window = Window(options.window, options.display or 0, options.fullscreen)
    except NoWindow as error:
        from engine import BadInput
        from game.cli.source import load_for_play

        load_for_play(options)  # what is wrong with a file is the more useful thing to hear
        raise BadInput(str(error)) from None
    app, stats = behind_splash(window, lambda progress: _prepare(options, progress)), Stats()
    parting = _play(window, app, stats) if app else []
    for notice in parting:
        _say(notice.text)
    if options.stats:
        boards = (mode.board for mode in app.services.modes if mode.board) if app else ()
        print(json.dumps(stats.summary(sum(board.playback.generations_played for board in boards))))
    if not app:
        leave_now()
    if any(notice.is_error for notice in parting):
        raise SystemExit(1)


def _play(window: Window, app: App, stats: Stats) -> list[Notice]:
    from game.app import loop

    try:
        loop.run(window, app, stats.add)
    finally:
        window.close()
        if app.services.recordings.is_busy or app.services.recordings.is_live:
            _say("finishing a recording…")
        parting = app.close()
    return parting


def _say(message: str) -> None:
    with suppress(OSError):  # the terminal may be gone
        print(f"pocket-pivot: {message}", file=sys.stderr)


def _prepare(options: Namespace, progress: Progress) -> App:
    from game.cli.first_screen import start_game

    return start_game(options, progress)
