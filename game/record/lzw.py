"""GIF's compression, taking a run of one color at a time and not a pixel.

Strings that differ only in the length of their last run form a chain, known by the code of the shortest.
A chain's codes lie side by side, so one look finds the longest that fits, however long the run is.
"""

import numpy as np
from numpy.typing import NDArray

from engine.bits.jit import inline, kernel
from engine.bits.machine import as_int
from game.render.kernels.pixels import Bytes

Numbers = NDArray[np.uint16]

_CODES = 4096
_BLOCK = 255  # bytes
_TRIAL = 2048  # codes between two judgments of a full table
_MOST_TRIALS = 12
_LENGTH, _START = 0, 1  # of each chain


def compress(colors: Bytes, blowup: int, bits: int) -> bytes:
    """The data of a GIF's image, in which each of `colors` stands for `blowup` pixels each way."""
    branches, chains = np.zeros((_CODES, 1 << bits), np.uint16), np.empty((_CODES, 2), np.uint16)
    codes, ends = np.empty(4 * _CODES, np.uint16), np.empty(colors.shape[1] + 1, np.uint16)
    out = np.empty(2 * colors.size * blowup**2 + 16, np.uint8)
    size = write_codes(np.ascontiguousarray(colors), blowup, bits, branches, chains, codes, ends, out)
    whole, rest = divmod(size, _BLOCK)
    blocks = np.full((whole, 1 + _BLOCK), _BLOCK, np.uint8)
    blocks[:, 1:] = out[: size - rest].reshape(-1, _BLOCK)
    last = bytes([rest]) + out[size - rest : size].tobytes() if rest else b""
    return bytes([bits]) + blocks.tobytes() + last + b"\0"


@kernel
def write_codes(
    colors: Bytes,
    blowup: int,
    bits: int,
    branches: Numbers,
    chains: Numbers,
    codes: Numbers,
    ends: Numbers,
    out: Bytes,
) -> int:
    """`branches` has the chain that goes on from a code in a new color; `codes` has those of all chains."""
    clear = 1 << bits
    free, width, used = clear + 2, bits + 1, _begin_chains(chains, codes, clear)
    place = _put(out, 0, clear, width)
    code, color, run = -1, as_int(colors[0, 0]), 0  # the string so far, and the run that is not yet in it
    pixels = spent = learned = runs = 0
    height = len(colors) * blowup
    for y in range(height + 1):
        row = colors[min(y, height - 1) // blowup]
        if y % blowup == 0:
            runs = _find_runs(row, ends) if y < height else 1
        for n in range(runs):
            following, length = as_int(row[ends[n]]), (ends[n + 1] - ends[n]) * blowup
            if following == color and y < height:
                run += length
                continue
            chain = color if code < 0 else as_int(branches[code, color])
            known = as_int(chains[chain, _LENGTH]) if chain or code < 0 else 0
            while run > known:
                if known:
                    code = as_int(codes[chains[chain, _START] + known - 1])
                place, run, pixels = _put(out, place, code, width), run - known, pixels + known
                if free < _CODES:
                    if not known:
                        chain = branches[code, color] = free
                    used = _lengthen(chains, codes, used, chain, known, free)
                    width, free = width + (free == 1 << width), free + 1
                    if free == _CODES:
                        learned, pixels = pixels * _TRIAL // _CODES, 0
                elif (spent := spent + 1) % _TRIAL == 0:
                    # A full table is kept for as long as it does better than it did while it grew.
                    if pixels < learned or spent == _MOST_TRIALS * _TRIAL:
                        place, used = _put(out, place, clear, width), _begin_chains(chains, codes, clear)
                        free, width, spent = clear + 2, bits + 1, 0
                        _wipe(branches)
                    pixels = 0
                chain, known = color, as_int(chains[color, _LENGTH])
            code, pixels = as_int(codes[chains[chain, _START] + run - 1]), pixels + run
            color, run = following, length
    place = _put(out, place, code, width)
    return (_put(out, place, clear + 1, width + (free == 1 << width and free < _CODES)) + 7) >> 3


@inline
def _find_runs(row: Bytes, ends: Numbers) -> int:
    """Run `n` reaches from `ends[n]` to `ends[n + 1]`."""
    runs, ends[0] = 1, 0
    for x in range(1, len(row)):
        ends[runs] = x
        runs += row[x] != row[x - 1]
    ends[runs] = len(row)
    return runs


@inline
def _begin_chains(chains: Numbers, codes: Numbers, colors: int) -> int:
    for color in range(colors):
        chains[color, _LENGTH], chains[color, _START], codes[color] = 1, color, color
    return colors


@inline
def _wipe(branches: Numbers) -> None:
    for code in range(len(branches)):
        for color in range(branches.shape[1]):
            branches[code, color] = 0


@inline
def _lengthen(chains: Numbers, codes: Numbers, used: int, chain: int, length: int, code: int) -> int:
    """A chain that has filled its room moves to twice as much. Returns how much of `codes` is used."""
    if length & length - 1 == 0:
        for n in range(length):
            codes[used + n] = codes[chains[chain, _START] + n]
        chains[chain, _START], used = used, used + max(1, 2 * length)
    codes[chains[chain, _START] + length], chains[chain, _LENGTH] = code, length + 1
    return used


@inline
def _put(out: Bytes, place: int, code: int, width: int) -> int:
    """`place` counts bits."""
    at, shift = place >> 3, place & 7
    word = out[at] & (1 << shift) - 1 | code << shift
    out[at], out[at + 1], out[at + 2] = word & 255, word >> 8 & 255, word >> 16
    return place + width
