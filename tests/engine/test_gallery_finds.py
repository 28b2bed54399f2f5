"""The built-in openings that show what hunts have found do what their captions say."""

from fractions import Fraction

import numpy as np

import engine
from engine.objects import survey
from tests.reference import objects as reference
from tests.worlds import squares


def objects_of(name):
    """From top to bottom. They are all that is on the field, and the same after many laps of it."""
    world = engine.load(name)
    found, census = survey(world), engine.identify(world)
    world.step(3000)
    later = engine.identify(world)
    assert found.unexplained == later.unexplained == 0
    assert [(one.code, one.count) for one in census] == [(one.code, one.count) for one in later]
    return [seen.object for seen in sorted(found.sightings, key=lambda seen: seen.y)]


def the_only(name):
    (found,) = objects_of(name)
    assert found.needs == "pivots"
    return found


def steps_aside(found):
    return sorted((abs(found.dx), abs(found.dy)))


def test_tachyon():
    world = engine.load("tachyon")
    census = engine.identify(world)
    assert [(g.kind, g.period, g.dx, g.dy) for g in census.growing] == [("puffer", 2, 3, 0)]
    assert [(found.pace, found.dx > 0) for found in census] == [(1, True)]
    run = reference.run_alone(squares(world.field), world.rules.as_table(), 8)
    assert max(run[8])[0] - max(run[0])[0] == 12


def test_darts():
    assert {(found.population, found.period, found.pace) for found in objects_of("darts")} == {(3, 1, 1)}


def test_comets():
    ships = objects_of("comets")
    assert (len(ships), len({ship.code for ship in ships}), {ship.pace for ship in ships}) == (7, 7, {1})


def test_race():
    ships = objects_of("race")
    assert [Fraction(ship.dx, ship.period) for ship in ships] == [Fraction(1, n) for n in (2, 7, 10, 16)]
    assert [(bool(ship.name), ship.needs) for ship in ships] == [(True, "")] * 3 + [(False, "pivots")]


def test_sprint():
    assert [Fraction(18 * ship.dx, ship.period) for ship in objects_of("sprint")] == [18, 9, 4]


def test_snail():
    snail = the_only("snail")
    assert (snail.period, steps_aside(snail)) == (92, [1, 1])


def test_knight():
    knight = the_only("knight")
    assert (knight.population, knight.period, steps_aside(knight)) == (6, 21, [1, 2])
    run = reference.run_alone(squares(engine.load("knight").field), knight.rules.as_table(), 21)
    assert reference.first_return(run) == (21, knight.dx, knight.dy)


def test_drifter():
    assert steps_aside(the_only("drifter")) == [1, 13]


def test_long_year():
    assert the_only("long-year").description == "oscillator, period 280"


def test_wanderer():
    wanderer = the_only("wanderer")
    assert (wanderer.population, wanderer.kind, wanderer.period) == (8, "oscillator", 224)


def test_churns():
    assert [(found.name, found.period) for found in objects_of("churns")] == [("churn", 68)] * 4
    assert engine.load("churns").rules == engine.load("pivot").rules


def test_wake():
    world = engine.load("wake")
    (rake,) = engine.identify(world).growing
    assert (world.population, rake.kind, rake.period, rake.dx) == (12, "rake", 16, 16)
    gliders = []
    for generations in (320, 16):
        world.step(generations)
        gliders.append(sum(seen.object.name == "glider" for seen in survey(world, 0).sightings))
    assert gliders[1] - gliders[0] == 2


def test_moons():
    assert {(found.name, found.pace) for found in objects_of("moons")} == {("moon", 1)}
    world = engine.load("moons")
    assert not world.events(world.forecast())["Swallow"].count()


def test_jugglers():
    found = objects_of("jugglers")
    assert (len({one.code for one in found}), {(one.kind, one.needs) for one in found}) == (
        6,
        {("oscillator", "pockets")},
    )
    world = engine.load("jugglers")
    for _ in range(2):
        after = world.forecast()
        assert np.array_equal(after.plane("lived").to_array(), world.alive)
        world = after


def test_gun():
    world = engine.load("gun")
    world.step(5 * 104)
    census = engine.identify(world)
    assert [(gun.kind, gun.period) for gun in census.growing] == [("gun", 104)]
    assert [(found.name, found.count) for found in census] == [("glider", 5)]
    half = engine.load("gun")
    half.erase(np.ones((9, 9), bool), 38, 44)
    assert [(found.kind, found.needs) for found in engine.identify(half)] == [("oscillator", "pivots")]
