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
        from game.cli.source import load, load_rival, means_invasion

        if options.source and not means_invasion(options.source):
            first, _ = load(options)  # what is wrong with a file is the more useful thing to hear
            if options.versus is not None:
                load_rival(options, first)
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
    from engine.errors import blaming
    from game.app.app import App
    from game.app.warmup import warm_up
    from game.board.start import Start
    from game.cli.source import OVERRIDES, level_named, load, load_rival, means_invasion
    from game.modes.compare.mode import open_comparison
    from game.modes.invasion.mode import invasion
    from game.modes.puzzles.level_select import LevelSelect
    from game.modes.puzzles.mode import Solving
    from game.modes.puzzles.puzzle_file import read_puzzle
    from game.modes.sandbox.mode import Sandbox
    from game.modes.title.mode import Title
    from game.services.notices import Notice
    from game.services.services import Services
    from game.storage import drafts
    from game.storage.library import Entry
    from game.storage.progress import load_progress
    from game.storage.settings import load_settings, load_themes

    is_of_two = options.versus is not None
    loaded = load(options) if is_of_two or (options.source and not means_invasion(options.source)) else None
    rival = load_rival(options, loaded[0]) if loaded and is_of_two else None
    warm_up(progress)
    problems: list[str] = []
    services = Services(load_settings(problems), load_themes(problems))
    services.display.is_fullscreen = options.fullscreen or (
        services.settings.fullscreen and not options.window
    )
    services.display.allows_flashing = bool(options.allow_flashing)
    services.speaker.connect()
    services.progress = load_progress(services.jobs.write, problems)
    is_overridden = any(getattr(options, name, None) is not None for name in OVERRIDES)
    if not loaded:
        services.modes.push(Title(services))
        if options.source:
            invasion(services)
    elif rival:
        services.gallery.current = options.source.lower()
        open_comparison(services, (Start(loaded[0]), loaded[1]), (Start(rival[0]), rival[1]), options.running)
    elif loaded[0].puzzle is not None:
        with blaming(options.source):
            solving = Solving(
                services, read_puzzle(loaded[0]), "" if is_overridden else level_named(options.source)
            )
        for mode in (Title(services), LevelSelect(services), solving):
            services.modes.push(mode)
    else:
        sandbox = Sandbox(
            services, Start(loaded[0], source="" if is_overridden else options.source), loaded[1]
        )
        sandbox.board.playback.clock.running, services.gallery.current = (
            options.running,
            options.source.lower(),
        )
        services.modes.push(sandbox)
        if not services.notices.current and (unfinished := drafts.list_drafts()):
            offers = {"Continue it": ("open_entry", Entry("draft", unfinished[0]))}
            services.notices.show(Notice("Your last drawing was kept.", 10, offers))
    if problems:
        services.notices.complain(" ".join(problems))
    return App(services)
