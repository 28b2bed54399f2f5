"""Playlists: reading one, and finding all that is wrong with it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Annotated, Any, TypeVar, get_args

import msgspec

import assets
from engine import BadInput, Opening, World
from engine.errors import blaming, unknown
from engine.formats.files import read_limited
from engine.formats.sources import locate, open_source
from engine.opening import View
from engine.rules import Rules
from engine.tables import check_format, lowered, parse_toml, read_value
from game.board.clock import DEFAULT_SPEED
from game.modes.exhibit.permits import Permit
from game.render.automata import artist_of
from game.render.theme import Theme, built_in_themes, read_theme
from game.ui.words import ENGLISH, Language, Phrase, built_in_languages, read_language

S = TypeVar("S", bound=msgspec.Struct)

FORMAT = 1
LARGEST_WORLD = 2048**2  # squares; any rule runs at this size without stalling the screen

_SMALL_PATTERN = 200  # cells
_MOST_SKIPPED = 2**29  # squares stepped between two frames; more could be taken for a hang


class SceneEntry(View, frozen=True, kw_only=True):
    """The keys of `View` replace those of the opening."""

    opening: str = ""
    title: Phrase | None = None
    caption: Phrase | None = None
    seconds: Annotated[float, msgspec.Meta(ge=1, le=3600)] = 30
    skip: Annotated[int, msgspec.Meta(ge=0, le=10_000)] = 0  # generations
    end: View = View()  # where the camera drifts to
    slow_motion: bool = False
    repeat: bool = True  # a torus, to fill the screen
    visitors: bool = True  # whether they may choose it
    tour: bool = False  # part of its automaton's explanation


class Header(msgspec.Struct, frozen=True, kw_only=True):
    """The settings at the top of a playlist."""

    format: Annotated[int, msgspec.Meta(ge=1, le=FORMAT)] = FORMAT
    idle: Annotated[float, msgspec.Meta(ge=1, le=3600)] = 60
    theme: str = "neon"
    sound: bool = False
    allow: tuple[Permit, ...] = get_args(Permit)
    languages: Annotated[tuple[str, ...], msgspec.Meta(min_length=1)] = ("en", "es")
    scene: list[dict[str, Any]] = []


@dataclass(frozen=True, eq=False)
class Scene:
    """One opening in a playlist, with how it is shown."""

    entry: SceneEntry
    opening: Opening  # with the entry's view

    @cached_property
    def rules(self) -> Rules:
        return self.opening.rules

    @property
    def title(self) -> Phrase:
        return self.opening.title if self.entry.title is None else self.entry.title

    @property
    def caption(self) -> Phrase:
        return self.opening.caption if self.entry.caption is None else self.entry.caption


@dataclass(frozen=True)
class Playlist:
    """A show's settings and scenes, with all that is wrong with them."""

    header: Header
    theme: Theme
    languages: list[Language]
    scenes: list[Scene]
    faults: list[str]  # of the whole; with any, it cannot be shown
    scene_faults: list[str]  # each costs only its scene

    def tour(self, automaton: str) -> "Playlist":
        scenes = [s for s in self.scenes if s.entry.tour and s.opening.automaton == automaton]
        return replace(self, scenes=scenes, languages=[ENGLISH])


def read_playlist(source: str | Path) -> Playlist:
    """A built-in playlist by its name, or a file by its path."""
    with blaming(source):
        data = (
            read_limited(source)
            if isinstance(source, Path)
            else assets.toml_files("playlists")[source].read_bytes()
        )
        table = lowered(parse_toml(data))
        check_format(table.get("format"), FORMAT)
    folder = source.parent if isinstance(source, Path) else Path()
    faults: list[str] = []
    header = _read_each_key(table, Header, faults, str(source))
    theme, languages = built_in_themes()["neon"], []
    with _noting(faults, f"{source}: theme"):
        theme = read_theme(_find("themes", header.theme, folder))
    for name in header.languages:
        with _noting(faults, f"{source}: languages: {name}"):
            built_in = built_in_languages().get(name.lower())
            languages.append(built_in or read_language(_find("words", name, folder)))
    scene_faults: list[str] = []
    read = (
        _read_scene(scene, folder, scene_faults, f"{source}: scene {n}")
        for n, scene in enumerate(header.scene, 1)
    )
    scenes = [scene for scene in read if scene]
    if not scenes:  # the causes come first
        faults += [*scene_faults, f"{source}: it has no [[scene]] that can be shown"]
        scene_faults = []
    return Playlist(header, theme, languages, scenes, faults, scene_faults)


def _read_scene(table: dict[str, Any], folder: Path, faults: list[str], place: str) -> Scene | None:
    known, scene = len(faults), None
    entry = _read_each_key(table, SceneEntry, faults, place)
    with _noting(faults, place):
        if not entry.opening:
            raise BadInput("opening: a built-in opening's name or a file is needed")
        source = locate(entry.opening, folder)
        opening = open_source(source)
        if not opening.names_its_edges:  # a show runs unattended, so it grows only where a file asks for that
            opening = opening.overridden(edges="toroidal")
        is_open = opening.edges == "open"
        with blaming(source):
            world = opening.world()
            _, _, width, height = world.region
            if width * height > LARGEST_WORLD:
                raise BadInput(f"{width} × {height} is over an exhibit's limit of 2048 × 2048 squares")
        most = _MOST_SKIPPED // (LARGEST_WORLD if is_open else width * height)
        if entry.skip > most:
            faults.append(f"{place}: skip: at most {most} generations in a world of this size")
        overlays = [overlay.name for overlay in artist_of(opening.kind).overlays]
        faults += (
            f"{place}: {unknown('overlay', name, overlays)}"
            for name in entry.overlays
            if name.lower() not in overlays
        )
        given = {key: getattr(entry, key) for key in map(str.lower, table) if key in View.__struct_fields__}
        view = msgspec.structs.replace(opening.view, **given)
        if view.center and not (
            is_open or (0 <= view.center[0] <= opening.width and 0 <= view.center[1] <= opening.height)
        ):
            faults.append(f"{place}: center: outside the world of {opening.width} × {opening.height}")
        view = msgspec.structs.replace(view, overlays=tuple(map(str.lower, view.overlays)))
        scene = Scene(entry, replace(opening, view=_close_up(view, world, entry)))
    return scene if len(faults) == known else None


def _close_up(view: View, world: World[Any], entry: SceneEntry) -> View:
    """With no camera given, a pattern that stays small is shown close up and not as a speck."""
    generations = entry.skip + int(entry.seconds * (view.speed or DEFAULT_SPEED))
    is_long = generations * world.width * world.height > _MOST_SKIPPED // 16
    if view.span or view.center or is_long or world.edges == "open" or world.population > _SMALL_PATTERN:
        return view
    covered = world.field.copy()
    for _ in range(generations):
        world.step_as_far_as_possible(1)
        covered |= world.field
    (x, columns), (y, rows) = covered.extents()
    span = max(columns, rows, 8) * 1.8
    if span >= min(world.width, world.height):
        return view
    return msgspec.structs.replace(view, span=span, center=(x + columns / 2, y + rows / 2))


def _read_each_key(table: dict[str, Any], kind: type[S], faults: list[str], place: str) -> S:
    """Key by key, so that one fault hides no other."""
    good = {}
    for key, value in table.items():
        with _noting(faults, place):
            read_value({key: value}, kind)
            good[key.lower()] = value
    return read_value(good, kind)


def _find(shelf: str, name: str, folder: Path) -> Traversable:
    built_in = assets.toml_files(shelf)
    if name.lower().endswith(".toml") and "\0" not in name:
        return folder / name
    if name.lower() not in built_in:
        raise unknown("name", name, [*["en"] * (shelf == "words"), *built_in, "or a .toml file"])
    return built_in[name.lower()]


@contextmanager
def _noting(faults: list[str], place: str) -> Iterator[None]:
    try:
        with blaming(place):
            yield
    except BadInput as error:
        faults.append(str(error))
