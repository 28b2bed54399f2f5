"""One palette for a whole film, and each pixel's place in it."""

from collections.abc import Iterable

import numpy as np
import pygame
from numpy.typing import NDArray
from PIL import Image

from game.render.kernels.pixels import Bytes
from game.render.pen import pixels_of
from game.render.theme import Color

MOST_COLORS = 127  # with the transparent one, seven bits

_SAMPLE_PIXELS = 2**17  # of each picture
_MATCHED_AT_ONCE = 2**14


def choose_palette(exact: list[Color], pictures: Iterable[pygame.Surface], spacing: float) -> list[Color]:
    """These colors, and shades for the rest of the pictures that are `spacing` away from all others.

    Shades that the eye cannot tell apart are only noise to the compressor.
    """
    samples = (_packed(picture).ravel() for picture in pictures)
    spread = [pixels[:: len(pixels) // _SAMPLE_PIXELS * 2 + 1] for pixels in samples]
    found, counts = np.unique(np.concatenate(spread), return_counts=True)
    # By the root of how often they occur, or the background would take most of the palette.
    weighted = _unpacked(found.repeat(np.sqrt(counts).astype(int))).astype(np.uint8)
    reduced = Image.fromarray(weighted[np.newaxis]).quantize(MOST_COLORS - len(exact), kmeans=8)
    shades, palette = np.reshape(reduced.getpalette() or [], (-1, 3)), list(exact)
    for red, green, blue in shades[np.argsort(-np.bincount(np.asarray(reduced)[0]), kind="stable")].tolist():
        if np.linalg.norm(np.array(palette) - (red, green, blue), axis=1).min() >= spacing:
            palette.append((red, green, blue))
    return palette


class Matcher:
    """A table of each pixel's nearest color in a palette, filled as it is asked."""

    def __init__(self, palette: list[Color]) -> None:
        self._palette = np.array(palette, np.float32)
        self._known = np.zeros(2**24, np.uint8)  # by color, its place plus one

    def places(self, picture: pygame.Surface) -> Bytes:
        pixels = _packed(picture)
        places = self._known.take(pixels)
        if not places.all():
            new = np.unique(pixels[places == 0])
            for colors in np.array_split(new, len(new) // _MATCHED_AT_ONCE + 1):
                nearness = 2 * _unpacked(colors) @ self._palette.T - (self._palette**2).sum(axis=1)
                self._known[colors] = nearness.argmax(axis=1) + 1
            places = self._known.take(pixels)
        return places - np.uint8(1)


def _packed(picture: pygame.Surface) -> NDArray[np.uint32]:
    """[y, x], as 0xRRGGBB."""
    return pixels_of(picture) & np.uint32(0xFFFFFF)


def _unpacked(colors: NDArray[np.uint32]) -> NDArray[np.float32]:
    return (colors[:, np.newaxis] >> np.array([16, 8, 0], np.uint32) & 255).astype(np.float32)
