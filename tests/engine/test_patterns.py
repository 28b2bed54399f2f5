"""The forms in which pattern files come, and those that are refused."""

import pytest

import engine
from engine.formats import files
from tests.engine.drawings import marked
from tests.worlds import squares, whole_state

GLIDER = set(marked(".o. ..o ooo", (79, 79)))
CLEAN = {
    "a.rle": "#N Glider\n#C A comment\nx = 3, y = 3, rule = B3/S23\nbo$2bo$\n3o!\n",
    "a.cells": "!Name: Glider\n!\n.O.\n..O\nOOO\n",
    "a.lif": "#Life 1.05\n#D A comment\n#N\n#P -1 -1\n.*\n..*\n#P -1 1\n***\n",
    "a.life": "#Life 1.06\n#D A comment\n0 -1\n1 0\n-1 1\n0 1\n1 1\n",
}
HABITS = {
    "clean": lambda text: text,
    "BOM": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "indented": lambda text: "  " + text.replace("\n", "\n  "),
    "trailing space": lambda text: text.replace("\n", " \t\n"),
    "blank ends": lambda text: f"\n\n{text}\n\n",
    "no last line end": str.rstrip,
    "DOS end mark": lambda text: text + "\x1a",
    "Latin-1": lambda text: text.replace("A comment", "Müller").replace("Glider", "Café").encode("latin-1"),
}


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("name", CLEAN)
def test_every_format_under_every_habit_and_file_name(load, name, habit):
    for called in (name, name.upper(), "a.txt"):
        world = load(HABITS[habit](CLEAN[name]), called)
        assert (squares(world.field), str(world.rules.life), world.automaton) == (GLIDER, "B3/S23", "life")


@pytest.mark.parametrize(
    ("spellings", "rule"),
    [
        ("b36/s23 B36S23 S23/B36 s32b63 23/36 HighLife highlife B36_S23", "B36/S23"),
        ("Life LIFE 23/3 LifeHistory", "B3/S23"),
        ("B2/S B2S /2 S/B2 B2", "B2/S"),
        ("B/S012 012/ S012/B", "B/S012"),
        ("B0/S8 8/0", "B0/S8"),
    ],
)
def test_rule_spellings(load, spellings, rule):
    forms = "x = 1, y = 1, rule = {}\no!", "#r {}\nx = 1, y = 1\no!", "#r {}\no!", "#Life 1.05\n#R {}\n*"
    for form in (*forms, "#Life 1.06\n#R {}\n0 0"):
        assert {str(load(form.format(name)).rules.life) for name in spellings.split()} == {rule}


@pytest.mark.parametrize(
    ("comment", "rule"),
    [("!Rule: B36/S23", "B36/S23"), ("! rule = 23/36 ", "B36/S23"), ("!Rule: keep it small", "B3/S23")],
)
def test_a_drawing_may_name_its_rule(load, comment, rule):
    assert str(load(f"!Name: a\r\n{comment}\r\n.O\r\nOO\r\n").rules.life) == rule


@pytest.mark.parametrize(
    ("text", "drawing"),
    [
        ("x=3,y=1\n3o!", "ooo"),
        ("X = 3 , Y = 1 , RULE = b3/s23\n3o!", "ooo"),
        ("4o!", "oooo"),
        ("o", "o"),
        ("bo$2bo$3o", ".o. ..o ooo"),
        ("x = 2, y = 1\n2o", "oo"),
        ("x = 2, y = 1\n2o! 3o and so on?\nü", "oo"),
        ("2o! by somebody", "oo"),
        ("x = 2, y = 2\n2o$\n#C 9o! \n\n2o!", "oo oo"),
        ("x = 12, y = 1\n1\n2\no!", "o" * 12),
        ("x = 1, y = 1\n3o$o!", "ooo o.."),
        ("x = 0, y = 0\n3o$o!", "ooo o.."),
        ("o3$o!", "o . . o"),
        ("x = 3, y = 2\nOBO$.Oo!", "o.o .oo"),
        ("x = 5, y = 1, rule = B3/S23\nxbyzA!", "o.ooo"),
        ("x = 7, y = 1, rule = LifeHistory\nABCDEB.!", "o.o.o.."),
        ("#r LifeHistory\nx = 5, y = 1\nABCDE!", "o.o.o"),
        ("x = 0, y = 0\n!", "."),
        ("!", "."),
        ("!Name: ragged\nO\n\n..*\n!inside\n.O", "o.. ... ..o .o."),
        ("OO\n.O", "oo .o"),
        ("#P 0 0\n*.\n#P 3 1\n*", "o... ...o"),
        ("#Life 1.05\n#P\n**\n\n.*\n#P 0 0\n..*", "ooo .o."),
        ("#Life 1.06\n+1000000\t-5\n1000002  -5 # two\n1000002 -5\n", "o.o"),
        ("#Life 1.06\n", "."),
    ],
)
def test_bodies(load, text, drawing):
    rows = drawing.split()
    assert squares(load(text).field) == set(marked(drawing, (80 - len(rows[0]) // 2, 80 - len(rows) // 2)))


@pytest.mark.parametrize(
    ("suffix", "extension", "shape", "corner", "generation"),
    [
        (":T160,160", "", (160, 160, "toroidal"), (79, 80), 0),
        (":t160", "", (160, 160, "toroidal"), (79, 80), 0),
        (":P30,20", "", (30, 20, "bounded"), (14, 10), 0),
        (":P31,21", "#CXRLE Pos=-15,-10 Gen=1,234\n", (31, 21, "bounded"), (0, 0), 1234),
        (":T8,8192", "#CXRLE Gen=7\n#CXRLE Pos=1,4095\n", (8, 8192, "toroidal"), (5, 8191), 7),
        ("", "#CXRLE Pos=-99999,99999 Gen=7\n", (160, 160, "open"), (79, 80), 7),
    ],
)
def test_worlds(load, suffix, extension, shape, corner, generation):
    world = load(f"{extension}x = 3, y = 1, rule = B3/S23{suffix}\n3o!")
    assert (world.width, world.height, world.edges) == shape
    assert (min(squares(world.field)), world.population, world.generation) == (corner, 3, generation)


@pytest.mark.parametrize("length", [159, 161, 8100, 8192])
def test_a_long_pattern_gets_a_world_large_enough(load, length):
    for text in (f"{length}o!", "o$" * length, "O" * length, f"#Life 1.06\n0 0\n0 {length - 1}"):
        world = load(text)
        assert max(world.width, world.height) >= length
        assert world.population == (2 if "#" in text else length)


def ruled(rule, body="o!"):
    return f"#C\nx = 1, y = 1, rule = {rule}\n{body}"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (ruled("B3/S23:T8,8", "9o!"), "larger than its own world"),
        ("#CXRLE Pos=3,0\n" + ruled("B3/S23:P8,8", "2o!"), "would be cropped"),
        ("8193o!", "line 1: .*8192"),
        ("999999999o!", "8192"),
        ("9" * 5000 + "o!", "8192"),
        ("o8192$o!", "8192"),
        ("x = 8193, y = 1\no!", "8192"),
        ("O" * 8193, "8192"),
        ("O\n" * 8193, "line 8193: .*8192"),
        ("#Life 1.05\n#P -9000 0\n*\n#P 0 0\n*", "line 5: .*8192"),
        ("#Life 1.06\n0 0\n0 -8192", "line 3: .*8192"),
        (ruled("B3/S23:T30+5,20"), "line 2: .*shifted torus"),
        (ruled("B3/S23:T30,20-1"), "shifted torus"),
        (ruled("B3/S23:T0,68"), "infinite"),
        (ruled("B3/S23:P20,0"), "infinite"),
        (ruled("B3/S23:T7,20"), "from 8 to 8192"),
        (ruled("B3/S23:T8193"), "from 8 to 8192"),
        (ruled("B3/S23:K20*,20"), "Klein bottle"),
        (ruled("B3/S23:S20"), "sphere"),
        (ruled("B9/S23"), "eight neighbors"),
        (ruled("345/2/4", "A2B!"), "Generations"),
        (ruled("B2/S/C3"), "Generations"),
        (ruled("B2/S34H"), "hexagonal"),
        (ruled("B2/S013V"), "four neighbors"),
        (ruled("B2-a/S12"), "non-totalistic"),
        (ruled("B3/S2-i34q"), "non-totalistic"),
        (ruled("R5,C0,M1,S34..58,B34..45,NM"), "Larger than Life"),
        (ruled("WireWorld"), "not a birth and survival rule"),
        ("#CXRLE Gen=" + "9" * 30 + "\no!", "generation"),
        ("x = 3\no!", "line 1: the header"),
        ("x = 3, y = 1\no\no?o!", r"line 3: '\?'"),
        ("!\nOO\nOxO", "line 3: 'x' is not a cell"),
        ("OO\n O", "line 2: .*indented"),
        ("OO\nO O", "line 2: ' ' is not a cell"),
        ("#Life 1.05\n#P 1\n*", "line 2: a block"),
        *(
            (f"#Life 1.06\n0 0\n{bad}", "line 3: a cell")
            for bad in ("1", "1 2 3", "1-2", "1.5 2", "- 1", "a b")
        ),
        ("#Life 1.06\n" + "9" * 30 + " 0", "twelve digits"),
        ("[M2] (golly 3.3)\n#R B3/S23\n", "macrocell"),
        (b"BZh91AY", "compressed"),
        (b"PK\x03\x04\r\n", "compressed"),
        ("3o!".encode("utf-16"), "UTF-16"),
        (b"\x89PNG\r\n", "picture"),
        ("Dear Bob, here is my glider!", "not an opening or a pattern"),
        ("bob is out", "not an opening or a pattern"),
        ("1 2\n3 4\n", "not an opening or a pattern"),
        ("#C nothing\n", "only comments"),
        ("!Name: nothing\n", "only comments"),
        ("", "empty"),
        ("\ufeff \r\n", "empty"),
    ],
    ids=lambda value: ascii(value[:40]),
)
def test_refusals_name_the_file_and_the_cause(load, content, cause):
    with pytest.raises(engine.BadInput, match=rf"refused\.txt: .*{cause}"):
        load(content, "refused.txt")


def test_a_line_end_split_between_two_pieces_of_a_file(load):
    for padding in range(-3, 2):
        text = "!" + " " * (files._PIECE - 4 + padding) + "\r\nO\r\nO\r\n"
        assert whole_state(load(text)) == whole_state(load("O\nO"))


def test_a_file_over_the_limit_is_refused_by_its_size(tmp_path):
    with (tmp_path / "huge.rle").open("wb") as file:
        file.truncate(256 * 2**20 + 1)
    with pytest.raises(engine.BadInput, match="256 MB"):
        engine.load(tmp_path / "huge.rle")


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("pokcet", "did you mean 'pocket'"),
        ("no/such.rle", "no such file"),
        ("..", r"\.\.: "),
        ("a\0.rle", "name"),
    ],
)
def test_sources_that_are_no_file(source, cause):
    with pytest.raises(engine.BadInput, match=cause):
        engine.load(source)
