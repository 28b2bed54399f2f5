"""From the options of `play` to the mode that the game begins in."""

from argparse import Namespace
from typing import Any

from engine import Opening, World
from engine.errors import blaming
from game.app.app import App
from game.app.splash import Progress
from game.app.warmup import Warmup
from game.board.start import Start
from game.cli.source import OVERRIDES, level_named, load_for_play
from game.modes.challenges.level_select import LevelSelect
from game.modes.compare.mode import open_comparison
from game.modes.invasion.mode import invasion
from game.modes.puzzles.mode import Solving
from game.modes.puzzles.puzzle_file import read_puzzle
from game.modes.sandbox.mode import Sandbox
from game.modes.title.mode import Title
from game.services.notices import Notice
from game.services.services import Services
from game.services.tuning import Tuning
from game.storage import drafts
from game.storage.library import Entry
from game.storage.progress import load_progress
from game.storage.settings import load_settings, load_themes


def start_game(options: Namespace, progress: Progress) -> App:
    warmup = Warmup()
    loaded = load_for_play(options)
    first = {opening.automaton for opening, _ in loaded} or {"pivot"}
    rest = warmup.run(progress, first)
    problems: list[str] = []
    services = Services(load_settings(problems), load_themes(problems))
    if rest:
        for _, world in loaded:
            world.forecast()  # a large one has a kernel of its own
        services.tuning = Tuning(first)
        services.jobs.start(rest, lambda _: services.tuning.done.set())
    remembers_fullscreen = services.settings.fullscreen and not options.window
    services.display.is_fullscreen = options.fullscreen or remembers_fullscreen
    services.display.allows_flashing = bool(options.allow_flashing)
    services.speaker.connect()
    services.progress = load_progress(services.jobs.write, problems)
    if not loaded:
        services.modes.push(Title(services))
        if options.source:
            invasion(services)
    elif options.versus is not None:
        services.gallery.current = options.source.lower()
        left, right = ((Start(opening), world) for opening, world in loaded)
        open_comparison(services, left, right, options.running)
    elif loaded[0][0].puzzle is not None:
        _enter_puzzle(services, loaded[0][0], options)
    else:
        _enter_sandbox(services, *loaded[0], options)
    if problems:
        services.notices.complain(" ".join(problems))
    return App(services)


def _is_overridden(options: Namespace) -> bool:
    return any(getattr(options, name) is not None for name in OVERRIDES)


def _enter_puzzle(services: Services, opening: Opening, options: Namespace) -> None:
    with blaming(options.source):
        level = "" if _is_overridden(options) else level_named(options.source)
        solving = Solving(services, read_puzzle(opening), level)
    for mode in (Title(services), LevelSelect(services), solving):
        services.modes.push(mode)


def _enter_sandbox(services: Services, opening: Opening, world: World[Any], options: Namespace) -> None:
    sandbox = Sandbox(
        services, Start(opening, source="" if _is_overridden(options) else options.source), world
    )
    sandbox.board.playback.clock.running, services.gallery.current = options.running, options.source.lower()
    services.modes.push(sandbox)
    if not services.notices.current and (unfinished := drafts.list_drafts()):
        offers = {"Continue it": ("open_entry", Entry("draft", unfinished[0]))}
        services.notices.show(Notice("Your last drawing was kept.", 10, offers))
