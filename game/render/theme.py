"""Colors by name, and the switches that make up a look."""

from functools import cache
from importlib.resources.abc import Traversable
from typing import Annotated

import msgspec

import assets
from engine.tables import parse_toml, read_value

Color = tuple[int, int, int]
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


def flat_look(theme: Theme, color_view: bool = True) -> Look:
    return Look(theme, color_view, glow=False, trails=False, grid=False, details=False)


@cache
def _parse(text: str) -> Color:
    red, green, blue = bytes.fromhex(text[1:])
    return red, green, blue


def mix(start: Color, end: Color, amount: float) -> Color:
    red, green, blue = (round(a + (b - a) * amount) for a, b in zip(start, end, strict=True))
    return red, green, blue


def read_theme(file: Traversable) -> Theme:
    return read_value(parse_toml(file.read_bytes()), Theme)


@cache
def built_in_themes() -> dict[str, Theme]:
    return {name: read_theme(file) for name, file in assets.toml_files("themes").items()}
