"""No result depends on how a step is shared out."""

import hashlib
import importlib
from contextlib import contextmanager

import numba
import pytest
from hypothesis import given
from hypothesis import strategies as st

import engine
from engine.bits import bands
from engine.bits.draws import soup
from engine.bits.grid import LEFT, make_grid
from engine.pocket import trace
from tests.engine.processes import python
from tests.reference import common
from tests.reference.pocket import Cell
from tests.worlds import SETTINGS, Twins, make

SETUPS = [
    ("life", {"life": "B03/S23"}),
    ("pivot", {}),
    ("pocket", {}),
    ("pocket", {"life": "B3/S0123", "neutral_for_everyone": False}),
]


def digest(automaton, settings, width=1009, height=1031, edges="toroidal"):
    world = make(automaton, width, height, edges, 3, **settings)
    assert height * world.field.grid.stride >= 2 * bands._WORDS_WORTH_A_THREAD
    world.paint(soup(width, height, 0.12, 3))
    world.step(16)
    return hashlib.sha256(world.alive.tobytes() + repr(world.state()).encode()).hexdigest()


@pytest.mark.parametrize(("automaton", "settings"), SETUPS)
@pytest.mark.parametrize("shape", [(1009, 1031, "bounded"), (112, 8191, "toroidal"), (8191, 131, "toroidal")])
def test_one_thread_and_two(automaton, settings, shape):
    if numba.config.NUMBA_NUM_THREADS < 2:
        pytest.skip("one core")
    before, results = numba.get_num_threads(), set()
    try:
        for threads in (1, 2):
            numba.set_num_threads(threads)
            results.add(digest(automaton, settings, *shape))
    finally:
        numba.set_num_threads(before)
    assert len(results) == 1


@contextmanager
def in_three_bands(automaton):
    with pytest.MonkeyPatch.context() as patch:
        module = importlib.import_module(f"engine.{automaton}.world")
        patch.setattr(module, "run_in_bands", lambda advance, grid, *rest: advance(3, grid[:], *rest))
        yield


@pytest.mark.parametrize("automaton", engine.AUTOMATA)
@given(data=st.data(), width=st.integers(8, 20), edges=st.sampled_from(["toroidal", "bounded"]))
def test_three_narrow_bands_agree_with_the_reference(automaton, data, width, edges):
    twins = Twins(automaton, width, 27, edges, **data.draw(SETTINGS[automaton]))
    twins.paint(common.soup(twins.board, 0.15, width))
    with in_three_bands(automaton):
        twins.step(4)


@pytest.mark.parametrize("edges", ["toroidal", "bounded"])
def test_full_hosts_refuse_in_every_row_of_every_band(edges):
    twins = Twins("pocket", 24, 27, edges, seed=9, life="B/S012")
    twins.paint(common.soup(twins.board, 0.15, 9))
    for square, cell in twins.pocket.cells.items():
        tree = twins.world.tree(*square)
        for pocket in range(7):
            tree, cell.pockets[pocket] = tree.with_child((), pocket, pocket), Cell(pocket)
        twins.world.set_tree(*square, tree)
    refusals = 0
    with in_three_bands("pocket"):
        for _ in range(12):
            twins.step()
            refusals += trace.refused(twins.world).count()
    assert refusals > 10


def test_a_turn_at_the_seam_never_stores_into_the_next_row():
    # That row may be another thread's. The last block to be turned starts at x = width.
    for width in range(8, 200):
        assert (LEFT + width) // 8 + 2 <= 8 * make_grid(width, 8, True).stride


def test_two_python_threads_at_once_on_the_workqueue_layer():
    script = """
        from concurrent.futures import ThreadPoolExecutor
        import numba, engine.bits.bands
        engine.bits.bands._WORDS_WORTH_A_QUEUE = 0  # so that these small worlds use it
        from tests.engine.test_threads import SETUPS, digest
        with ThreadPoolExecutor(2) as pool:
            print(*pool.map(lambda setup: digest(*setup), SETUPS), numba.threading_layer())
    """
    printed = python(script, NUMBA_THREADING_LAYER="workqueue", NUMBA_NUM_THREADS="3")
    assert printed.split() == [*(digest(*setup) for setup in SETUPS), "workqueue"]
