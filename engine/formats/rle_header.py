"""What an RLE says about its cells: the header, and the comments that mean something."""

import re
from typing import NamedTuple

from engine.errors import BadInput, blaming, unknown
from engine.formats.pattern import Line, check_extent, first_line, lines_starting, one_line
from engine.world import MAX_GENERATION

HEADER = re.compile(rb"(?i)x\s*=")
_SIZES = re.compile(rb"(?i)x\s*=\s*(\d{1,18})[\s,]*y\s*=\s*(\d{1,18})(?![\dbo$])(?:[\s,]*(?=rule\s*=))?")
_KEY = re.compile(r"[\s,;]*\b([a-zA-Z]\w*)\s*=\s*")
# The start of a body that shares the header's line. A rule's name may hold spaces, but no word like these.
_RUNS = re.compile(rb"(?<![=\s])[ \t,]++(?=[\dbo.A-X]*+[$!]|(?:\d*+[bo])++\d*+(?!\S))")


class RleHeader(NamedTuple):
    """What the line above an RLE's runs says."""

    size: tuple[int, int] | None  # none if there is no header
    rule: tuple[Line, str] | None
    body: int  # where the runs start


def read_header(data: bytes, start: int) -> RleHeader:
    first = first_line(data, start)
    if not HEADER.match(first.head):
        return RleHeader(None, None, first.start)
    with blaming(first):
        misspelled = BadInput("the header should read like 'x = 3, y = 1, rule = B3/S23'")
        if not (sizes := _SIZES.match(data, first.start)):
            raise misspelled
        check_extent(int(sizes[1]), int(sizes[2]))
        rest = Line(data, sizes.end()).head
        end = runs.start() if (runs := _RUNS.search(rest)) else len(rest)
        stray, *pairs = _KEY.split(rest[:end].partition(b"#")[0].decode(errors="replace").rstrip(" \t,;*"))
        if stray:
            raise misspelled
        values = dict(zip(map(str.lower, pairs[::2]), pairs[1::2], strict=True))
        for key, value in values.items():
            if "rule" not in values and (key.startswith("ru") or re.match(r"(?i)[bs\d]+/", value)):
                raise unknown("key", key, ["rule"])
    rule = (first, values["rule"]) if values.get("rule") else None
    return RleHeader((int(sizes[1]), int(sizes[2])), rule, first_line(data, sizes.end() + end).start)


def rule_comment(data: bytes, start: int, stop: int) -> tuple[Line, str] | None:
    """A `#r` line. With a capital it may give a position instead."""
    lines = lines_starting(rb"#r[ \t]|#R[ \t]++[^\s/]*+/", data, start, stop)
    return next(((line, line.text[2:]) for line in lines), None)


def read_title(data: bytes, start: int, stop: int) -> str:
    titles = (one_line(line.text[2:]) for line in lines_starting(rb"#N[ \t]", data, start, stop))
    return next(filter(None, titles), "")


def read_extension(data: bytes, start: int, stop: int) -> tuple[tuple[int, int] | None, int]:
    """The position and the generation, from Golly's `#CXRLE` lines."""
    position, generation = None, 0
    for line in lines_starting(rb"#(?i:cxrle)", data, start, stop):
        if place := re.search(r"(?ai)pos\s*=\s*(-?\d+)\s*,\s*(-?\d+)", line.text):
            position = int(place[1]), int(place[2])
        if count := re.search(r"(?ai)gen\s*=\s*(\d[\d,]*)", line.text):
            generation = int(count[1].replace(",", ""))
        if generation > MAX_GENERATION:
            raise BadInput(f"{line}: the generation is over the limit of {MAX_GENERATION}")
    return position, generation
