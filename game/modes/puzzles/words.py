"""The words of the puzzle screens, in the player's language."""

from functools import cache

import assets
from game.ui.words import Language, read_language


@cache
def _translations(code: str) -> dict[str, str]:
    file = assets.toml_files("puzzles/words").get(code.lower())
    return read_language(file).words if file else {}


def with_puzzle_words(language: Language) -> Language:
    """A language's own words come first, so that an exhibit can reword these."""
    return Language(language.code, language.name, _translations(language.code) | language.words)
