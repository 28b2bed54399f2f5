"""Comparing two boards."""

from time import perf_counter

from tests.bench.drawing import SCREENS, running
from tests.bench.measure import Row, in_turns, seconds, span, verdict
from tests.driver import FRAME


def compared(name):
    driver = running(name, SCREENS["1080p"])
    driver.keys("shift+w")
    driver.wait(1)
    return driver


def rows(_):
    for name in ("pivot", "pocket"):
        one, two = running(name, SCREENS["1080p"]), compared(name)
        alone, both = in_turns(120, lambda d=one: seconds(d.frame), lambda d=two: seconds(d.frame))
        yield Row(
            f"a running frame of two `{name}` soups with the light cone, 1080p",
            span(both),
            f"one board {span(alone)}",
            f"{both / alone:.2f}× the time",
            verdict("within a frame at 60 Hz", both <= FRAME),
        )
    yield _at_full_speed()


def _at_full_speed():
    one, two = running("pivot", SCREENS["1080p"]), compared("pivot")
    alone, both = map(_generations_a_second, (one, two))
    return Row(
        "generations a second of each side at full speed, `pivot`, 1080p",
        f"{both:,.0f}",
        f"one board {alone:,.0f}",
        f"{both / alone:.2f}× the speed",
        verdict("≥ 0.35× the speed", both >= 0.35 * alone),
    )


def _generations_a_second(driver):
    driver.run(("speed", 99))
    driver.wait(0.5)
    first, began = driver.world.generation, perf_counter()
    driver.wait(2)
    return (driver.world.generation - first) / (perf_counter() - began)
