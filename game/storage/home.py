"""Where the player's files live."""

import os
from pathlib import Path

import platformdirs

_HOME = "POCKET_PIVOT_HOME"


def home() -> Path:
    return Path(os.environ.get(_HOME) or platformdirs.user_data_path("pocket-pivot", appauthor=False))


def saved_folder() -> Path:
    return home() / "openings"


def saved_as(name: str) -> Path | None:
    """The opening that the player saved under this name, if any."""
    path = saved_folder() / f"{name}.toml"
    return path if path.stem == name and os.path.isfile(path) else None


def pictures() -> Path:
    return (
        home() / "pictures" if os.environ.get(_HOME) else platformdirs.user_pictures_path() / "pocket-pivot"
    )


def short_path(path: Path) -> str:
    """For showing. Windows' Explorer knows no `~`."""
    is_shortened = os.name != "nt" and path.is_relative_to(Path.home())
    return str("~" / path.relative_to(Path.home()) if is_shortened else path)
