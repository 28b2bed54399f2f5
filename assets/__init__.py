"""The files that ship with the product: openings, stamps, playlists, themes, words and fonts."""

from importlib.resources import files
from importlib.resources.abc import Traversable


def folder(name: str) -> Traversable:
    return files(__name__) / name


def toml_files(name: str) -> dict[str, Traversable]:
    """The TOML files of one folder by their stems, in the order of a number such as `03-` before the stem."""
    found = sorted(
        (file for file in folder(name).iterdir() if file.name.endswith(".toml")), key=lambda f: f.name
    )
    return {file.name.removesuffix(".toml").lstrip("0123456789-"): file for file in found}
