"""The words on screen, in each language. English is the key, and stands in for whatever a language lacks."""

from functools import cache
from importlib.resources.abc import Traversable

import msgspec

import assets
from engine.tables import parse_toml, read_value

Phrase = str | dict[str, str]  # one text, or a text for each language's code


class Language(msgspec.Struct, frozen=True):
    """One language's words, by their English."""

    code: str
    name: str
    words: dict[str, str] = {}

    def say(self, phrase: Phrase, count: int = 0) -> str:
        if isinstance(phrase, dict):
            texts = {code.lower(): text for code, text in phrase.items()}
            if self.code.lower() in texts:
                return texts[self.code.lower()]
            phrase = texts.get("en") or next(iter(texts.values()), "")
        return self.words.get(phrase, phrase).replace("{count}", str(count))


ENGLISH = Language("en", "English")


def read_language(file: Traversable) -> Language:
    return read_value(parse_toml(file.read_bytes()), Language)


@cache
def built_in_languages() -> dict[str, Language]:
    """By their codes. `words/es.toml` has the exhibit's words, and `words/es/` a file for each mode."""
    languages = {ENGLISH.code: ENGLISH}
    for code, file in assets.toml_files("words").items():
        language = languages[code] = read_language(file)
        for part in assets.toml_files(f"words/{code}").values():
            language.words.update(read_value(parse_toml(part.read_bytes()), dict[str, str]))
    return languages
