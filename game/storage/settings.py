"""The player's preferences, which outlive the window."""

from contextlib import suppress
from typing import Annotated

import msgspec

from engine import BadInput
from engine.errors import blaming
from engine.formats.files import read_limited
from engine.tables import lowered, parse_toml, read_value
from game.render.theme import Theme, built_in_themes, read_theme
from game.storage.home import home
from game.storage.kept import write_kept

TEXT_SIZES = (1.0, 1.15, 1.3, 1.5)


class Settings(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The preferences. `settings.toml` holds those that the player has changed."""

    theme: str = "neon"
    language: str = "en"
    color_view: bool = True
    glow: bool = True
    trails: bool = True
    grid: bool = True
    scanlines: bool = False
    motion: bool = True
    sound: bool = True
    fullscreen: bool = False
    text_size: Annotated[float, msgspec.Meta(ge=TEXT_SIZES[0], le=TEXT_SIZES[-1])] = 1.0


def load_settings(problems: list[str]) -> Settings:
    """A bad key costs only itself. The file is set aside, so that nothing typed into it is overwritten."""
    path, good, faults = home() / "settings.toml", {}, []
    try:
        table = lowered(parse_toml(read_limited(path)))
    except OSError:
        table = {}
    except BadInput as error:
        table, faults = {}, [error]
    for key, value in table.items():
        try:
            read_value({key: value}, Settings)
            good[key] = value
        except BadInput as error:
            faults.append(error)
    settings = read_value(good, Settings)
    if faults:
        kept = "its other settings are kept" if good else "the defaults are in use"
        problems.append(f"settings.toml: {faults[0]}. It is now settings.damaged, and {kept}.")
        with suppress(OSError, BadInput):
            path.replace(path.with_suffix(".damaged"))
            save_settings(settings)
    return settings


def save_settings(settings: Settings) -> None:
    write_kept("settings.toml", settings)


def load_themes(problems: list[str]) -> dict[str, Theme]:
    themes = dict(built_in_themes())
    for path in sorted((home() / "themes").glob("*.toml")):
        try:
            with blaming(path.name):
                themes[path.stem.lower()] = read_theme(path)
        except BadInput as error:
            problems.append(str(error))
    return themes
