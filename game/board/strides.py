"""Skipping generations without hiding a cycle, as showing every second one would hide a blinker."""

from math import gcd


def stride(owed: int, last: int) -> int:
    """The most of the owed generations, up to all, that shares no factor with the last stride.

    No period divides both, so of any three frames in a row at least two differ. The rest stays owed.
    """
    while owed > 1 and gcd(owed, last) > 1:
        owed -= 1
    return owed
