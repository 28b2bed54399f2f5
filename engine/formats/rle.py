"""Run-length encoded patterns, with Golly's extensions."""

import re

import numpy as np

from engine.bits.jit import inline, kernel
from engine.bits.machine import as_int
from engine.errors import BadInput, blaming
from engine.formats.pattern import Bytes, Line, Pattern, check_extent, has_words, one_line, read_rule
from engine.formats.rle_header import RleHeader, read_extension, read_header, read_title, rule_comment
from engine.formats.run_comments import read_run, write_run
from engine.opening import Opening
from engine.world import MAX_SIDE, Cells

_LINE = 70
_NO_PATTERN = "not an opening or a pattern: it has no RLE header"
_LETTERS_BELOW = re.compile(rb"[AC-Zac-z$][ \t]*+\n\s*+([A-Za-z][A-Za-z.\s]*+)\Z")
_DOUBLED = re.compile(rb"([A-Za-z])\1")  # where most writers put a count

_WRONG, _DEAD, _ALIVE, _DIGIT, _SPACE, _NEW_ROW, _COMMENT, _END = range(8)
_FINE, _TOO_LARGE, _WRONG_CHARACTER = range(3)
_NEWLINE, _ZERO, _B, _O, _DOLLAR = b"\n0bo$"


def _alphabet(dead: bytes, alive: bytes) -> Bytes:
    meanings = np.zeros(256, np.uint8)
    groups = {_ALIVE: alive, _DEAD: dead, _DIGIT: b"0123456789", _SPACE: b" \t\n\r\x1a"}
    for meaning, letters in (groups | {_NEW_ROW: b"$", _COMMENT: b"#", _END: b"!"}).items():
        meanings[list(letters)] = meaning
    return meanings


_LETTERS = bytes(range(ord("a"), ord("z") + 1))
_BARE = _alphabet(b"b", b"o")
_TYPED = _alphabet(b"bB.", b"oO")
_USUAL = _alphabet(b"b.", b"oA")
_ANY_LETTER = _alphabet(b"bB.", _LETTERS + _LETTERS.upper())
# Golly's rules with marked cells: odd states are alive. F, state 6, is no mere mark.
_MARKED = {"history": _alphabet(b"b.BD", b"oACE"), "super": _alphabet(b"b.BDHJLNPRTVX", b"oACEGIKMOQSUW")}


def read_rle(data: bytes, typed: bool = False, start: int = 0) -> Pattern:
    """`typed` says that the text is known to be one whole RLE, so it needs neither a header nor a `!`."""
    header = read_header(data, start)
    mark = data.find(b"!", header.body)
    rule, bounds, alphabet = None, None, _USUAL if header.size else _TYPED if typed else _BARE
    if named_rule := header.rule or rule_comment(data, start, mark if mark >= 0 else len(data)):
        line, name = named_rule
        with blaming(line):
            rule, bounds = read_rule(name)
        alphabet = next((_MARKED[kind] for kind in _MARKED if kind in name.lower()), alphabet)
    position, generation = read_extension(data, start, header.body)
    cells, end = _read_body(data, header, alphabet, typed)
    title, run = read_title(data, start, header.body), read_run(data, start, header.body)
    return Pattern(cells, rule, bounds, position, generation, title, run, end)


def _read_body(data: bytes, header: RleHeader, alphabet: Bytes, typed: bool) -> tuple[Cells, int]:
    canvas = np.zeros((MAX_SIDE, MAX_SIDE), np.bool_)  # rows that are never written take no memory
    text, (columns, rows) = np.frombuffer(data, np.uint8), header.size or (0, 0)
    outcome, place, width, height, rows_read = _decode(text, header.body, alphabet, canvas)
    if outcome == _WRONG_CHARACTER and alphabet is _USUAL and _is_runs(data, header.body, place):
        # Old files mark live cells with any letter, but a sentence below the pattern is letters too.
        outcome, end, width, height, rows_read = _decode(text, header.body, _ANY_LETTER, canvas)
        if outcome != _FINE or _is_runs(data, header.body, end):
            place = end
        else:
            outcome = _WRONG_CHARACTER
    with blaming(line := Line(data, place)):
        check_extent(width, height)
        if outcome != _FINE and alphabet is _BARE:
            raise BadInput(f"{_NO_PATTERN}, and {line.letter!r} is not RLE")
        if outcome != _FINE and line.letter == "F" and any(alphabet is kind for kind in _MARKED.values()):
            raise BadInput("'F' is a boundary cell (state 6), which kills its neighbors and cannot be run")
        if outcome != _FINE:
            raise BadInput(f"{line.letter!r} has no meaning in RLE")
        if has_words(_last_line(data, header.body, place).partition(b"#")[0]):
            raise BadInput("these are words, and no '!' ends the pattern above them")
    if not typed and (word := _word_below(data, header.body, place, height > rows > 0)):
        raise BadInput(f"{word}: {word.text[:40]!r} may be a word or cells; end the pattern above with '!'")
    if place >= len(data) and not typed:
        if alphabet is _BARE and not width:  # such as a column of numbers
            raise BadInput(f"{_NO_PATTERN}, no live cell and no '!'")
        if rows_read < rows:
            raise BadInput(
                f"the pattern is cut off: it has no '!', and {rows_read} of the header's {rows} rows"
            )
        if re.fullmatch(rb"[^#]*\d", _last_line(data, header.body, place)):
            raise BadInput("the pattern is cut off: it has no '!', and ends in the middle of a run")
    return canvas[: max(height, rows), : max(width, columns)].copy(), min(place + 1, len(data))


def _is_runs(data: bytes, body: int, place: int) -> bool:
    """Whether the line at `place` is surely part of the pattern, whatever letters it has."""
    line = _last_line(data, body, place) + Line(data, place).head.partition(b"!")[0]
    is_first = data.find(b"\n", body, place) < 0 or place - body <= len(line) + 1
    above = data[max(body, place - 8 * _LINE) : place].rstrip().rpartition(b"\n")[0]
    is_alike = line.strip() and not line.translate(None, above * (not has_words(above)) + b"bo. \t")
    return not has_words(line) and bool(is_first or is_alike or re.search(rb"\$|\d[A-Za-z.]", line))


def _word_below(data: bytes, body: int, stop: int, is_too_tall: bool) -> Line | None:
    """Last lines such as `boo!`: only letters, below runs that could be whole, and unlike those runs."""
    found = _LETTERS_BELOW.search(data, start := max(body, stop - 4 * _LINE), stop)
    if not found or not re.search(rb"[^bB.\s]", word := b"".join(found[1].split())):
        return None
    runs = data[start : found.start() + 1]
    if runs.endswith(b"$") and not is_too_tall:
        return None
    is_odd = (
        (_DOUBLED.search(runs[-1:] + word) and not _DOUBLED.search(runs))
        or (runs.islower() and not word.islower())
        or (word.endswith(b"b") and stop >= len(data))
    )
    return Line(data, found.start(1)) if is_odd and re.search(rb"[$\d]", runs) else None


def _last_line(data: bytes, body: int, stop: int) -> bytes:
    text = data[max(body, stop - 4 * _LINE) : stop]
    return (text.rstrip(b" \t\n\x1a") if stop >= len(data) else text).rpartition(b"\n")[2]


@kernel
def _decode(text: Bytes, place: int, alphabet: Bytes, canvas: Cells) -> tuple[int, int, int, int, int]:
    """Returns the outcome, where it stopped, the extent of the live cells, and how many rows were begun."""
    x = y = count = width = height = 0
    while place < len(text):
        meaning = alphabet[text[np.uint64(place)]]
        if meaning == _DIGIT:
            count = min(10 * count + text[place] - _ZERO, MAX_SIDE + 1)
        elif meaning == _DEAD:
            x, count = x + max(count, 1), 0
        elif meaning == _ALIVE:
            end = x + max(count, 1)
            width, height = max(width, end), y + 1
            if max(width, height) > MAX_SIDE:
                return _TOO_LARGE, place, width, height, y
            for column in range(x, end):
                canvas[y, column] = True
            x, count = end, 0
        elif meaning == _NEW_ROW:
            x, y, count = 0, y + max(count, 1), 0
        elif meaning == _COMMENT:
            while place < len(text) and text[place] != _NEWLINE:
                place += 1
        elif meaning == _END:
            break
        elif meaning == _WRONG:
            return _WRONG_CHARACTER, place, width, height, y
        place += 1
    return _FINE, place, width, height, y + (x > 0)


def write_body(cells: Cells) -> str:
    text = np.empty(cells.size + cells.size // 32 + 8 * len(cells) + 1, np.uint8)
    return text[: _encode(np.ascontiguousarray(cells), text)].tobytes().decode() + "!"


def write_cells(cells: Cells, rule: object) -> str:
    return f"x = {cells.shape[1]}, y = {cells.shape[0]}, rule = {rule}\n{write_body(cells)}\n"


def write_rle(opening: Opening) -> str:
    """The visible cells under the Life rule, placed as Golly would place them; the rest is in comments."""
    world = opening.world()
    field = world.field
    x, y, _, _ = extent = field.extent()
    comments = [f"#CXRLE Pos={x - opening.width // 2},{y - opening.height // 2} Gen={opening.generation}"]
    if opening.title:
        comments.append(f"#N {one_line(opening.title)[:200]}")
    if opening.automaton != "life":
        comments += write_run(Opening.of(world), with_world=opening.edges == "open")
    size = f"{opening.width},{opening.height}"
    suffix = {"toroidal": f":T{size}", "bounded": f":P{size}", "open": ""}[opening.edges]
    return "\n".join([*comments, write_cells(field.to_array(extent), f"{opening.rules.life}{suffix}")])


def write_loose_rle(opening: Opening, with_world: bool) -> str:
    """An opening's box of cells with no world in its header, so that other programs paste it anywhere."""
    assert opening.cells is not None
    return "\n".join([*write_run(opening, with_world), write_cells(opening.cells, opening.rules.life)])


@kernel
def _encode(cells: Cells, text: Bytes) -> int:
    size = line_start = written_row = 0
    for y in range(cells.shape[0]):
        start = 0
        for x in range(1, cells.shape[1] + 1):
            more = x < cells.shape[1]
            if (more and cells[y, x] == cells[y, start]) or not (more or cells[y, start]):
                continue
            if y > written_row:
                size, line_start = _put_run(text, size, line_start, y - written_row, as_int(_DOLLAR))
                written_row = y
            size, line_start = _put_run(text, size, line_start, x - start, _O if cells[y, start] else _B)
            start = x
    return size


@inline
def _put_run(text: Bytes, size: int, line_start: int, run: int, letter: int) -> tuple[int, int]:
    digits = (run > 1) + (run > 9) + (run > 99) + (run > 999)
    if size + digits + 1 - line_start >= _LINE:
        text[size] = _NEWLINE
        size = line_start = size + 1
    for place in range(digits):
        text[size + digits - 1 - place] = _ZERO + run % 10
        run //= 10
    text[size + digits] = letter
    return size + digits + 1, line_start
