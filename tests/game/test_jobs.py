"""Work in the background."""

import time
from functools import partial

import pytest

from engine import BadInput
from game.jobs import Jobs, in_process, report
from tests.engine.processes import python
from tests.xvfb import until

PLACES = {"thread": lambda work: work, "process": lambda work: partial(in_process, work)}


def count(up_to):
    for number in range(up_to):
        report(number)
        time.sleep(0.001)
    return "counted"


def refuse():
    raise BadInput("no")


def run_out(jobs):
    until(lambda: jobs.update(0) or not jobs.are_pending, "the jobs")


@pytest.mark.parametrize("place", PLACES.values(), ids=PLACES)
def test_reports_come_in_order_before_the_result_and_a_failure_is_told(place):
    heard, complaints = [], []
    jobs = Jobs(complaints.append)
    jobs.start(place(partial(count, 5)), heard.append, heard.append)
    jobs.start(place(refuse), heard.append)
    run_out(jobs)
    assert (heard, complaints) == ([0, 1, 2, 3, 4, "counted"], ["no"])


@pytest.mark.parametrize("place", PLACES.values(), ids=PLACES)
def test_cancelled_work_stops_and_is_not_heard_of_again(place):
    heard = []
    jobs = Jobs(heard.append)
    job = jobs.start(place(partial(count, 10**9)), heard.append, heard.append)
    until(lambda: jobs.update(0) or heard, "a report")
    job.cancel()
    heard.clear()
    run_out(jobs)
    assert not heard


def test_work_that_was_never_cancelled_does_not_hold_the_program():
    script = """
    from functools import partial
    from game.jobs import Jobs, in_process
    from tests.game.test_jobs import count, until
    job = Jobs(print).start(partial(in_process, partial(count, 10**9)), hear=print)
    print(bool(until(lambda: job.reports, "a report")))"""
    assert python(script) == "True"
