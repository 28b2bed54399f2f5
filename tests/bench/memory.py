"""Memory of one world with its trace."""

from engine.pocket.pool import RECORD
from tests.bench.measure import SIZES, Row, peak_memory, soup, verdict


def rows(_):
    for automaton, most in (("pivot", 2), ("pocket", 8)):
        sizes = [soup(automaton, size).world().nbytes / (size[0] * size[1]) for size in SIZES]
        shown = " / ".join(f"{size:.2f}" for size in sizes)
        yield Row(
            f"{automaton}, bytes a square: 160² / 1000 × 700 / 4096²",
            shown,
            goal=verdict(f"≤ {most}", max(sizes) <= most),
        )

    world = soup("pocket", (1000, 700), "B3/S0123").world()
    empty = world.nbytes
    world.step(300)
    stored = world.stored
    yield Row(
        "bytes a stored cell",
        f"{RECORD.itemsize}; {(world.nbytes - empty) / stored:.0f} with spare room, under B3/S0123",
    )

    for name in ("pivot", "pocket", "reef"):
        early, late = (
            peak_memory(f"import engine; engine.load({name!r}).step({n})") for n in (1000, 1_000_000)
        )
        yield Row(
            f"`{name}`: the process after a million generations",
            f"{late:.0f} MB",
            f"after 1,000: {early:.0f} MB",
            goal=verdict("flat", late < early + 2),
        )
