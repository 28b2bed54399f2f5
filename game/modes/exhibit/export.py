"""The built-in show and its words, as files to edit."""

from pathlib import Path

import tomli_w

import assets
from engine import BadInput
from engine.errors import blaming
from engine.formats.files import replacing
from game.ui.words import built_in_languages

_ABOUT_WORDS = (
    "# Model-translated from the English. For another language, copy this file, change its code, its name\n"
    "# and the right-hand sides, and list the copy under `languages` in show.toml.\n"
)


def export_show(folder: Path) -> list[Path]:
    """Nothing is overwritten. Returns the files, the playlist first."""
    show = assets.toml_files("playlists")["exhibit"].read_text("utf-8")
    files = {folder / "show.toml": show.replace('["en", "es"]', '["en", "es.toml"]', 1)}
    spanish = built_in_languages()["es"]
    table = {"code": spanish.code, "name": spanish.name, "words": spanish.words}
    files[folder / "es.toml"] = _ABOUT_WORDS + tomli_w.dumps(table)
    if taken := [path for path in files if path.exists()]:
        raise BadInput(f"{taken[0]} is there already; choose another folder")
    with blaming(folder):
        folder.mkdir(parents=True, exist_ok=True)
    for path, text in files.items():
        with replacing(path) as file:
            file.write(text.encode())
    return list(files)
