"""The two typefaces, and fitting text into a width."""

import bisect
import io
import unicodedata
from functools import cache, lru_cache
from typing import Literal

import pygame
from pygame.typing import ColorLike

import assets

Face = Literal["body", "pixel"]

_FILES = {"body": "Inter_400Regular.ttf", "pixel": "PressStart2P_400Regular.ttf"}
_ACCENTED = frozenset("ÀÁÂÃÄÈÉÊËÌÍÎÏÑÒÓÔÕÖÙÚÛÜÝ")  # the pixel face shrinks these to make room for the accent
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
    text = printable(text) if text_width(text, face, size) else ""
    if headroom(text, face, size):
        return _with_raised_accents(text, size, color)
    return font(face, size).render(text, True, color)


def headroom(text: str, face: Face, size: int) -> int:
    """The pixels by which accents stand over a line. Its picture has as many below, to keep its middle."""
    return size * 3 // 8 if face == "pixel" and not _ACCENTED.isdisjoint(text) else 0


def _with_raised_accents(text: str, size: int, color: ColorLike) -> pygame.Surface:
    """Plain capitals, each under the accent of its small letter: the top two of that one's eight rows."""
    pixel, rise = font("pixel", size), headroom(text, "pixel", size)
    plain = "".join(unicodedata.normalize("NFD", each)[0] if each in _ACCENTED else each for each in text)
    line = pixel.render(plain, True, color)
    image = pygame.Surface((line.width, line.height + 2 * rise), pygame.SRCALPHA)
    image.blit(line, (0, rise))
    for n, letter in enumerate(text):
        if letter in _ACCENTED:
            small = pixel.render(letter.lower(), True, color)
            image.blit(small, (pixel.size(plain[:n])[0], 0), (0, 0, small.width, size // 4))
    return image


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
