"""Counting neighbors and applying a rule, for 64 squares at once."""

from typing import NamedTuple

from engine.bits.grid import spread
from engine.bits.jit import inline
from engine.bits.machine import Word, Words


class Count(NamedTuple):
    """A number from 0 to 8 for each square, one binary digit to a word."""

    ones: Word
    twos: Word
    fours: Word
    eights: Word


@inline
def sides(plane: Words, i: int) -> tuple[Word, Word]:
    """What each square of word `i` has to its west, and to its east."""
    return plane[i] << 1 | plane[i - 1] >> 63, plane[i] >> 1 | plane[i + 1] << 63


@inline
def any_neighbor(plane: Words, i: int, stride: int) -> Word:
    north_west, north_east = sides(plane, i - stride)
    west, east = sides(plane, i)
    south_west, south_east = sides(plane, i + stride)
    above = north_west | plane[i - stride] | north_east
    return above | west | east | south_west | plane[i + stride] | south_east


@inline
def neighbor_towards(plane: Words, i: int, stride: int, ones: Word, twos: Word, fours: Word) -> Word:
    """What each square has in a direction of its own, clockwise from north, one binary digit to a word."""
    north_west, north_east = sides(plane, i - stride)
    west, east = sides(plane, i)
    south_west, south_east = sides(plane, i + stride)
    low = _choose(twos, _choose(ones, south_east, east), _choose(ones, north_east, plane[i - stride]))
    high = _choose(twos, _choose(ones, north_west, west), _choose(ones, south_west, plane[i + stride]))
    return _choose(fours, high, low)


@inline
def count_neighbors(plane: Words, i: int, stride: int) -> Count:
    north_west, north_east = sides(plane, i - stride)
    west, east = sides(plane, i)
    south_west, south_east = sides(plane, i + stride)
    ones_above, twos_above = _add(north_west, plane[i - stride], north_east)
    ones_below, twos_below = _add(south_west, plane[i + stride], south_east)
    ones, carry = _add(ones_above, west ^ east, ones_below)
    twos, fours = _add(twos_above, west & east, twos_below)
    return Count(ones, twos ^ carry, fours ^ (twos & carry), fours & twos & carry)


@inline
def apply_rule(rule: int, alive: Word, count: Count) -> Word:
    """Bit `n` of `rule` answers for a dead square with `n` neighbors, bit `9 + n` for a live one.

    The rule is data, picked through a tree of selectors, so that changing it compiles nothing.
    """
    low = _choose(count.twos, _pair(rule >> 2, alive, count), _pair(rule, alive, count))
    high = _choose(count.twos, _pair(rule >> 6, alive, count), _pair(rule >> 4, alive, count))
    return _choose(count.eights, _answer(rule >> 8, alive), _choose(count.fours, high, low))


@inline
def _pair(rule: int, alive: Word, count: Count) -> Word:
    return _choose(count.ones, _answer(rule >> 1, alive), _answer(rule, alive))


@inline
def _answer(rule: int, alive: Word) -> Word:
    return _choose(alive, spread(rule >> 9), spread(rule))


@inline
def _choose(condition: Word, then: Word, otherwise: Word) -> Word:
    return otherwise ^ (condition & (then ^ otherwise))


@inline
def _add(a: Word, b: Word, c: Word) -> tuple[Word, Word]:
    return a ^ b ^ c, (a & b) | (c & (a ^ b))
