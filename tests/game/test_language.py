"""The player's language."""

import tomllib

import assets
from game.services.services import Services
from game.storage.settings import Settings, load_settings
from game.ui.words import built_in_languages, read_language
from tests.driver import play_on
from tests.game.exhibit.shows import visit


def test_the_choice_outlives_the_window():
    player = play_on()
    player.run(("next_language",))
    player.settle()
    assert Services(load_settings([])).language.say("Quit") == "Salir"


def test_an_unknown_language_is_english():
    assert Services(Settings(language="tlh")).language.code == "en"


def test_a_visitors_choice_is_never_written(home):
    player = visit()
    player.tap("Español")
    assert "Vaciar" in player.texts
    assert not (home / "settings.toml").exists()


def test_no_two_files_translate_a_phrase_differently():
    parts = [tomllib.loads(file.read_text("utf-8")) for file in assets.toml_files("words/es").values()]
    for words in (read_language(assets.toml_files("words")["es"]).words, *parts):
        assert words.items() - built_in_languages()["es"].words.items() == set()
