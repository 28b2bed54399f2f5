"""Openings as people type them, and overrides."""

import pytest

import engine
from engine.formats.sources import read_data
from engine.opening import View
from tests.engine.drawings import marked
from tests.worlds import squares, whole_state

TRIO = """\
format = 1
title = "One trio"
automaton = "pocket"  # a comment
seed = 35

[world]
width = 40
height = 30
edges = "bounded"

[rules]
life = "B/S012"
neutral_turns = 3

[start]
rle = "obo$bo!"
at = [9, 10]
"""
POCKET = 'automaton = "pocket"\n'
PIVOT = 'automaton = "pivot"\n'
PAIR = POCKET + '[start]\nrle = "2o!"\n'


def test_every_key_is_read(load):
    world = load(TRIO, "a.toml")
    assert (world.automaton, world.seed, world.width, world.height) == ("pocket", 35, 40, 30)
    assert (world.edges, str(world.rules.life), world.rules.neutral_turns) == ("bounded", "B/S012", 3)
    assert squares(world.field) == set(marked("o.o .o.", (9, 10)))


def test_caption_and_view():
    view = '[view]\nspeed = 2\ncenter = [3, 4.5]\nspan = 11\noverlays = ["radii"]'
    opening = read_data(f'{PIVOT}caption = "Look"\n{view}'.encode())
    assert opening.caption == "Look"
    assert opening.view == View(speed=2, center=(3, 4.5), span=11, overlays=("radii",))


@pytest.mark.parametrize("automaton", engine.AUTOMATA)
def test_only_the_automaton_is_required(load, automaton):
    assert whole_state(load(f'automaton = "{automaton}"')) == whole_state(engine.AUTOMATA[automaton]())


def test_a_life_rule_alone_keeps_the_other_defaults(load):
    assert load(POCKET + '[rules]\nlife = "23/3"').rules.as_table() == {
        "life": "B3/S23",
        "neutral": True,
        "neutral_for_everyone": True,
        "immunity": True,
        "neutral_turns": 7,
    }


@pytest.mark.parametrize(
    "text",
    [
        TRIO.upper(),
        TRIO.title(),
        "\ufeff" + TRIO,
        TRIO.replace("\n", "\r\n"),
        TRIO.replace("\n", "\n\t"),
        TRIO.replace('"obo$bo!"', '"""\n    obo$\n    bo!\n"""').replace("\n", "\r\n"),
        TRIO.replace('"obo$bo!"', "'''\n  #N Trio\n  x = 3, y = 2\n  o.o$.o\n'''"),
        TRIO.replace("seed = 35\n", "seed = 35\n" + "# padding\n" * 110_000),
        TRIO.replace('"One trio"', '"""\nrle = "9999o!"\n"""') + "# padding\n" * 110_000,
        TRIO.replace('"obo$bo!"', '"obo$\\nbo!"') + "# padding\n" * 110_000,
    ],
    ids=range(10),
)
def test_ways_of_typing(load, text):
    for name in ("a.toml", "A.TOML", "a.txt"):
        assert whole_state(load(text, name)) == whole_state(load(TRIO))


def test_pivot_settings_in_any_case(load):
    rules = load(PIVOT + f"[rules]\nLiving_Triggers = [1, 0, 1]\nactions = {['Mirror-H'] * 9}").rules
    assert (rules.living_triggers, rules.dead_triggers, rules.actions) == ({0, 1}, {6}, ("mirror-h",) * 9)


def test_a_pattern_wraps_on_a_torus(load):
    assert squares(load(PAIR + "at = [159, 0]").field) == {(159, 0), (0, 0)}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("seed = 1", "needed for automaton"),
        ('automaton = "pokcet"', "did you mean 'pocket'"),
        (POCKET + "sead = 1", "'sead'; did you mean 'seed'"),
        (POCKET + "[wrold]", "did you mean 'world'"),
        (POCKET + "[world]\nhieght = 9", "world: .*did you mean 'height'"),
        (POCKET + "[rules]\nneutral-turns = 9", "rules: .*did you mean 'neutral_turns'"),
        (POCKET + "[start]\nsuop = 0.1", "start: .*did you mean 'soup'"),
        (POCKET + "[view]\nsped = 1", "view: .*did you mean 'speed'"),
        (PIVOT + "[rules]\nimmunity = true", "rules: unknown key 'immunity'"),
        (PIVOT + '[start]\nstored = ""', "start: unknown key 'stored'"),
        ("format = 2\nwhatever = 1", "format 2 is newer"),
        (POCKET + "format = 0", "format: "),
        (POCKET + "format = 0x" + "f" * 5000, "format: "),
        (POCKET + "seed = 1\nSeed = 2", "given twice"),
        (POCKET + "\nseed = \n", "line 3"),
        (POCKET + "\ntitle = “Trio”\n", "line 3.*'title = “Trio”'"),
        (POCKET.encode() + b'title = "Caf\xe9"', "line 2: not UTF-8"),
        (POCKET + "a = " + "[" * 5000, "nests too deeply"),
        (POCKET + "a." * 5000 + "a = 1", "nests too deeply"),
        (POCKET + "seed = -1", "seed: .*>= 0"),
        (POCKET + f"seed = {2**63}", "seed: "),
        (POCKET + 'seed = "1"', "seed: expected a whole number"),
        (POCKET + "[world]\nwidth = 7", "world.width: .*8"),
        (POCKET + '[world]\nedges = "torus"', "edges: .*toroidal"),
        (POCKET + '[rules]\nlife = "B9/S"', "rules: life: .*eight neighbors"),
        (POCKET + "[rules]\nneutral_turns = 256", "rules: neutral_turns: .*255"),
        (POCKET + "[rules]\nneutral = 1", "rules: neutral: expected true or false"),
        (PIVOT + "[rules]\ndead_triggers = [9]", "rules: dead_triggers.*8"),
        (PIVOT + '[rules]\nactions = ["cw"]', "rules: actions: .*9"),
        (PIVOT + f"[rules]\nactions = {['mirror_h'] * 9}", "did you mean 'mirror-h'"),
        (POCKET + "[view]\nspeed = nan", "view.speed: "),
        (POCKET + "[start]\nsoup = 35", "start: soup: .*1"),
        (POCKET + "[start]\nsoup = nan", "start: soup: "),
        (POCKET + "[start]\nat = [1, 1]", "start: at "),
        (POCKET + '[start]\nrle = "3q!"', "start: rle: line 1: 'q'"),
        (POCKET + '[start]\nrle = "161o!"', "cropped"),
        (POCKET + '[start]\nrle = "' + "bo" * 2**20 + '"', "start: rle: line 3: .*8192"),
        (PAIR + "soup = 0.1", "not both"),
        (PAIR + "at = [160, 0]", "cropped"),
        (PAIR + 'at = [159, 0]\n[world]\nedges = "bounded"', "cropped"),
        (PAIR + 'headings = "N"', "start: headings: 1 are given for 2"),
        (PAIR + 'headings = "N UP"', "start: headings: each is one of"),
        (PAIR + "stored = 1", "start: stored: expected text"),
        (PAIR + 'flagged = "2 0 0 0 0"', "flagged: row 1 has a cell outside"),
        (PAIR + 'flagged = "0 256 0 0 0"', "flagged: row 1 has a timer outside"),
        (PAIR + 'stored = "0 0 N"', "stored: each row must give"),
        (PAIR + 'stored = "2 0 N 0"', "stored: row 1 has a holder"),
        (PAIR + 'stored = "0 8 N 0"', "stored: row 1 has a pocket outside"),
        (PAIR + 'stored = "0 1 N 0\\n0 1 S 0"', "stored: row 2 uses a pocket"),
    ],
    ids=lambda value: ascii(value[-30:]),
)
def test_errors_name_the_file_the_place_and_the_cause(load, text, message):
    with pytest.raises(engine.BadInput, match=rf"typed\.toml: .*({message})"):
        load(text, "typed.toml")


@pytest.mark.parametrize(
    ("overrides", "old", "new"),
    [
        ({"rule": "highlife"}, "B/S012", "B36/S23"),
        ({"seed": 0}, "seed = 35", "seed = 0"),
        ({"edges": "toroidal"}, "bounded", "toroidal"),
        ({"soup": 0.2}, 'rle = "obo$bo!"\nat = [9, 10]', "soup = 0.2"),
        ({"soup": 0.0}, 'rle = "obo$bo!"\nat = [9, 10]', ""),
    ],
)
def test_an_override_is_as_if_the_file_said_so(load, overrides, old, new):
    assert whole_state(load(TRIO, **overrides)) == whole_state(load(TRIO.replace(old, new)))


def test_another_automaton_keeps_the_cells_and_the_life_rule(load):
    world = load(TRIO, automaton="pivot")
    assert world.rules == engine.AUTOMATA["pivot"].default_rules.changed(life="B/S012")
    assert squares(world.field) == squares(load(TRIO).field)


def test_a_size_moves_the_pattern_with_the_middle_and_never_crops(load):
    assert squares(load(TRIO, size=(22, 11)).field) == set(marked("o.o .o."))
    for text, size in ((TRIO, (21, 11)), (TRIO.replace("bounded", "toroidal"), (22, 9)), ("9o!", (8, 8))):
        with pytest.raises(engine.BadInput, match="cropped"):
            load(text, size=size)


def test_overrides_keep_what_a_save_holds(load, tmp_path):
    world = load(TRIO)
    world.step(2)
    engine.save(world, tmp_path / "a.toml")
    larger = engine.load(tmp_path / "a.toml", size=(50, 30), seed=1)
    assert list(larger.cell_records()) == [cell | {"x": cell["x"] + 5} for cell in world.cell_records()]
    assert (larger.generation, larger.stored, larger.seed) == (2, 1, 1)


@pytest.mark.parametrize(
    ("key", "value", "cause"),
    [
        ("automaton", "lief", "did you mean 'life'"),
        ("rule", "B9", "eight"),
        ("size", (7, 9), "8 to 8192"),
        ("edges", "round", "toroidal, bounded or open"),
        ("seed", -1, "seed"),
        ("soup", float("nan"), "density"),
    ],
)
def test_bad_overrides(load, key, value, cause):
    with pytest.raises(engine.BadInput, match=cause):
        load(TRIO, **{key: value})
