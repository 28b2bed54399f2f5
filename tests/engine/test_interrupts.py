import _thread
import signal
import threading

import pytest

import engine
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


def test_a_world_caught_inside_a_short_step_gives_no_wrong_answer(monkeypatch):
    world = engine.load("pivot")
    advance = world._advance
    monkeypatch.setattr(world, "_advance", lambda steps: (advance(steps), signal.raise_signal(signal.SIGINT)))
    with pytest.raises(KeyboardInterrupt):
        world.step()
    for use in (world.step, lambda: world.alive):
        with pytest.raises(RuntimeError, match="interrupted"):
            use()
