"""The player's preferences, which outlive the window."""

from contextlib import suppress
from typing import Annotated

import msgspec

from engine import BadInput
from engine.errors import blaming
from engine.formats.files import read_limited
from engine.tables import parse_toml, read_value
from game.render.theme import Theme, built_in_themes, read_theme
from game.storage.home import home
from game.storage.kept import write_kept

TEXT_SIZES = (1.0, 1.15, 1.3, 1.5)


class Settings(msgspec.Struct, frozen=True, kw_only=True):
    """The preferences in `settings.toml`."""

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
    """A damaged file is set aside, so that nothing typed into it is overwritten."""
    path = home() / "settings.toml"
    try:
        return read_value(parse_toml(read_limited(path)), Settings)
    except OSError:
        pass
    except BadInput as error:
        problems.append(f"settings.toml: {error}. It is now settings.damaged, and the defaults are in use.")
        with suppress(OSError):
            path.replace(path.with_suffix(".damaged"))
    return Settings()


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
