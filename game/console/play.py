from __future__ import annotations

import json
import sys
from argparse import Namespace
from contextlib import suppress
from typing import TYPE_CHECKING

from game.splash import Progress, behind_splash, leave_now
from game.stats import Stats
from game.window import NoWindow, Window

if TYPE_CHECKING:
    from game.cabinet import Cabinet


def main(options: Namespace) -> None:
    """Everything slow to import is imported behind the splash."""
    try:
        window = Window(options.window, options.display or 0, options.fullscreen)
    except NoWindow as error:
        from engine import BadInput
        from game.console.source import load

        if options.source:
            load(options)  # what is wrong with the file is the more useful thing to hear
        raise BadInput(str(error)) from None
    cabinet, stats = behind_splash(window, lambda progress: _prepare(options, progress)), Stats()
    if cabinet:
        from game import loop

        try:
            loop.run(window, cabinet, stats.add)
        finally:
            window.close()
            if cabinet.game.studio.is_busy or cabinet.game.studio.is_live:
                _say("finishing a recording…")
            farewell = cabinet.close()
        for message in farewell.messages:
            _say(message)
    if options.stats:
        print(json.dumps(stats.summary(cabinet.game.session.generations_played if cabinet else 0)))
    if not cabinet:
        leave_now()
    elif farewell.has_failed:
        raise SystemExit(1)


def _say(message: str) -> None:
    with suppress(OSError):  # the terminal may be gone
        print(f"pocket-pivot: {message}", file=sys.stderr)


def _prepare(options: Namespace, progress: Progress) -> Cabinet:
    from game.cabinet import Cabinet
    from game.console.source import OVERRIDES, load
    from game.game import Game
    from game.play.start import Start
    from game.storage import drafts
    from game.storage.library import Entry
    from game.storage.settings import load_settings, load_themes
    from game.ui.dialogs.title import Title
    from game.warmup import warm_up

    if options.source:
        opening, world = load(options)
        is_overridden = any(getattr(options, name) is not None for name in OVERRIDES)
        start = Start(opening, source="" if is_overridden else options.source)
    else:
        start, world = Entry("built-in", "pivot").load()
    warm_up(progress)
    problems: list[str] = []
    game = Game(start, world, load_settings(problems), load_themes(problems))
    game.is_fullscreen, game.allows_flashing = options.fullscreen, bool(options.allow_flashing)
    game.session.clock.running, game.gallery.current = options.running, (options.source or "").lower()
    game.speaker.connect()
    if not options.source:
        game.show(Title(game))
    elif not game.notice and (unfinished := drafts.list_drafts()):
        game.notify(
            "Your last drawing was kept.",
            seconds=10,
            offers={"Continue it": ("open_entry", Entry("draft", unfinished[0]))},
        )
    if problems:
        game.notify(" ".join(problems), is_error=True)
    return Cabinet(game)
