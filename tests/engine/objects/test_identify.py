"""Naming what is on a field."""

import pickle
import tomllib

import numpy as np
import pytest

import assets
import engine
from engine import BadInput, Piece
from engine.bits.draws import soup
from engine.formats.apgcode import read_apgcode, write_strips
from engine.objects import THOROUGH, object_at, stamps_for, survey
from engine.objects.object import speed_in_words
from tests.worlds import make, whole_state

GLIDER, LIGHT_SHIP, P68 = "bo$2bo$3o!", "3bo2$3bo$3o!", "6bo$5b3o$2o5bo$2o3b2o!"
SHUTTLE = "9bo$7bobo$6bobo$2o3bo2bo11b2o$2o4bobo11b2o$7bobo$9bo!"
PULSAR = "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401"
GUN = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!"
SLOW_RULE = {
    "living_triggers": [0, 3],
    "actions": ["mirror-anti", "cw", "cw", "ccw", "cw", "cw", "half", "cw", "cw"],
}


def field(automaton, *placed, side=80, edges="toroidal", **settings):
    world = make(automaton, side, side, edges, **settings)
    for rle, x, y in placed:
        Piece.from_text(rle).paste(world, x, y)
    return world


def counts(world):
    return {found.code: found.count for found in engine.identify(world)}


@pytest.mark.parametrize(
    ("rle", "code", "name", "description"),
    [
        ("2o$2o!", "xs4_33", "block", "still life of 4 cells"),
        ("3o!", "xp2_7", "blinker", "oscillator, period 2"),
        ("b2o$o2bo$b2o!", "xs6_696", "beehive", "still life of 6 cells"),
        (GLIDER, "xq4_153", "glider", "c/4 diagonal ship, period 4"),
        ("o2bo$4bo$o3bo$b4o!", "xq4_6frc", "lightweight spaceship", "c/2 orthogonal ship, period 4"),
        ("2bo4bo$2ob4ob2o$2bo4bo!", "xp15_4r4z4r4", "pentadecathlon", "oscillator, period 15"),
        ("2o$2o2$4o$o2bo!", "xs10_32qr", "block on table", "still life of 10 cells"),
        (SHUTTLE, "xp30_w33z8kqrqk8zzzw33", "queen bee shuttle", "oscillator, period 30"),
    ],
)
def test_an_object_of_life_is_the_same_in_every_phase_and_from_every_cell(rle, code, name, description):
    world = field("life", (rle, 76, 77))  # across both seams
    for _ in range(16):
        (found,) = engine.identify(world)
        assert (found.code, found.name, found.description, found.count) == (code, name, description, 1)
        for x, y in np.transpose(world.field.squares())[::4].tolist():
            assert object_at(world, x, y, THOROUGH).object.code == code
        world.step()


@pytest.mark.parametrize(
    ("rle", "settings", "period", "move"),
    [
        ("3bo$3bo$3o!", {}, 2, 2),
        ("4bo$3bo$3o!", {}, 2, 2),
        ("5b3o$2b3o$bo$o$2b2o!", {}, 4, 4),
        (P68, {}, 68, 0),
        ("bo$2o$o$bo$o$2o!", {}, 10, 0),
        ("3o$2bo$3o!", SLOW_RULE, 17, 3),
    ],
)
def test_known_pivot_objects(rle, settings, period, move):
    (found,) = engine.identify(field("pivot", (rle, 30, 30), **settings))
    assert (found.period, abs(found.dx), abs(found.dy), found.rle) == (period, move, move, rle)


def test_a_ships_turns_are_the_same_ship_and_its_mirror_image_is_none():
    ship, world = Piece.from_text(LIGHT_SHIP), make("pivot", 120, 120)
    for turns in range(4):
        ship.turned(turns).paste(world, 25 * turns, 10)
    ship.mirrored().paste(world, 60, 70)
    census = engine.identify(world)
    assert [(found.count, found.needs) for found in census] == [(4, "pivots")]
    assert census.unexplained == 5


def test_neighbors_that_do_not_interact_are_not_a_new_object():
    world = field("life", ("2ob2o$2ob2o!", 5, 5), ("o5bo$o5bo$o5bo2$2b3o!", 30, 5))
    world.paint(read_apgcode(PULSAR), 40, 40)
    assert list(counts(world).items()) == [(PULSAR, 1), ("xs4_33", 2), ("xp2_7", 3)]


def test_a_crowded_fleet_is_counted_ship_by_ship():
    world = engine.load("fleet")
    for _ in range(3):
        census = engine.identify(world)
        assert (len(census), census.total, census.unexplained) == (4, 36, 0)
        world.step(7)


@pytest.mark.parametrize("edges", ["toroidal", "bounded", "open"])
def test_an_object_amid_activity_is_found_with_its_place_and_the_world_is_untouched(edges):
    world = field("pivot", (P68, 50, 8), (LIGHT_SHIP, 70, 30), edges=edges)
    world.paint(soup(40, 40, 0.35, 1), 5, 3)
    before = whole_state(world)
    seen = object_at(world, 51, 12)
    assert (seen.object.period, seen.object.rle, seen.region) == (68, P68, (50, 8, 8, 4))
    assert object_at(world, 73, 30).middle_at(10) == (62, 42)
    assert object_at(world, 60, 60) is None
    assert {(s.x, s.y) for s in survey(world).sightings if s.object.needs} == {(50, 8), (70, 30)}
    assert whole_state(world) == before


def test_a_block_that_is_about_to_be_crushed_by_what_lies_beside_it_is_not_claimed():
    assert counts(field("life", ("2obo$2obo$3bo!", 20, 20))) == {}


def test_effort_bounds_the_search():
    world = field("life", ("2bo4bo$2ob4ob2o$2bo4bo!", 20, 20), life="B3/S238")
    assert object_at(world, 22, 20, effort=10) is None
    assert object_at(world, 22, 20).object.period == 15


def test_a_ship_far_out_on_the_endless_plane():
    world = engine.load("xq4_153")
    world.step(40_000)
    (seen,) = survey(world).sightings
    assert (seen.region, seen.object.code) == (world.field.extent(), "xq4_153")
    assert object_at(world, seen.x + 1, seen.y + 1).region == seen.region


def test_what_grows_is_reported_apart():
    gun = field("life", (GUN, 10, 10), edges="open")
    gun.step(90)
    census = engine.identify(gun)
    assert [(found.code, found.count) for found in census] == [("xq4_153", 3)]
    assert [(found.kind, found.period, found.gain) for found in census.growing] == [("gun", 30, 5)]
    (rake,) = engine.identify(engine.load("rake")).growing
    assert rake.description == "c diagonal rake, period 4, gaining 5 cells in each"


def test_nothing_is_an_object_where_the_empty_plane_comes_to_life():
    world = field("life", ("2o$2o!", 5, 5), life="B03/S23")
    assert (counts(world), object_at(world, 5, 5)) == ({}, None)


def test_a_pocket_object_is_one_only_when_its_timers_come_back_too():
    world = make("pocket", 160, 160, seed=35, life="B/S012")
    world.paint(np.ones((1, 3), bool), 79, 80)
    world.step(8)
    assert counts(world) == {}
    world.step()
    (pair,) = engine.identify(world)
    assert (pair.code, pair.needs, pair.opening().world().stored) == ("xs2_12", "", 1)


def test_a_life_ship_with_a_lone_cell_is_no_pocket_object():
    assert counts(field("pocket", (GLIDER, 5, 5), ("2o$2o!", 30, 30), life="B3/S23")) == {"xs4_33": 1}


def test_an_object_opens_and_pickles_as_itself():
    (found,) = engine.identify(field("pivot", (LIGHT_SHIP, 5, 5)))
    (again,) = engine.identify(pickle.loads(pickle.dumps(found)).opening().world())
    assert again.as_table() == found.as_table()


@pytest.mark.parametrize(
    ("period", "dx", "dy", "words"),
    [(5, 0, -2, "2c/5 orthogonal"), (2, 2, 2, "c diagonal"), (6, -1, 2, "(2,1)c/6 oblique"), (3, 0, 0, "")],
)
def test_speeds(period, dx, dy, words):
    assert speed_in_words(period, dx, dy) == words


def test_every_common_name_of_life_belongs_to_its_code():
    names = tomllib.loads((assets.folder("objects") / "names.toml").read_text())["life"]
    for code, name in names.items():
        rule = {"xs1": "B/S0", "xs2": "B/S1", "xq1": "B2/S"}.get(code.partition("_")[0])
        assert [(found.code, found.name) for found in engine.identify(engine.load(code, rule=rule))] == [
            (code, name)
        ]


def test_long_gaps_in_a_code():
    for gap, text in {
        1: "101",
        2: "1w1",
        3: "1x1",
        4: "1y01",
        39: "1yz1",
        40: "1yz01",
        82: "1yzyzy01",
    }.items():
        cells = read_apgcode(f"XS2_{text.upper()}")
        assert (cells.shape, write_strips(cells)) == ((1, gap + 2), text)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("xq4_", "digits"),
        ("xq4_15y", "final y"),
        ("xs5_33", "promises 5"),
        ("xp2_" + "yz" * 300 + "1", "limit"),
    ],
)
def test_a_bad_code_is_refused(code, cause):
    with pytest.raises(BadInput, match=cause):
        engine.load(code)


@pytest.mark.parametrize(
    ("rule", "offered", "left_out"),
    [
        ("life/B3/S23", {"glider", "pulsar", "copperhead", "loafer"}, {"moon", "swift"}),
        ("pivot", {"swift", "martin", "kestrel", "falcon", "heron", "churn", "glider"}, {"pulsar"}),
        ("pivot/B3/S23/live=none/dead=none", {"pulsar"}, {"swift"}),
        ("pocket", {"moon"}, {"glider", "juggler"}),
        ("pocket/B/S012", {"yo-yo", "twin yo-yos", "juggler"}, {"moon"}),
    ],
)
def test_stamps_are_those_that_work_under_the_rule(rule, offered, left_out):
    stamps = stamps_for(engine.read_rule_line(rule))
    assert offered <= {stamp.name for stamp in stamps}
    assert not left_out & {stamp.name for stamp in stamps}
    for stamp in stamps:
        assert counts(stamp.opening().world()) == {stamp.code: 1}


def test_every_sighting_on_a_crowded_field_is_its_own_cells():
    world = engine.load("life", size=(90, 70), seed=3)
    world.step(150)
    found, covered = survey(world, 20_000), np.zeros((70, 90), int)
    for seen in found.sightings:
        ys, xs = seen.object.piece.cells.nonzero()
        covered[(ys + seen.y) % 70, (xs + seen.x) % 90] += 1
    assert (covered <= world.alive).all()
    assert 0 < covered.sum() == world.population - found.unexplained
