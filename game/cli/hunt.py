import sys
import threading
from argparse import Namespace
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile

import numba
from tqdm import tqdm

import engine
from engine.errors import blaming
from engine.formats.sources import write_source
from engine.objects import Census, hunt_rule
from game.cli.census import counted, print_json, print_table
from game.cli.source import load
from game.signals import on_stop
from game.storage.names import write_new

_MOST_JOBS_UNASKED = 8
_VERDICTS = {
    "explodes": "Small soups explode under this rule.",
    "dies": "Small soups die out under this rule.",
}


def main(options: Namespace) -> None:
    _, world = load(options)
    folder = options.output and Path(options.output)
    if folder:
        with blaming(folder):  # before a long hunt, not after it
            folder.mkdir(parents=True, exist_ok=True)
            TemporaryFile(dir=folder).close()
    stop = threading.Event()

    def interrupt(*_: object) -> None:
        """The first ends the search, and a second does not wait for the files."""
        if stop.is_set():
            sys.exit(130)
        stop.set()

    on_stop(interrupt)
    jobs = options.jobs or min(numba.config.NUMBA_NUM_THREADS, _MOST_JOBS_UNASKED)
    with _Progress(options.soups) as progress:
        limits = options.seconds, options.soups, jobs
        census = hunt_rule(world.rules, *limits, world.seed, not options.asymmetric, progress.show, stop)
    rule = engine.write_rule_line(world.rules)
    if folder:  # first, as whoever reads the output may stop early
        _write_finds(census, folder, rule)
    if options.json:
        print_json(census, rule=rule, seed=world.seed)
        return
    print_table(census)
    print(f"{rule}: {counted(len(census), 'different object')} in {counted(census.soups, 'soup')}.")
    if census.dropped:
        print(f"To save memory, {census.dropped} of the dullest finds were dropped.")
    if census.verdict in _VERDICTS:
        print(_VERDICTS[census.verdict])


class _Progress:
    """A line on standard error that counts the finds: live on a terminal, and now and then in a log."""

    def __init__(self, soups: int | None) -> None:
        every = 0.1 if sys.stderr.isatty() else 2
        self._bar = tqdm(
            total=soups, desc="Hunting", unit=" soups", leave=False, mininterval=every, miniters=1
        )

    def __enter__(self) -> "_Progress":
        return self

    def __exit__(self, *_: object) -> None:
        self._bar.close()

    def show(self, census: Census) -> None:
        self._bar.set_postfix_str(
            f"{counted(len(census), 'object')}; the rule {census.verdict}", refresh=False
        )
        self._bar.update(census.soups - self._bar.n)


def _write_finds(census: Census, folder: Path, rule: str) -> None:
    from game.cli.sheet import draw_sheet  # only this needs pygame
    from game.render.stills import save_png

    for found in census:
        write_new(folder, found.code, ".toml", partial(write_source, found.opening()))
    for growth in census.growing:
        write_new(folder, growth.code, ".toml", partial(write_source, growth.opening()))
    sheet = write_new(folder, "sheet", ".png", partial(save_png, draw_sheet(census, rule)))
    print(f"Wrote {counted(len(census) + len(census.growing), 'opening')} and {sheet}", file=sys.stderr)
