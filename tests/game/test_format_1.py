"""Settings, playlists and GIFs in format 1 open whole for ever. Never rewrite the files in format_1/."""

import shutil
import tomllib
from pathlib import Path

import engine
from game.modes.exhibit.playlist import read_playlist
from game.storage.settings import load_settings
from tests.engine.test_check_values import checksum
from tests.engine.test_format_1 import AT_FORTY

SAMPLES = Path(__file__).with_name("format_1")


def test_settings(home):
    home.mkdir()
    shutil.copy(SAMPLES / "settings.toml", home)
    written, problems = tomllib.loads((SAMPLES / "settings.toml").read_text()), []
    settings = load_settings(problems)
    assert {key: getattr(settings, key) for key in written} == written and not problems


def test_a_playlist():
    show = read_playlist(SAMPLES / "playlist.toml")
    assert show.faults == show.scene_faults == []
    assert (show.header.title, show.header.idle, show.logo.size) == ("Our museum", 45, (8, 8))
    assert [scene.entry.play for scene in show.scenes] == [None, None, "invasion", "lessons", "hunt"]
    soup, picture = show.scenes[:2]
    assert (soup.entry.skip, soup.entry.hand, soup.opening.view.span) == (100, 10, 60)
    world = picture.opening.world()
    assert (world.alive.shape, world.edges, world.population) == ((48, 64), "bounded", 5)


def test_a_gif():
    world = engine.load(SAMPLES / "pocket.gif")
    world.step(29)
    assert (world.generation, checksum(world.alive)) == (40, AT_FORTY["pocket"])
