"""The text in which a save keeps Pocket's headings, timers and pockets."""

import io
import re

import numpy as np

from engine.errors import BadInput
from engine.pocket.contents import Numbers, Stored
from engine.pocket.rules import HEADINGS, MAX_TIMER, POCKETS

STATE_KEYS = ("headings", "flagged", "stored")

_NAMES = np.array([f"{name:3}" for name in HEADINGS], "S3")
_HEADINGS_IN_A_LINE = 32
_ROWS_AT_ONCE = 2048
_FLAGGED = ("cell", "timer", "immune", "deployed", "bonded")
_STORED = ("holder", "pocket", "heading", "timer")


def write_state(columns: Numbers, stored: Stored, with_headings: bool) -> dict[str, str]:
    """`columns` and `stored` are those of `PocketDetails`."""
    headings, *flags = columns
    flagged = np.flatnonzero(np.any(flags, axis=0))
    state = {
        "headings": _write_headings(headings) if with_headings else "",
        "flagged": _write_table(_FLAGGED, [flagged, *(column[flagged].astype(int) for column in flags)]),
        "stored": _write_table(_STORED, list(stored._replace(heading=np.array(HEADINGS)[stored.heading]))),
    }
    return {key: text for key, text in state.items() if text}


def _write_headings(headings: Numbers) -> str:
    text, step = _NAMES[headings].tobytes().decode(), 3 * _HEADINGS_IN_A_LINE
    return "".join(text[start : start + step].rstrip() + "\n" for start in range(0, len(text), step))


def _write_table(names: tuple[str, ...], columns: list[Numbers]) -> str:
    line = " ".join(["{}"] * len(names)) + "\n"
    # In pieces, as one long call would keep the window's thread waiting.
    pieces = (
        [column[n : n + _ROWS_AT_ONCE].tolist() for column in columns]
        for n in range(0, len(columns[0]), _ROWS_AT_ONCE)
    )
    rows = "".join("".join(map(line.format, *piece)) for piece in pieces)
    return rows and f"# {line.format(*names)}{rows}"


def read_state(state: dict[str, str], drawn: Numbers) -> tuple[Numbers, Stored]:
    """`drawn` is the headings that painting gave the visible cells, which stay if `state` has none."""
    count = len(drawn)
    heading = _read_headings(state["headings"], count) if "headings" in state else drawn

    cell, *values = _read_table(state, "flagged", _FLAGGED, (count - 1, MAX_TIMER, 1, 1, 1))
    _refuse_repeats("flagged", cell, "repeats a cell")
    flags = np.zeros((len(values), count), np.uint8)
    flags[:, cell] = values

    stored = Stored(*_read_table(state, "stored", _STORED, (2**31 - 1, POCKETS - 1, 7, MAX_TIMER)))
    _refuse(
        "stored", stored.holder >= count + np.arange(len(stored.holder)), "has a holder that is not above it"
    )
    _refuse_repeats("stored", stored.holder * POCKETS + stored.pocket, "uses a pocket that is already full")
    return np.vstack([heading, flags]), stored


def _as_digits(text: str) -> str:
    text = text.upper()
    for name in sorted(HEADINGS, key=len, reverse=True):
        text = text.replace(name, str(HEADINGS.index(name)))
    return text


def _read_headings(text: str, count: int) -> Numbers:
    digits = _as_digits(text.replace(",", " "))
    if re.search(r"[^0-7\s]|\S\S", digits, re.ASCII):
        raise BadInput(f"headings: each is one of {' '.join(HEADINGS)}, with spaces between")
    codes = np.frombuffer(digits.encode(), np.uint8)
    headings = codes[codes >= ord("0")] - ord("0")
    if len(headings) != count:
        raise BadInput(f"headings: {len(headings)} are given for {count} cells")
    return headings


def _read_table(state: dict[str, str], key: str, names: tuple[str, ...], most: tuple[int, ...]) -> Numbers:
    text = re.sub("#.*", "", state.get(key, ""))
    if not text.strip():
        return np.empty((len(names), 0), np.int64)
    if re.search("[NESW][^ \t\r\nEW]|[^\\sNS][NESW]|[NS][NS]", text.upper()):
        raise BadInput(f"{key}: a heading is one of {' '.join(HEADINGS)}")
    try:
        rows = np.loadtxt(io.StringIO(_as_digits(text)), np.int64, ndmin=2)
    except ValueError:
        rows = np.empty((0, 0), np.int64)
    if rows.shape[1] != len(names):
        raise BadInput(f"{key}: each row must give {', '.join(names)}")
    for name, column, highest in zip(names, rows.T, most, strict=True):
        _refuse(key, (column < 0) | (column > highest), f"has a {name} outside 0 to {highest}")
    return rows.T


def _refuse_repeats(key: str, values: Numbers, cause: str) -> None:
    repeated = np.ones(len(values), np.bool_)
    repeated[np.unique(values, return_index=True)[1]] = False
    _refuse(key, repeated, cause)


def _refuse(key: str, wrong: Numbers, cause: str) -> None:
    if wrong.any():
        raise BadInput(f"{key}: row {wrong.argmax() + 1} {cause}")
