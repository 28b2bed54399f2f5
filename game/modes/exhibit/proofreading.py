"""What would look wrong in a playlist that can be shown all the same."""

import difflib
import re
from collections.abc import Iterator

from game.modes.exhibit.playlist import Playlist
from game.modes.exhibit.visit_screen import KEY_LABELS, KEY_WIDTH, TEXT
from game.render.fonts import missing_letters, text_width
from game.ui.words import Language, Phrase, built_in_languages

_ROOM = KEY_WIDTH - 6  # units for a label
_SMALLEST = round(0.8 * TEXT)  # to which it shrinks before it is cut short
_PLACE = re.compile(r"\{\w+\}")


def blemishes(playlist: Playlist) -> Iterator[str]:
    """Each with its place in the playlist."""
    codes = [language.code.lower() for language in playlist.languages]
    yield from (f"title: {fault}" for fault in _of_phrase(playlist.header.title, codes))
    for number, scene in enumerate(playlist.scenes if playlist.header.scene else (), 1):
        place = f"scene {number}" if not playlist.scene_faults else f"the scene of {scene.entry.opening!r}"
        if remark := scene.opening.remark:
            yield f"{place}: {scene.entry.opening}: {remark}"
        for key in ("title", "caption"):
            is_own = getattr(scene.entry, key) is not None
            faults = _of_phrase(getattr(scene, key), codes if is_own else None)
            yield from (f"{place}: {key}: {fault}" for fault in faults)
    for language in playlist.languages:
        if language not in built_in_languages().values():
            yield from (f"languages: {language.code}: {fault}" for fault in _of_words(language))


def _of_phrase(phrase: Phrase, codes: list[str] | None) -> Iterator[str]:
    for code, text in phrase.items() if isinstance(phrase, dict) else [("en", phrase)]:
        if codes is not None and code.lower() not in (*codes, "en"):
            yield f"{code[:20]!r} is not among the languages ({', '.join(codes)}), so it is never shown"
        else:
            yield from _of_letters(text)


def _of_letters(text: str) -> Iterator[str]:
    if letters := missing_letters(text, "body"):
        yield f"the fonts would draw {letters[:20]!r} as boxes; they cover Latin, Greek and Cyrillic"


def _of_words(language: Language) -> Iterator[str]:
    known = {phrase for built_in in built_in_languages().values() for phrase in built_in.words}
    yield from (f"name: {fault}" for fault in _of_letters(language.name))
    for phrase, text in language.words.items():
        name = repr(phrase[:80])
        if phrase not in known:
            nearest = difflib.get_close_matches(phrase[:200], known, n=1, cutoff=0.75)
            yield f"{name} is never on screen" + "".join(f"; did you mean {each!r}?" for each in nearest)
        elif lost := set(_PLACE.findall(phrase)) - set(_PLACE.findall(text)):
            yield f"{name}: the translation must keep {' and '.join(sorted(lost))}"
        elif phrase in KEY_LABELS and text_width(text, "body", _SMALLEST) > _ROOM:
            yield f"{name}: {text[:80]!r} is too long for its button"
        yield from (f"{name}: {fault}" for fault in _of_letters(text))
