import _thread
import signal
import threading

import pytest

import engine
from engine.pivot.world import PivotWorld
from tests.worlds import whole_state


@pytest.fixture(autouse=True)
def ctrl_c_raises():
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, previous)


@pytest.mark.parametrize("name", ["pivot", "pocket"])
def test_an_interrupted_long_run_stops_at_a_whole_generation(name):
    world, twin = engine.load(name), engine.load(name)
    world.step()
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.05, _thread.interrupt_main).start()
        world.step(10**12)
    twin.step(world.generation)
    assert whole_state(world) == whole_state(twin)


def test_a_world_caught_inside_a_short_step_gives_no_wrong_answer():
    class Interrupted(PivotWorld):
        def _advance(self, steps):
            super()._advance(steps)
            signal.raise_signal(signal.SIGINT)

    world = Interrupted()
    with pytest.raises(KeyboardInterrupt):
        world.step()
    for use in (world.step, lambda: world.alive):
        with pytest.raises(RuntimeError, match="interrupted"):
            use()
