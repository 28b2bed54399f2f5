"""A find is a proven object, or something that was seen to grow. Here is what the two have in common."""

from functools import lru_cache

from engine.bits.region import Region
from engine.objects import Growth, Object
from engine.wording import counted

Find = Object | Growth

_SHOWN_AROUND_GROWTH = 14  # squares, for what it puts out


def needs_of(find: Find) -> str:
    return find.needs if isinstance(find, Object) else ""


def envelope_of(find: Find) -> Region:
    """What there is to look at, from the corner of its piece."""
    if isinstance(find, Object):
        return find.envelope
    return Region(0, 0, find.piece.width, find.piece.height).padded(*[_SHOWN_AROUND_GROWTH] * 2)


def dullness_of(find: Find) -> tuple[bool, bool, int, int, str]:
    """Sorts what needs pivots or pockets first, then ships, long periods and large ones."""
    return not needs_of(find), find.kind != "ship", -find.period, -find.piece.population, find.code


@lru_cache(256)
def title_of(find: Find) -> str:
    """Its common name, or else what it is."""
    if isinstance(find, Object) and find.name:
        return find.name[0].upper() + find.name[1:]
    if find.speed:
        return f"{find.speed} {find.kind}"
    return "Still life" if find.kind == "still" else f"Period-{find.period} {find.kind}"


@lru_cache(256)
def measures_of(find: Find, title: str) -> str:
    """Its speed and period, as far as the title leaves them out."""
    if find.kind == "still":
        parts = ["still life"] * (title != "Still life")
    else:
        parts = [find.speed] * (find.speed not in title)
        parts += [f"period {find.period}"] * (not title.startswith(f"Period-{find.period} "))
    if isinstance(find, Growth):
        parts.append(f"gains {counted(find.gain, 'cell')}")
    elif len(parts) < 2:
        parts.append(counted(find.population, "cell"))
    return " · ".join(parts)
