"""Loading a soup from RLE."""

import engine
from tests.bench import golly
from tests.bench.measure import Row, faster, in_turns, peak_memory, seconds, soup, span, verdict

_TEN_TIMES = 6476  # the side of ten times the squares


def rows(folder):
    (folder / "dot.rle").write_text("x = 1, y = 1\no!")
    idle = peak_memory(f"import engine; engine.load({str(folder / 'dot.rle')!r})")
    costs = []
    for side in (2048, _TEN_TIMES):
        path = golly.pattern_file(folder, soup("life", (side, side)))
        ours, theirs = in_turns(
            5,
            lambda path=path: seconds(lambda: engine.load(path)),
            lambda path=path: golly.run_seconds(path, 0) - golly.run_seconds(folder / "dot.rle", 0),
        )
        costs.append((ours, peak_memory(f"import engine; engine.load({str(path)!r})") - idle))
        yield faster(f"`engine.load`, {side}²", ours, theirs, "`bgolly`", 1)
    (time, memory), (more_time, more_memory) = costs
    is_linear = max(more_time / time, more_memory / memory) <= 11
    ratios = f"{more_time / time:.1f}×, {more_memory / memory:.1f}×"
    yield Row(
        "ten times the squares",
        f"{span(more_time)}, {more_memory:.0f} MB",
        f"2048²: {span(time)}, {memory:.0f} MB",
        ratios,
        verdict("about 10×", is_linear),
    )
