"""The two typefaces, and fitting text into a width."""

import bisect
import io
from functools import cache, lru_cache
from typing import Literal

import pygame
from pygame.typing import ColorLike

import assets

Face = Literal["body", "pixel"]

_FILES = {"body": "Inter_400Regular.ttf", "pixel": "PressStart2P_400Regular.ttf"}
_LONGEST = 2000  # characters; nothing on screen has room for more


@cache
def _font_file(face: Face) -> bytes:
    return (assets.folder("fonts") / _FILES[face]).read_bytes()


@cache
def font(face: Face, size: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(io.BytesIO(_font_file(face)), max(size, 4))


def printable(text: str) -> str:
    """One line, without the characters that a font would refuse."""
    text = text[:_LONGEST]
    return text if text.isprintable() else "".join(letter if letter.isprintable() else " " for letter in text)


def rendered(text: str, face: Face, size: int, color: ColorLike) -> pygame.Surface:
    """Any text, as one line. A font refuses to draw letters that together have no width."""
    return font(face, size).render(printable(text) if text_width(text, face, size) else "", True, color)


@lru_cache(2048)
def text_width(text: str, face: Face, size: int) -> int:
    return font(face, size).size(printable(text))[0]


@lru_cache(1024)
def shortened(text: str, face: Face, size: int, width: int) -> str:
    text = printable(text)
    if text_width(text, face, size) <= width:
        return text
    return text[: _fitting(text, face, size, width - text_width("…", face, size))].rstrip() + "…"


@lru_cache(512)
def wrapped(text: str, face: Face, size: int, width: int) -> tuple[str, ...]:
    lines, rest = [], printable(text).strip()
    while rest:
        end = max(1, _fitting(rest, face, size, width))
        if end < len(rest) and (space := rest.rfind(" ", 0, end + 1)) > 0:
            end = space
        lines.append(rest[:end])
        rest = rest[end:].lstrip()
    return tuple(lines)


def _fitting(text: str, face: Face, size: int, width: int) -> int:
    """How many characters fit."""
    return bisect.bisect(
        range(1, min(len(text), width) + 1), width, key=lambda end: font(face, size).size(text[:end])[0]
    )


@lru_cache(256)
def missing_letters(text: str, face: Face) -> str:
    """Those that would be drawn as boxes. A font's metrics do not tell, so pictures are compared."""

    def picture(letter: str) -> bytes:
        return pygame.image.tobytes(rendered(letter, face, 24, "white"), "RGBA")

    box = picture("\U0002000b")  # a rare Chinese character
    return "".join(letter for letter in dict.fromkeys(printable(text)) if picture(letter) == box)
