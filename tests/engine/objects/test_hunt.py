"""Hunting through soups and through rules. What is found is run again by the slow reference."""

import pickle
import re
from itertools import islice

import numpy as np
import pytest

import engine
from engine import BadInput, read_rule_line
from engine.objects import Census, roll, search_soups, verdict_on
from engine.objects.census import MOST_OBJECTS
from engine.objects.dice import rules_to_try
from tests.engine.processes import ROOT
from tests.reference import objects as reference


def squares(cells):
    return frozenset(map(tuple, np.argwhere(cells)[:, ::-1].tolist()))


def check_against_reference(found):
    rules = found.rules.as_table()
    run = reference.run_alone(squares(found.piece.cells), rules, found.period)
    assert reference.first_return(run) == (found.period, found.dx, found.dy)
    assert reference.code(run, rules) == found.code
    assert len(reference.islands(run[0])) > 4 or not reference.is_several(run, rules)
    assert bool(found.needs) == (reference.run_alone(run[0], {"life": rules["life"]}, found.period) != run)
    decoded = engine.load(found.code).field
    again = reference.run_alone(squares(decoded.to_array()), rules, found.period)
    assert reference.first_return(again)[0] == found.period


def quiet_rules(automaton, number):
    rules = rules_to_try(engine.AUTOMATA[automaton].default_rules, seed=number)
    return next(one for one in rules if verdict_on(one) == "settles")


def some_of(census, most_work):
    """The most remarkable objects that the reference can run soon enough."""
    small = (found for found in census if found.period * found.envelope.padded(4, 4).area <= most_work)
    return sorted(small, key=lambda found: found.dullness)[:6]


@pytest.mark.parametrize(
    ("automaton", "number"), [("life", 0), ("life", 1), *(("pivot", n) for n in range(6))]
)
def test_the_reference_agrees_under_random_rules(automaton, number):
    checked = some_of(search_soups(quiet_rules(automaton, number), number, [1, 2], growth=False).census, 1500)
    assert checked
    for found in checked:
        check_against_reference(found)


@pytest.mark.parametrize("number", range(5))
def test_the_reference_agrees_under_random_pocket_rules(number):
    rules = quiet_rules("pocket", number) if number else read_rule_line("pocket/B/S012")
    checked = some_of(search_soups(rules, number, [1, 2], growth=False).census, 2000)
    assert checked
    for found in checked:
        world = engine.AUTOMATA["pocket"](64, 64, rules=rules)
        found.piece.paste(world)
        cells = world.visible(*world.field.squares())
        flags = ("immune", "deployed", "bonded")
        records = [
            record | {flag: getattr(cells, flag)[n] for flag in flags}
            for n, record in enumerate(world.cell_records())
        ]
        back = reference.pocket_return(records, rules.as_table(), found.period)
        assert back == (found.period, found.dx, found.dy)


@pytest.fixture(scope="module")
def default_hunt():
    return engine.hunt("pivot", soups=6, seed=0)


def test_the_default_rule_has_five_ships_at_light_speed_and_a_period_of_68(default_hunt):
    assert sum(found.pace == 1 for found in default_hunt) >= 5
    assert 68 in {found.period for found in default_hunt}
    assert [found.count for found in default_hunt] == sorted(found.count for found in default_hunt)
    assert (default_hunt.soups, default_hunt.verdict) == (6, "settles")


def test_the_number_of_jobs_changes_nothing(default_hunt):
    assert engine.hunt("pivot", soups=6, seed=0, jobs=2).as_table() == default_hunt.as_table()


def test_hauls_can_travel_and_merge_and_say_what_is_new():
    rules, census = read_rule_line("life/B3/S23"), Census()
    first, second = (pickle.loads(pickle.dumps(search_soups(rules, 7, [n]))) for n in (3, 4))
    assert len(census.merge(first.census)) == len(first.census)
    new = {found.code for found in census.merge(second.census)}
    assert new == {found.code for found in second.census} - {found.code for found in first.census}
    assert census.as_table() == search_soups(rules, 7, [3, 4]).census.as_table()
    assert all(picture.any() for picture in first.pictures)


def test_an_interrupted_hunt_keeps_what_it_found():
    def interrupt(census):
        raise KeyboardInterrupt

    assert "xs4_33" in {found.code for found in engine.hunt("life", seconds=1000, progress=interrupt)}


def test_a_census_has_a_limit_and_keeps_its_ships(default_hunt):
    census, flood, block = Census(), Census(), default_hunt[-1]
    census.merge(default_hunt)
    for number in range(MOST_OBJECTS):
        flood.add(type(block)(block.rules, f"xs99_{number}", 1, 0, 0, block.piece, block.envelope))
    census.merge(flood)
    assert len(census) + census.dropped == MOST_OBJECTS + len(default_hunt) > MOST_OBJECTS >= len(census)
    assert all(census.count(found.code) for found in default_hunt if found.period > 1)


@pytest.mark.parametrize(
    ("rule", "verdict"),
    [
        ("life/B2/S", "explodes"),
        ("life/B3/S12345", "explodes"),
        ("life/B0/S8", "explodes"),
        ("life/B/S", "dies"),
        ("life/B3/S23", "settles"),
        ("pocket/B2568/S568", "explodes"),
    ],
)
def test_verdicts(rule, verdict):
    assert engine.hunt("life", rule=rule, soups=1).verdict == verdict


@pytest.mark.parametrize("limits", [{"seconds": 0}, {"seconds": float("nan")}, {"soups": 0}, {"jobs": 0}])
def test_a_hunt_that_cannot_be_is_refused(limits):
    with pytest.raises(BadInput):
        engine.hunt("life", **limits)


@pytest.mark.parametrize("nearby", [False, True])
def test_the_dice_stop_at_a_creature_that_needs_its_pivots(nearby):
    rolled = roll(read_rule_line("pivot"), seed=2, nearby=nearby)
    (shown,) = engine.identify(rolled.opening.world())
    assert (shown.code, shown.needs) == (rolled.creature.code, "pivots")
    assert shown.kind == "ship" or shown.period >= 7
    assert shown.rules == rolled.rules != read_rule_line("pivot")


def test_the_dice_stop_at_busy_pockets():
    world = roll(read_rule_line("pocket"), seed=1).opening.world()
    world.step(500)
    assert world.marks()["deployed"].count() + world.forecast().marks()["deployed"].count() > 40


def test_the_dice_can_be_stopped_and_nearby_rules_differ_in_one_setting():
    rules = read_rule_line("pivot")
    assert roll(rules, seed=0, go_on=lambda _: False) is None
    for other in islice(rules_to_try(rules, 0, nearby=True), 8):
        assert sum(value != rules.as_table()[key] for key, value in other.as_table().items()) == 1


def test_the_example_in_the_manual():
    names = {}
    exec(re.search(r"(?s)```python\n(.*?)```", (ROOT / "docs/hunt.md").read_text("utf-8"))[1], names)
    assert (names["seen"].object.name, names["creature"].needs) == ("swift", "pivots")
