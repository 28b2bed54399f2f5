"""Colors by name, and the switches that make up a look."""

from functools import cache
from importlib.resources.abc import Traversable
from typing import Annotated

import msgspec
import numpy as np

import assets
from engine.tables import parse_toml, read_value

Color = tuple[int, int, int]
_SRGB = np.arange(256) / 255
LINEAR = np.where(_SRGB <= 0.04045, _SRGB / 12.92, ((_SRGB + 0.055) / 1.055) ** 2.4).astype(np.float32)

_Hex = Annotated[str, msgspec.Meta(pattern="^#[0-9a-fA-F]{6}$")]


class Colors(msgspec.Struct, frozen=True):
    """Every color that a theme must name."""

    background: _Hex
    panel: _Hex
    outline: _Hex
    text: _Hex
    dim: _Hex
    field: _Hex
    trail: _Hex
    life: _Hex
    amber: _Hex
    gold: _Hex
    coral: _Hex
    blue: _Hex
    violet: _Hex
    cyan: _Hex


class Theme(msgspec.Struct, frozen=True, cache_hash=True):
    """A named set of colors."""

    title: str
    colors: Colors

    def __getitem__(self, name: str) -> Color:
        return _parse(getattr(self.colors, name))

    @property
    def is_light(self) -> bool:
        return sum(self["field"]) > sum(self["life"])


class Look(msgspec.Struct, frozen=True):
    """A theme, and the switches that say how a board is drawn."""

    theme: Theme
    color_view: bool = True
    glow: bool = True
    trails: bool = True
    grid: bool = True
    scanlines: bool = False
    details: bool = True  # shaped cells, and what a presenter adds close up; without them cells are flat
    spotlight: float = 0  # how far all else recedes behind pivots, up to 1; `look_for` sets it


def flat_look(theme: Theme, color_view: bool = True) -> Look:
    return Look(theme, color_view, glow=False, trails=False, grid=False, details=False)


@cache
def _parse(text: str) -> Color:
    red, green, blue = bytes.fromhex(text[1:])
    return red, green, blue


def mix(start: Color, end: Color, amount: float) -> Color:
    red, green, blue = (round(a + (b - a) * amount) for a, b in zip(start, end, strict=True))
    return red, green, blue


def contrast(one: Color, other: Color) -> float:
    """WCAG's ratio, from 1 to 21."""
    darker, lighter = sorted(float(LINEAR[list(color)] @ (0.2126, 0.7152, 0.0722)) for color in (one, other))
    return (lighter + 0.05) / (darker + 0.05)


def faded(color: Color, ground: Color, most: float) -> Color:
    """Moved towards the ground until it has no more than this contrast with it."""
    shades = (mix(color, ground, step / 64) for step in range(65))
    return next(shade for shade in shades if contrast(shade, ground) <= most)


def read_theme(file: Traversable) -> Theme:
    return read_value(parse_toml(file.read_bytes()), Theme)


@cache
def built_in_themes() -> dict[str, Theme]:
    return {name: read_theme(file) for name, file in assets.toml_files("themes").items()}
