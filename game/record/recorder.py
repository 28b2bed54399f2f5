"""From a take to a finished file that is safe to watch and no larger than asked."""

from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from engine import BadInput
from engine.formats.files import draft_of
from game.record.film import Film, Picture
from game.record.gif import write_gif
from game.record.options import Options
from game.record.safety import Flashing, watched
from game.record.takes import Take
from game.record.video import write_video

WRITERS = {".gif": write_gif, ".mp4": write_video}

_SMALLEST_SCALE = 2  # before length is given up instead


class Report(NamedTuple):
    size: tuple[int, int]
    seconds: float
    bytes: int
    notes: list[str]  # what had to be given up

    def __str__(self) -> str:
        weight = f"{self.bytes / 1e6:.1f} MB" if self.bytes >= 1e6 else f"{self.bytes / 1e3:.0f} kB"
        return f"{self.size[0]} × {self.size[1]}, {self.seconds:.1f} s, {weight}"


class _TooLarge(Exception):
    def __init__(self, fitted: float) -> None:
        self.fitted = fitted  # the part of the film that was within the limit


def record(
    take: Take, options: Options, path: Path, progress: Callable[[float], object] = lambda _: None
) -> Report:
    """`progress` hears the part done, from 0 again at each new attempt; it may raise to cancel."""
    if path.suffix.lower() not in WRITERS:
        raise BadInput(f"{path}: the name should end in {' or '.join(WRITERS)}")
    film = Film(take, options)
    notes: dict[str, str] = {}
    asked_scale = film.scale
    with draft_of(path) as draft:
        while True:
            try:
                _attempt(film, path.suffix.lower(), draft, progress)
                return Report(film.size, take.seconds, draft.stat().st_size, list(notes.values()))
            except Flashing as flashing:
                take = take.slowed(flashing.seconds)
                notes["speed"] = f"Slowed to {take.pace}, as it would flash more than three times a second."
            except _TooLarge as excess:
                if film.scale > _SMALLEST_SCALE:
                    scale = max(_SMALLEST_SCALE, min(film.scale - 1, int(film.scale * excess.fitted**0.75)))
                    options = replace(options, scale=scale)
                    notes["scale"] = (
                        f"To fit the size limit, cells are {scale} pixels wide instead of {asked_scale}."
                    )
                elif (shorter := take.shortened(excess.fitted * 0.97)).seconds < take.seconds:
                    lost = ", and no longer loops" * (take.is_loop or "loops" in notes.get("length", ""))
                    take = shorter
                    notes["length"] = f"To fit the size limit, it ends after {take.seconds:.1f} s{lost}."
                else:
                    raise BadInput(f"not even one frame fits in {options.max_bytes} bytes") from None
            film = Film(take, options)


def _attempt(film: Film, suffix: str, draft: Path, progress: Callable[[float], object]) -> None:
    done, limit, total = 0.0, film.options.max_bytes or float("inf"), film.take.seconds

    def counted() -> Iterator[Picture]:
        nonlocal done
        for picture in film.pictures() if film.options.allow_flashing else watched(film, film.pictures()):
            progress(done)
            yield picture
            done += picture.seconds / total

    with closing(WRITERS[suffix](film, counted(), draft)) as sizes:
        for size in sizes:
            if size > limit:
                raise _TooLarge(min(1, done) * limit / size)
    if draft.stat().st_size > limit:
        raise _TooLarge(limit / draft.stat().st_size)
