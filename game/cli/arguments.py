"""What the command line accepts."""

import argparse
import math
import re
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn, TypeVar

N = TypeVar("N", int, float)

BAD_INPUT = 2
_UNITS = {"": 1, "b": 1, "k": 10**3, "m": 10**6, "g": 10**9, "ki": 2**10, "mi": 2**20, "gi": 2**30}


class _Parser(argparse.ArgumentParser):
    """An argument parser whose errors are one line."""

    def error(self, message: str) -> NoReturn:
        self.exit(BAD_INPUT, f"{self.prog}: {message} (see '{self.prog} --help')\n")


def _number(kind: Callable[[str], N], least: float, most: float = math.inf) -> Callable[[str], N]:
    def read(text: str) -> N:
        with suppress(ValueError):
            if least <= (value := kind(text)) <= most:
                return value
        span = f"from {least} to {most}" if most < math.inf else f"of {least} or more"
        raise argparse.ArgumentTypeError(f"expected a {'whole ' * (kind is int)}number {span}, not {text!r}")

    return read


def _size(text: str) -> tuple[int, int]:
    if match := re.fullmatch(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*", text):
        return int(match[1]), int(match[2])
    raise argparse.ArgumentTypeError(f"expected a size like 160x90, not {text!r}")


def _window_size(text: str) -> tuple[int, int]:
    if not 200 <= min(size := _size(text)) <= max(size) <= 16384:
        raise argparse.ArgumentTypeError(f"a window is 200 to 16384 pixels a side, not {text}")
    return size


def _crop(text: str) -> str | tuple[int, ...]:
    if text.lower() in ("world", "view", "action", "follow"):
        return text.lower()
    if match := re.fullmatch(
        r"(-?\d{1,12}),(-?\d{1,12}),([1-9]\d{0,8})[,x]([1-9]\d{0,8})", text.replace(" ", "")
    ):
        return tuple(map(int, match.groups()))
    raise argparse.ArgumentTypeError(
        f"expected world, view, action, follow or X,Y,WIDTH,HEIGHT, not {text!r}"
    )


def _byte_count(text: str) -> int:
    match = re.fullmatch(r"(\d{1,12}(?:\.\d+)?)\s*([kmg]i?)?b?", text.strip().lower())
    if match and (count := int(float(match[1]) * _UNITS[match[2] or ""])):
        return count
    raise argparse.ArgumentTypeError(f"expected a size like 8MB or 500kB, not {text!r}")


def _square(text: str) -> tuple[int, int]:
    if match := re.fullmatch(r"\s*(-?[0-9]{1,15})\s*,\s*(-?[0-9]{1,15})\s*", text):
        return int(match[1]), int(match[2])
    raise argparse.ArgumentTypeError(f"expected a square like 12,30, not {text!r}")


def _add_source(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "source",
        metavar="SOURCE",
        help="a built-in opening's name, an apgcode, an opening or pattern file, or a recorded GIF",
    )
    group = parser.add_argument_group("instead of what SOURCE says")
    group.add_argument("--automaton", help="pocket, pivot or life")
    group.add_argument(
        "--rule", help="a Life rule such as B36/S23, or a whole one such as pivot/B3/S23/dead=45"
    )
    group.add_argument("--size", type=_size, metavar="WxH", help="the world's size, 8 to 8192 a side")
    group.add_argument("--edges", type=str.lower, choices=("toroidal", "bounded", "open"))
    group.add_argument("--seed", type=_number(int, 0, 2**63 - 1))
    group.add_argument(
        "--soup", type=_number(float, 0, 1), metavar="DENSITY", help="start from a soup, 0 to 1"
    )


def _add_versus(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--versus",
        metavar="OTHER",
        help="show this beside SOURCE, in step: a second source, or a rule such as B36/S23 for the first",
    )


def _add_window(parser: argparse.ArgumentParser, default: object = None, may_flash: bool = True) -> None:
    """A subcommand's defaults are suppressed, or they would undo an option given before its name."""
    parser.add_argument(
        "--window", type=_window_size, metavar="WxH", default=default, help="the window's size"
    )
    parser.add_argument(
        "--display", type=_number(int, 0, 64), metavar="N", default=default, help="the monitor, from 0"
    )
    if may_flash:
        parser.add_argument(
            "--allow-flashing",
            action="store_true",
            default=default,
            help="do not smooth a picture that flashes",
        )


def _add_record(record: argparse.ArgumentParser) -> None:
    add = record.add_argument
    add("-o", "--output", required=True, metavar="OUT", help="a .gif, or with ffmpeg an .mp4")
    add(
        "--generations",
        type=_number(int, 1, 10**9),
        metavar="N",
        help="how many, the first being the start (default: 10 seconds' worth);"
        " with --loop, how far to search (default 5000)",
    )
    add(
        "--speed", type=_number(float, 0.1, 10**6), metavar="PER_SECOND", help="default: the opening's, or 12"
    )
    add(
        "--scale",
        type=_number(int, 1, 256),
        metavar="K",
        help="pixels a cell (default: about 640 pixels in all)",
    )
    add("--style", type=str.lower, choices=("clean", "arcade", "plain"), default="clean")
    add(
        "--overlay",
        type=str.lower,
        action="append",
        default=[],
        metavar="NAME",
        help="pivot: claims, resting, blocks, actions; pocket: headings, intake, releases, timers;"
        " may be repeated",
    )
    add("--loop", action="store_true", help="skip to the cycle and record exactly one")
    add(
        "--crop",
        type=_crop,
        default="world",
        metavar="WHAT",
        help="world (default), view (the opening's camera), action, follow, or X,Y,WIDTH,HEIGHT",
    )
    add("--follow", type=_square, metavar="X,Y", help="follow the object on this square")
    add("--slow-motion", action="store_true", help="a phase at a time; --speed then counts phases")
    add(
        "--title", nargs="?", const=True, metavar="TEXT", help="show a title: this text, or the opening's own"
    )
    add("--own-colors", action="store_true", help="with --versus: do not light up the differences")
    add("--counter", action="store_true", help="show the generation")
    add("--show-rule", action="store_true", help="show the rule's one-line text")
    add("--legend", action="store_true", help="show what the colors mean")
    add(
        "--theme",
        type=str.lower,
        default="neon",
        help="neon (default), color-safe, daylight, or one of your own",
    )
    add("--max-size", type=_byte_count, metavar="SIZE", help="fit an upload limit such as 8MB")
    add(
        "--allow-flashing",
        action="store_true",
        default=argparse.SUPPRESS,
        help="do not slow a recording that flashes",
    )


def _add_hunt(hunt: argparse.ArgumentParser) -> None:
    add = hunt.add_argument
    add("--seconds", type=_number(float, 0.001), metavar="S", help="how long (default: 10, unless --soups)")
    add(
        "--soups", type=_number(int, 1), metavar="N", help="how many; a seed then always gives the same finds"
    )
    add(
        "--jobs",
        type=_number(int, 1, 61),
        metavar="N",
        help="processes (default: one for each core, up to 8)",
    )
    add("--asymmetric", action="store_true", help="leave out the symmetric soups")
    add("--json", action="store_true", help="print the finds as JSON")
    add("-o", "--output", metavar="FOLDER", help="write an opening for each find, and a sheet of pictures")


def make_parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="pocket-pivot",
        description="Two relatives of Conway's Life. With no command, shows the title screen.",
    )
    parser.add_argument("--fullscreen", action="store_true", help="fill the screen")
    _add_window(parser)
    parser.set_defaults(source=None, versus=None, running=True, stats=False)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, purpose: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=purpose, description=purpose[0].upper() + purpose[1:] + ".")

    play = command("play", "go straight into a world")
    _add_source(play)
    _add_versus(play)
    play.add_argument("--fullscreen", action="store_true", default=argparse.SUPPRESS, help="fill the screen")
    _add_window(play, argparse.SUPPRESS)
    play.add_argument("--running", action="store_true", help="start running instead of paused")
    play.add_argument("--stats", action="store_true", help="print frame times as JSON at exit")

    exhibit = command("exhibit", "run an unattended show; Ctrl+Alt+Shift+Q ends it")
    exhibit.add_argument(
        "playlist", nargs="?", metavar="PLAYLIST", help="a playlist file (default: the built-in show)"
    )
    exhibit.add_argument("--check", action="store_true", help="only report what is wrong with the playlist")
    exhibit.add_argument("--export", metavar="FOLDER", help="write the built-in show there, to edit")
    _add_window(exhibit, argparse.SUPPRESS, may_flash=False)

    record = command("record", "record a GIF")
    _add_source(record)
    _add_versus(record)
    _add_record(record)

    run = command("run", "step a world and print or save the result")
    _add_source(run)
    run.add_argument(
        "--generations", type=_number(int, 0), default=0, metavar="N", help="how many more to step"
    )
    run.add_argument("--json", action="store_true", help="print the visible cells")
    run.add_argument("-o", "--output", metavar="OUT", help="save as .toml, .rle or .png")

    inspect = command("inspect", "explain what the next step does to one square")
    _add_source(inspect)
    inspect.add_argument("x", type=int, metavar="X")
    inspect.add_argument("y", type=int, metavar="Y")
    inspect.add_argument(
        "--generations", type=_number(int, 0), default=0, metavar="N", help="step this many first"
    )

    identify = command("identify", "name the objects on the field, rarest first")
    _add_source(identify)
    identify.add_argument(
        "--generations", type=_number(int, 0), default=0, metavar="N", help="step this many first"
    )
    identify.add_argument("--json", action="store_true", help="print them as JSON")

    hunt = command("hunt", "search soups for objects under the source's rules; Ctrl+C keeps what was found")
    _add_source(hunt)
    _add_hunt(hunt)

    solve = command("solve", "check a puzzle, and find its shortest solution")
    _add_source(solve)
    solve.add_argument(
        "--tries", type=_number(int, 1), default=100_000, metavar="N", help="give up after this many"
    )

    listing = command("list", "name the built-in openings")
    listing.add_argument("--challenges", action="store_true", help="name the puzzles instead")
    return parser
