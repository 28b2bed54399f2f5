"""What staff do: export, brand, check and count."""

import csv
import datetime
import shutil
from pathlib import Path

import pytest
from PIL import Image, ImageDraw

import assets
from game.modes.exhibit.mode import COUNTDOWN
from game.modes.exhibit.playlist import read_playlist
from game.modes.exhibit.tally import count_visit
from tests.game.cli.commands import cli
from tests.game.exhibit.shows import built_in, exhibit, playlist

SHIP = '[[scene]]\nopening = "ship"\n'


def test_the_export_is_the_built_in_show_passes_its_check_and_overwrites_nothing(tmp_path):
    cli("exhibit", "--export", tmp_path / "ours")
    show = tmp_path / "ours/show.toml"
    exported = read_playlist(show)
    assert [scene.entry for scene in exported.scenes] == [scene.entry for scene in built_in().scenes]
    assert exported.languages == built_in().languages
    words = tmp_path / "ours/es.toml"
    words.write_text(words.read_text("utf-8").replace("Español", "Castellano"), "utf-8")
    assert "good scenes" in cli("exhibit", show, "--check").out
    assert "is there already" in cli("exhibit", "--export", tmp_path / "ours", status=2).err
    assert read_playlist(show).languages[1].name == "Castellano"


def test_settings_alone_play_the_built_in_scenes(tmp_path):
    shown = playlist(tmp_path, 'idle = 20\ntheme = "daylight"')
    assert (shown.faults, shown.header.idle, len(shown.scenes)) == ([], 20, len(built_in().scenes))


def test_every_built_in_opening_brings_its_spanish(tmp_path):
    shown = playlist(
        tmp_path, "".join(f'[[scene]]\nopening = "{n}"\n' for n in assets.toml_files("openings"))
    )
    english, spanish = shown.languages
    same = [s.entry.opening for s in shown.scenes if english.say(s.caption) == spanish.say(s.caption)]
    assert not same and not shown.scene_faults


def test_a_logo_is_on_the_invitation_and_stands_as_cells_before_it_comes_alive(tmp_path):
    logo = Image.new("RGBA", (60, 20))
    ImageDraw.Draw(logo).rectangle((5, 5, 54, 14), "#ff0000")
    logo.save(tmp_path / "logo.png")
    player = exhibit(playlist(tmp_path, 'title = "Ours"\nlogo = "logo.png"\n[[scene]]\nopening = "logo.png"'))
    player.wait(4, 0.5)
    assert "OURS" in player.texts and "POCKET" not in player.texts
    assert (player.pixels == (255, 0, 0)).all(axis=2).sum() > 1000
    assert (player.show.board.world.generation, player.show.board.world.population) == (0, 500)
    player.wait(1, 0.25)
    assert player.show.board.world.population != 500


def rows(home):
    return list(csv.DictReader((home / "visits.csv").read_text().splitlines()))


def test_visits_are_counted_by_day_up_to_their_last_touch(home, tmp_path):
    player = exhibit(playlist(tmp_path, SHIP), size=(320, 200))
    for seconds in (10, 45):
        player.keys("f2")
        player.frame(seconds)
        player.keys("f2")
        player.frame(60 + COUNTDOWN)
    player.settle()
    (today,) = rows(home)
    assert list(today.values()) == [datetime.date.today().isoformat(), "2", "55", "1", "1", "0", "0", "1"]


def test_a_count_of_format_1_goes_on(home):
    home.mkdir()
    shutil.copy(Path(__file__).parent / "format_1/visits.csv", home)
    before = rows(home)
    count_visit(400)
    assert rows(home)[:-1] == before and rows(home)[-1]["5_min_or_more"] == "1"


def test_a_count_that_a_spreadsheet_has_rewritten_is_kept(home):
    home.mkdir()
    (home / "visits.csv").write_text("date;visits\n01.05.2020;7")
    count_visit(1)
    assert (home / "visits-earlier.csv").read_text().endswith(";7") and len(rows(home)) == 1


GERMAN = 'languages = ["de.toml"]\n'


@pytest.mark.parametrize(
    ("text", "words", "cause", "still_runs"),
    [
        (SHIP + 'caption.de = "Hallo"', "", "scene 1: caption: 'de' is not among the languages", True),
        (SHIP + 'title = "博物館 1"', "", "draw '博物館' as boxes", True),
        ('title = "מוזיאון"', "", "as boxes", True),
        (GERMAN, '"Next wrold" = "Weiter"', "did you mean 'Next world'?", True),
        (GERMAN, 'Clear = "Das ganze Spielfeld leeren"', "too long for its button", True),
        (GERMAN, '"Best today: {count}" = "Rekord: {Zahl}"', "must keep {count}", True),
        (SHIP + "idle = 30", "", "move it up, above the first [[scene]]", False),
        ("seconds = 30", "", "move it under a line [[scene]]", False),
        ('languages = ["de"]', "", "'de' needs a words file", False),
        ('logo = "de.toml"', "", "this is no PNG", False),
    ],
)
def test_check_names_the_real_cause(tmp_path, text, words, cause, still_runs):
    shown = playlist(tmp_path, text, de=f'code = "de"\nname = "Deutsch"\n[words]\n{words}')
    assert cause in cli("exhibit", tmp_path / "show.toml", "--check", status=2).err
    assert still_runs == (not shown.faults)
