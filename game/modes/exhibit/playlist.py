"""Playlists: reading one, and finding all that keeps it or a scene from being shown."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Annotated, Any, TypeVar, get_args

import msgspec
import pygame

import assets
from engine import BadInput, Opening
from engine.errors import blaming, unknown
from engine.formats.files import read_limited
from engine.formats.picture import open_picture
from engine.formats.sources import locate, open_source
from engine.opening import View
from engine.tables import check_format, lowered, parse_toml, read_value
from game.modes.exhibit.permits import Permit
from game.modes.exhibit.scene import Scene, SceneEntry
from game.render.automata import artist_of
from game.render.theme import Theme, built_in_themes, read_theme
from game.ui.words import ENGLISH, Language, Phrase, built_in_languages, read_language

S = TypeVar("S", bound=msgspec.Struct)

FORMAT = 1
LARGEST_WORLD = 2048**2  # squares; any rule runs at this size without stalling the screen

_MOST_SKIPPED = 2**29  # squares stepped between two frames; more could be taken for a hang
_PICTURE_HOLD = 4  # seconds that a picture stands as cells before it comes alive
_LARGEST_LOGO = 1024  # pixels


class Header(msgspec.Struct, frozen=True, kw_only=True):
    """The keys above a playlist's scenes."""

    format: Annotated[int, msgspec.Meta(ge=1, le=FORMAT)] = FORMAT
    title: Phrase = ""
    logo: str = ""
    idle: Annotated[float, msgspec.Meta(ge=1, le=3600)] = 60
    theme: str = "neon"
    sound: bool = False
    allow: tuple[Permit, ...] = get_args(Permit)
    languages: Annotated[tuple[str, ...], msgspec.Meta(min_length=1)] = ("en", "es")
    scene: list[dict[str, Any]] = []


@dataclass(frozen=True)
class Playlist:
    """A show, with all that it names read and ready."""

    header: Header
    theme: Theme
    logo: pygame.Surface | None
    languages: list[Language]
    scenes: list[Scene]
    faults: list[str]  # of the whole; with any, it cannot be shown
    scene_faults: list[str]  # each costs only its scene

    def tour(self, automaton: str) -> "Playlist":
        scenes = [s for s in self.scenes if s.entry.tour and s.opening.automaton == automaton]
        return replace(self, scenes=scenes, languages=[ENGLISH])


def read_playlist(source: str | Path) -> Playlist:
    """A built-in playlist by its name, or a file by its path. One with no scenes plays the built-in ones."""
    with blaming(source):
        table = _table_of(source)
        check_format(table.get("format"), FORMAT)
    folder = source.parent if isinstance(source, Path) else Path()
    faults: list[str] = []
    header = _read_each_key(table, Header, faults, str(source))
    theme, languages, logo = built_in_themes()["neon"], [], None
    with _noting(faults, f"{source}: theme"):
        theme = read_theme(_find_theme(header.theme, folder))
    with _noting(faults, f"{source}: logo"):
        logo = _read_logo(folder / header.logo) if header.logo else None
    for name in header.languages:
        with _noting(faults, f"{source}: languages: {name}"):
            languages.append(_read_language(name, folder))
    scene_faults: list[str] = []
    read = (
        _read_scene(scene, folder, scene_faults, f"{source}: scene {n}")
        for n, scene in enumerate(header.scene if "scene" in table else _table_of("exhibit")["scene"], 1)
    )
    scenes = [scene for scene in read if scene]
    if not scenes:  # the causes come first
        faults += [*scene_faults, f"{source}: it has no [[scene]] that can be shown"]
        scene_faults = []
    return Playlist(header, theme, logo, languages, scenes, faults, scene_faults)


def _table_of(source: str | Path) -> dict[str, Any]:
    if isinstance(source, Path):
        return lowered(parse_toml(read_limited(source)))
    return parse_toml(assets.toml_files("playlists")[source].read_bytes())


def _read_scene(table: dict[str, Any], folder: Path, faults: list[str], place: str) -> Scene | None:
    known, scene = len(faults), None
    entry = _read_each_key(table, SceneEntry, faults, place)
    with _noting(faults, place):
        if not (entry.opening or entry.play):
            raise BadInput("opening: a built-in opening's name or a file is needed")
        source = locate(entry.opening or "pivot", folder)
        opening = open_source(source)
        if not opening.names_its_edges:  # a show runs unattended, so it grows only where a file asks for that
            opening = opening.overridden(edges="toroidal")
        with blaming(source):
            opening = opening.overridden(rule=entry.rule, size=entry.size, edges=entry.edges)
            _, _, width, height = opening.world().region
            if width * height > LARGEST_WORLD:
                raise BadInput(f"{width} × {height} is over an exhibit's limit of 2048 × 2048 squares")
        given = {key: getattr(entry, key) for key in map(str.lower, table) if key in View.__struct_fields__}
        view = msgspec.structs.replace(opening.view, **given)
        view = msgspec.structs.replace(view, overlays=tuple(map(str.lower, view.overlays)))
        opening = replace(opening, view=view)
        faults += (f"{place}: {fault}" for fault in _faults_of(entry, opening))
        is_picture = isinstance(source, Path) and source.suffix.lower() == ".png"
        if is_picture and entry.hold is None:
            entry = msgspec.structs.replace(entry, hold=_PICTURE_HOLD)
        own = {"title": "" if is_picture else opening.title, "caption": opening.caption}
        words = own | _built_in_captions().get(source if entry.rule is None else "", {})
        title = words["title"] if entry.title is None else entry.title
        scene = Scene(entry, opening, title, words["caption"] if entry.caption is None else entry.caption)
    return scene if len(faults) == known else None


def _faults_of(entry: SceneEntry, opening: Opening) -> Iterator[str]:
    is_open, center = opening.edges == "open", opening.view.center
    most = _MOST_SKIPPED // (LARGEST_WORLD if is_open else opening.width * opening.height)
    if entry.skip > most:
        yield f"skip: at most {most} generations in a world of this size"
    overlays = [overlay.name for overlay in artist_of(opening.kind).overlays]
    yield from (str(unknown("overlay", n, overlays)) for n in entry.overlays if n.lower() not in overlays)
    if center and not (is_open or (0 <= center[0] <= opening.width and 0 <= center[1] <= opening.height)):
        yield f"center: outside the world of {opening.width} × {opening.height}"


@cache
def _built_in_captions() -> dict[object, Any]:
    """The title and caption that each built-in opening brings along, in every built-in language."""
    return {scene["opening"]: scene for name in ("exhibit", "captions") for scene in _table_of(name)["scene"]}


def _read_each_key(table: dict[str, Any], kind: type[S], faults: list[str], place: str) -> S:
    """Key by key, so that one fault hides no other."""
    good = {}
    for key, value in table.items():
        with _noting(faults, place):
            _check_place(key.lower(), kind)
            read_value({key: value}, kind)
            good[key.lower()] = value
    return read_value(good, kind)


def _check_place(key: str, kind: type[msgspec.Struct]) -> None:
    if key in kind.__struct_fields__:
        return
    if key in Header.__struct_fields__:
        raise BadInput(f"{key} is a setting of the whole show; move it up, above the first [[scene]]")
    if key in SceneEntry.__struct_fields__:
        raise BadInput(f"{key} belongs to a scene; move it under a line [[scene]]")


def _is_file(name: str) -> bool:
    return name.lower().endswith(".toml") and "\0" not in name


def _find_theme(name: str, folder: Path) -> Traversable:
    built_in = assets.toml_files("themes")
    if not (_is_file(name) or name.lower() in built_in):
        raise unknown("name", name, [*built_in, "or a .toml file"])
    return folder / name if _is_file(name) else built_in[name.lower()]


def _read_language(name: str, folder: Path) -> Language:
    built_in = built_in_languages()
    if not (_is_file(name) or name.lower() in built_in):
        raise BadInput(
            f"{name[:60]!r} needs a words file, as only {' and '.join(built_in)} are built in;"
            f' translate the es.toml that --export writes, and list it as "{name[:60]}.toml"'
        )
    return read_language(folder / name) if _is_file(name) else built_in[name.lower()]


def _read_logo(path: Path) -> pygame.Surface:
    if "\0" in str(path):
        raise BadInput("that is not a file's name")
    with blaming(path):
        picture = open_picture(path, _LARGEST_LOGO)
    return pygame.image.frombytes(picture.tobytes(), picture.size, "RGBA")


@contextmanager
def _noting(faults: list[str], place: str) -> Iterator[None]:
    try:
        with blaming(place):
            yield
    except BadInput as error:
        faults.append(str(error))
