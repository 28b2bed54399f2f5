"""The peer: Golly's QuickLife on an unbounded plane, which is faster than its torus."""

from engine.formats.rle import write_cells
from tests.bench.measure import run, seconds


def pattern_file(folder, opening):
    path = folder / "golly.rle"
    path.write_text(write_cells(opening.world().alive, opening.rules.life))
    return path


def run_seconds(path, generations):
    return seconds(lambda: run("bgolly", "-a", "QuickLife", "-q", "-q", "-m", generations, path))


def step_seconds(path, generations):
    """For one generation, with the time to start and to load taken off."""
    return (run_seconds(path, generations) - run_seconds(path, 0)) / generations
