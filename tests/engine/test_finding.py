"""Patterns as people paste and save them, amid other text."""

import gzip
import html
import io
import json
import tarfile
import textwrap
from pathlib import Path

import pytest

import engine
from engine.formats.sources import read_data
from engine.opening import trimmed
from tests.engine.test_patterns import CLEAN
from tests.worlds import whole_state

pytestmark = pytest.mark.filterwarnings("error")

SAVED = Path(__file__).parent / "as_people_save"
R, GLIDER = ".oo oo. .o.", ".o. ..o ooo"
R_RLE = "x = 3, y = 3, rule = B3/S23\nb2o$2o$bo!\n"


def drawn(cells):
    return " ".join("".join(".o"[cell] for cell in row) for row in trimmed(cells)[0].tolist())


@pytest.mark.parametrize(
    ("names", "drawing", "rule"),
    [
        ("bbcode.txt fence.txt prose-first.txt one-line.txt nbsp-header.rle extra-key.rle", R, "B3/S23"),
        ("lifesuper.rle b3s23history.rle r.rle.gz hash-cells.txt", R, "B3/S23"),
        ("alias-seeds.rle", R, "B2/S"),
        ("late-rule.rle rule-in-rle.toml", "..ooo .o..o o...o o..o. ooo..", "B36/S23"),
        ("prose-after.rle", GLIDER, "B3/S23"),
    ],
)
def test_saved_files(names, drawing, rule):
    for name in names.split():
        world = engine.load(SAVED / name)
        assert (drawn(world.alive), str(world.rules.life)) == (drawing, rule), name


@pytest.mark.parametrize(
    ("name", "cause"), [("cut-off.rle", "cut off.*3 of the header's 5"), ("state6.rle", "line 2: .*boundary")]
)
def test_saved_files_that_are_refused(name, cause):
    with pytest.raises(engine.BadInput, match=cause):
        engine.load(SAVED / name)


PATTERNS = CLEAN | {
    "ruled": "#C It's 5 cells!\n#r 23/36\nx = 3, y = 3\nbo$2b\no$3o!\n",
    "no end mark": "x = 3, y = 3, rule = Day & Night\nbo$2bo$\n3o\n",
    "marked": "x = 3, y = 3, rule = LifeHistory:T20,20\n.A$2BC$\n3E!\n",
    "no header": "bo$2bo$\n3o!\n",
    "letters": ".O.\n..O\nOOO\n",
    "small letters": ".o.\n..o\nooo\n",
    "stars": ".*\n..*\n***\n",
    "hashes": ".#.\n..#\n###\n",
    "crosses": ".X.\n..X\nXXX\n",
}
WRAPPERS = {
    "nothing": lambda text: text,
    "prose": lambda text: (
        f"Hi Bob,\n\nlook at x = 3, y = 4 here. It cost $5!\n{text}Is it the one? I hope so!\nAnn"
    ),
    "signature": lambda text: f"{text}\n-- \nBob\n",
    "one word": lambda text: f"Look:\n{text}Thanks\n",
    "other script": lambda text: f"Вот планер:\n{text}Спасибо большое\n",
    "markdown": lambda text: (
        f"# A find\n\n***\n\nSee ![it](a.png)\n\n```rle\n{text}```\n\n* one more thing\n"
    ),
    "inline code": lambda text: "".join(f"`{line}`\n" for line in text.splitlines()),
    "bbcode": lambda text: f'[quote="Ann"]Here:[code]{text.strip()}[/code][/quote]Nice one!',
    "indented": lambda text: f"Code: Select all\n\n{textwrap.indent(text, '    ')}\nPosts: 12\n",
    "quoted": lambda text: f"On Monday, Ann wrote:\n{textwrap.indent(text, '> ')}>\nSo it is!\n",
    "quoted twice": lambda text: textwrap.indent(f"Here it is\n{text}", "> > "),
    "source code": lambda text: f"int main();\n{textwrap.indent(text, '// ')}return 0;\n",
    "pre": lambda text: f"<html><body><h1>A find</h1><pre class='a'>{html.escape(text)}</pre><p>Bye now</p>",
    "br": lambda text: html.escape(text).replace(" ", "&nbsp;").replace("\n", "<br />"),
    "br and line end": lambda text: "<div>" + html.escape(text).replace("\n", "<br>\r\n") + "</div>",
    "paragraphs": lambda text: "".join(f"<p><b>{html.escape(line)}</b></p>\n" for line in text.splitlines()),
    "odd spaces": lambda text: textwrap.indent(text, "  ").replace(" ", "\u00a0").replace("$", "$\u200b"),
    "escaped": lambda text: json.dumps({"name": "a", "text": f"\n{text}"}),
}


@pytest.mark.parametrize("wrapper", WRAPPERS)
@pytest.mark.parametrize("name", PATTERNS)
def test_every_format_in_every_wrapper(load, name, wrapper):
    text, clean = WRAPPERS[wrapper](PATTERNS[name]), load(PATTERNS[name], "a.txt")
    assert drawn(clean.alive) == GLIDER
    assert whole_state(load(text, "a.txt")) == whole_state(clean)
    assert whole_state(read_data(text.encode()).opening().world()) == whole_state(clean)


@pytest.mark.parametrize("name", PATTERNS)
@pytest.mark.parametrize("between", ["and a blinker\n", "```\n```\n", "[/code]\n[code]"])
def test_a_second_pattern_is_mentioned(load, name, between):
    with pytest.warns(UserWarning, match="two.txt: more than one pattern"):
        world = load(PATTERNS[name] + between + PATTERNS[name], "two.txt")
    assert whole_state(world) == whole_state(load(PATTERNS[name], "one.txt"))


@pytest.mark.parametrize("name", [*CLEAN, "no end mark"])
def test_files_that_were_joined(load, name):
    with pytest.warns(UserWarning, match="more than one"):
        assert drawn(load(PATTERNS[name] * 2).alive) == GLIDER


@pytest.mark.parametrize(
    ("text", "drawing", "rule"),
    [
        ("x = 3, y = 3 b2o$ 2o$bo!", R, "B3/S23"),
        ("Try x=3,y=3,rule=Life Without Death b2o$2o$bo! tonight", R, "B3/S012345678"),
        ("#N R #C small x = 3, y = 3, rule = B36/S23:T20,20 b2o$2o$bo!", R, "B36/S23"),
        ("# x = 3, y = 3\n# b2o$2o$bo!", R, "B3/S23"),
        ("x = 3, y = 3,\nrule = B36/S23\nb2o$2o$bo!", R, "B36/S23"),
        ("x = 3, y = 3, h = 1, rule = B36/S23:T20,20, v = 2\nb2o$2o$bo!", R, "B36/S23"),
        ("x = 3, y = 3\nb2o$\n#R 23/36\n2o$bo!", R, "B36/S23"),
        ("#R -1 -1\nx = 3, y = 3\nb2o$2o$bo!", R, "B3/S23"),
        ("x = 3, y = 3, rule = HighLifeSuper\n.2W$2A$XG!", R, "B36/S23"),
        ("#C unlike x = 1, y = 1, rule = B2/S o!\n" + R_RLE, R, "B3/S23"),
        ("Is 'bo$2bo$3o!' a glider?", GLIDER, "B3/S23"),
        ("x = 3, y = 3\nbo$2bo$3o\nThis is the one!", GLIDER, "B3/S23"),
        ("x = 3, y = 3\nbx$2bx$3x\nThis is the one!", GLIDER, "B3/S23"),
        ("x = 3, y = 3\nbo$2bo$3o\nSEE GEN 4B!", GLIDER, "B3/S23"),
        ("x = 3, y = 3, rule = LifeSuper\n.A$2.A$3A\nSEE THIS", GLIDER, "B3/S23"),
        ("LOOK:\n**x = 3, y = 3, rule = B36/S23**\nbo$2bo$3o!", GLIDER, "B36/S23"),
        ("x = 3, y = 3, rule = B36/S23 # a glider\nbo$2bo$3o!", GLIDER, "B36/S23"),
        ("x = 3, y = 3\nb2x$2x$\nbx!", R, "B3/S23"),
        ("x = 5, y = 1\no\nbobo!", "o.o.o", "B3/S23"),
        ("x = 5, y = 1\n2o\nbob!", "oo.o", "B3/S23"),
        ("x = 3, y = 3\nboo$oo$b\no!", R, "B3/S23"),
        ("x = 3, y = 3\nbo$bbo$o\noo", GLIDER, "B3/S23"),
        ("x = 3, y = 3\nbo$2bo$\nooo!", GLIDER, "B3/S23"),
        (".O.\n..*\n***", GLIDER, "B3/S23"),
        ("LOOK\n.O.\n..O\nOOO", GLIDER, "B3/S23"),
        ("##\n##\n", "oo oo", "B3/S23"),
        ("oo\noo\n", "oo oo", "B3/S23"),
        ("# a comment\n#.#\n.##", "o.o .oo", "B3/S23"),
        ("###\n# a comment\n###\nOO\nO.", "oo o.", "B3/S23"),
        ('automaton = "life"\n[rules]\nLife = "B2/S"\n[start]\nrle = "x=1,y=1,rule=23/36\\no!"', "o", "B2/S"),
        ('automaton = "pivot"\n[start]\nrle = "x=1,y=1,rule=B2/S\\no!"', "o", "B36/S23"),
    ],
)
def test_ways_of_writing(load, text, drawing, rule):
    world = load(text, "a.txt")
    assert (drawn(world.alive), str(world.rules.life)) == (drawing, rule)


@pytest.mark.parametrize(
    ("name", "rule"),
    [
        ("Day & Night", "B3678/S34678"),
        ("DayAndNight", "B3678/S34678"),
        ("Conway\u2019s Game of Life", "B3/S23"),
        ("life-without-death", "B3/S012345678"),
        ("34 Life", "B34/S34"),
        ("2x2", "B36/S125"),
        ("MORLEY", "B368/S245"),
    ],
)
def test_rules_by_name(load, name, rule):
    assert str(load(f"x = 1, y = 1, rule = {name}\no!").rules.life) == rule
    assert str(engine.load("life", rule=name).rules.life) == rule


def archive():
    with tarfile.open(fileobj=(data := io.BytesIO()), mode="w") as tar:
        tar.add(SAVED / "fence.txt", "fence.txt")
    return gzip.compress(data.getvalue())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("x = 3, y = 3\nbo$2bo$3o\nThanks!", "line 3: 'T'"),
        ("x = 3, y = 3\nbo$2bo$3o\nBob", "line 3: 'B'"),
        *(
            (f"{header}bo$2bo$3o\n\n{word}", "may be a word or cells")
            for header in ("x = 3, y = 3\n", "Look:\nx = 9, y = 3\n", "")
            for word in ("boo!", "bob", "ooo\nboo!")
        ),
        ("x = 3, y = 3\nbo$2bo$3o$\nboo!", "line 3: 'boo!' may be a word"),
        ("x = 3, y = 3\nbo$2bo$3o\nA", "line 3: 'A' may be a word"),
        (".O.\n..O\nOOO\n\n***\nBye now", r"line 5: '\*\*\*' may be a row"),
        ("Look here\n***\n.O.\n..O\nOOO", r"line 2: '\*\*\*' may be a row"),
        ("OO\nOO\nXOXO", "line 3: 'XOXO' may be a row"),
        ("x = 3, y = 3\nbo$2bo$3o is the one!", "line 2: 'i'"),
        ("x = 3, y = 3\nbo$2bo$\n[snip]\nWhat is it?", "cut off"),
        ("x = 3, y = 3\nbo$2bo$o2", "cut off"),
        ("x = 3, y = 3, rule = B3/S23", "cut off"),
        ("Look at this:\n\n> x = 3, y = 3, rule = B3/S23\n> bo$2?o$3o!", r"line 4: '\?'"),
        ("Look at this:\nx = 3, y = 3, rule = B2/S/C3\nbo$2bo$3o!", "line 2: .*Generations"),
        ("x = 3, y = three, rule = 23/36\nbo$2bo$3o!", "line 1: the header"),
        ("x = 3, y = 3, rules = B36/S23\nbo$2bo$3o!", "did you mean 'rule'"),
        ("x = 3, y = 3, rule = B3/S232o$2o!", "line 1: rule"),
        ("bo$2?o$\n3o$o!", "line 1"),
        (".Oq\n..O\nOOO", "line 1"),
        *(
            (f"See:\n{rows}\nOOO", "line 1")
            for rows in ("a glider: .O.\n..O", "-O-\n--O", "_O\n__O", ". . O")
        ),
        ("This runs in B36/S23:\nbo$2bo$3o!", "line 1 speaks of 'B36/S23'"),
        ("x = 2, y = 1, rule = LifeSuper\nAF!", "boundary cell"),
        ("#\n# A glider\n#\n.#.\n..#\n###", "line 3 may be a row or a comment"),
        ('Mine:\n```\nautomaton = "pocket"\n[start]\nrle = "bo$2bo$3o!"\n```', "not valid TOML"),
        ("Hmm\n...\n...\n***\nboo! It costs $5, see 2b.", "not an opening or a pattern"),
        ("Look:\n" + "9" * 4 + "o$o!", "8192"),
        (gzip.compress(R_RLE.encode())[:-9], "damaged"),
        (gzip.compress(R_RLE.encode())[:10] + b"\xff" * 20, "damaged"),
        (gzip.compress(b" " * 2**20) * 257, "256 MB"),
        (archive(), "archive"),
    ],
    ids=lambda value: ascii(value[:50]) if isinstance(value, str) else "packed",
)
def test_what_is_unclear_is_refused(load, content, cause):
    with pytest.raises(engine.BadInput, match=rf"unclear\.txt: .*{cause}"):
        load(content, "unclear.txt")


def test_a_quoted_pattern_of_megabytes(load, tmp_path):
    world = engine.load("life", size=(1500, 1500), soup=0.4, edges="toroidal")
    engine.save(world, tmp_path / "a.rle")
    text = textwrap.indent((tmp_path / "a.rle").read_text(), "> ")
    assert len(text) > 2**20 and (load(f"Ann wrote:\n{text}So it is").alive == world.alive).all()


def test_a_piece_from_two_patterns():
    with pytest.warns(UserWarning, match="more than one"):
        assert drawn(engine.Piece.from_text(R_RLE + "3o!").cells) == R


@pytest.mark.parametrize("wrapper", WRAPPERS)
def test_a_whole_run_survives_being_posted(load, tmp_path, wrapper):
    world = engine.load("pocket", rule="B3/S0123", size=24, soup=0.1)
    world.step(5)
    engine.save(world, tmp_path / "a.rle")
    assert whole_state(load(WRAPPERS[wrapper]((tmp_path / "a.rle").read_text()))) == whole_state(world)


def test_a_title_keeps_what_looks_like_markup():
    assert read_data(f"#N <b>R</b> &amp; [b]\n{R_RLE}".encode()).title == "<b>R</b> &amp; [b]"
