"""Finding the pattern in a text.

A text that is a pattern from its first line on is read as it stands. Any other is made plain, and the pattern
runs from the first thing that can only be the start of one to the first line of prose.
"""

import re
from dataclasses import replace

from engine.errors import BadInput, TooLarge
from engine.formats.pattern import WORD, Line, Pattern, check_size_in, first_line, has_words
from engine.formats.plain_text import plain_text
from engine.formats.rle import read_rle
from engine.formats.rle_header import HEADER
from engine.formats.spelled_out import ROW, read_life_105, read_life_106, read_plaintext

SEARCHED = 2**20  # bytes, within which a pattern must start
_NEARBY = 300  # bytes

_STARTS = re.compile(
    rb"""(?mx)
    # a header, which a remark such as "at x = 3, y = 4 there is a block" is not
    \b[xX] [ \t]*+=[ \t]*+ \d++ [ \t,]*+ [yY] [ \t]*+=[ \t]*+ \d++
        (?= [\s,]*+ (?: \w++[ \t]*+= | \#[A-Za-z] | [\w.]*+\$ | [\dbo.A-X][\s\dbo.A-X]*+(?:[$!]|\Z) ) )
    | (?i: \#life[ \t]++1\.0[56] ) | ^[ \t]*+ \#P [ \t]++ -?\d++ [ \t]++ -?\d++ (?= \s++ [.*] )
    | (?P<drawing> (?: ^%b (?:\n|\Z) )++ )
    # runs with no header
    | (?<![^\s"'(:=`]) (?= [\dbo]*+\$ | [bo]*+\d[\dbo]*+! | [\dbo]{12} ) [\d$]*+[bo][\dbo$]*+ (?![^\s!"')`])
    """
    % ROW
)
_DRAWN = re.compile(rb"[Oo*#X]\.|\.[Oo*#X]|[OX]\s*[OX]")  # and not a line of stars, or dots for a pause
_COMMENT = re.compile(rb"[ \t]*+[#!]")
_ODD_LINE = re.compile(rb"(?m)^(?![ \t]*+[#!])(?:[\dbo$.O* \t+-]*+.+|[ \t]*+--.*)")
_PIECE = re.compile(rb"(?i:rule)\s*=|[\w.]++\$|[\dbo]*\d[bo]|[.O*]*(?:\.O|O\.|OO|\.\*|\*\.)|-?\d++\s++-?\d")
_PAIR = re.compile(rb"(?m)^[ \t]*+-?\d++[ \t]++-?\d++[ \t]*+$")
# What would be lost, if it stood just above the start that was found.
_BROKEN_RUNS = re.compile(rb"(?m)^[ \t]*+[xX][ \t]*+=.*+\s*+\Z|^(?![ \t]*+#).*?[bo]\d*+\$")
_BROKEN_ROW = re.compile(
    rb"(?m)(?:^[^A-Za-z\n]*[OX][^A-NP-WYZa-z\n]*+\n|(?<!\S)[.O*]*(?:\.[O*]|[O*]\.|OO)[.O*]*+[^\sA-Z]?\s*+)\Z"
)
_OTHER_RULE = re.compile(rb"(?i)\b(?!b3/s23\b)b\d{0,9}/s\d{0,9}\b|#r [bs\d]*+/[bs\d]*+")
_LIFE = re.compile(rb"(?i)\s*+#life\s+1\.0([56])")
_LIFE_AGAIN, _NAME_AGAIN = re.compile(rb"#(?i:life 1\.0)"), re.compile(rb"!(?i:name:)")
_EMPTY_RLE = re.compile(rb"!\s*")


def find_pattern(data: bytes, suffix: str = "") -> Pattern:
    """The first pattern, with a remark if another follows."""
    try:
        pattern = _read(data, suffix)
    except TooLarge:
        raise
    except BadInput as refusal:
        data, pattern = _search(data, refusal)
    rest = plain_text(data[pattern.end : pattern.end + SEARCHED])
    if _start(rest) is None and not (_PAIR.search(rest) and _LIFE.match(data)):
        return pattern
    return replace(pattern, remark="more than one pattern was found, and only the first was read")


def _read(data: bytes, suffix: str = "") -> Pattern:
    """The content says which format it is; the ending decides only where two formats look alike."""
    if version := _LIFE.match(data):
        return (read_life_105 if version[1] == b"5" else read_life_106)(_up_to_another(data, _LIFE_AGAIN))
    line = first_line(data)
    first, second = [*data[line.start : line.start + 2**15].split(None, 2), b"", b""][:2]
    if HEADER.match(line.head) or (suffix == ".rle" and _EMPTY_RLE.fullmatch(data, line.start)):
        return read_rle(data)
    if re.fullmatch(rb"[.*]+", first) and b"#" in data and re.search(rb"#P[ \t]+-?\d", data):
        return read_life_105(data)
    is_drawn = re.fullmatch(rb"!.*|o*[.*OX][.*OoX#]* .*|o+ [.o]+", first + b" " + second)
    if suffix == ".cells" or is_drawn or not first:
        return read_plaintext(_up_to_another(data, _NAME_AGAIN))
    return read_rle(data)


def _up_to_another(data: bytes, title: re.Pattern[bytes]) -> bytes:
    """These formats have no end mark, so only a title below some cells shows that another pattern begins."""
    cells = re.search(rb"(?m)^[ \t]*+[^#!\s]", data)
    again = cells and title.search(data, cells.end())
    return data[: again.start()] if again else data


def _search(data: bytes, refusal: BadInput) -> tuple[bytes, Pattern]:
    """The plain text and its pattern. `refusal`, of the text as it stands, holds if this finds no better."""
    text = plain_text(data[:SEARCHED])
    if _start(text) is None and not first_line(text).text:
        text = re.sub(rb"(?m)^[ \t]*+#(?![rR] )", b"", text)  # commented out, or run into one line
    if (start := _start(text)) is None:
        raise refusal
    above = text[: _above_comments(text, start)]
    nearby, is_drawing = above[-_NEARBY:], re.compile(rb"(?m)%b$" % ROW).match(text, start)
    if _BROKEN_RUNS.search(nearby) or (is_drawing and _BROKEN_ROW.search(nearby)):
        raise refusal

    def read(text: bytes) -> tuple[bytes, Pattern]:
        text = b"\n" * above.count(b"\n") + text[len(above) :]  # the lines keep their numbers
        return text, _read(text[: _end(text)])

    if len(data) > SEARCHED:
        check_size_in(lambda: read(text))  # before all of it is made plain, which takes seconds
        text = plain_text(data)
    text, pattern = read(text)
    if not pattern.rule and (rule := _OTHER_RULE.search(above)):
        raise BadInput(
            f"{Line(above, rule.start())} speaks of {rule[0].decode()!r}, but the pattern names no rule;"
            " give it a header like 'x = 0, y = 0, rule = B36/S23'"
        )
    return text, pattern


def _start(text: bytes) -> int | None:
    """Where the first pattern starts that does not lie within a comment."""
    line = searched = 0
    for found in _STARTS.finditer(text, 0, SEARCHED):
        start = found.start()
        line, searched = text.rfind(b"\n", searched, start) + 1 or line, start
        is_comment = _COMMENT.match(text, line, min(start, line + _NEARBY))
        if not is_comment and (not found["drawing"] or _DRAWN.search(found[0])):
            return start
    return None


def _above_comments(text: bytes, start: int) -> int:
    """The comments just above a pattern belong to it, with its title and perhaps its rule."""
    *lines, before = text[:start].split(b"\n")
    if before.strip() or _LIFE.match(text, start):
        return start
    start -= len(before)
    while lines and (_COMMENT.match(lines[-1]) or not lines[-1].strip()):
        start -= len(lines.pop()) + 1
    return start


def _end(text: bytes) -> int:
    """Where the first line of prose starts. What may be a damaged piece of the pattern is not prose."""
    second_line = text.find(b"\n", first_line(text).start) + 1 or len(text)
    for odd in _ODD_LINE.finditer(text, second_line):
        if _PIECE.match(line := odd[0].strip()):
            continue
        is_one_word = re.search(WORD, line) and not re.search(rb"[$!]|\d[bo]", line)
        if HEADER.match(line) or has_words(line) or is_one_word or re.fullmatch(rb"[^\w.*#$!]{2,}", line):
            return odd.start()
    return len(text)
