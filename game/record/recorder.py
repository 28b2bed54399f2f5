"""From a take to a finished file that is safe to watch and no larger than asked."""

from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from engine import BadInput, Opening
from engine.formats.files import draft_of
from engine.world import MAX_GENERATION
from game.record.film import Film, Picture
from game.record.gif import GIF_TICKS, write_gif
from game.record.options import Options
from game.record.safety import Flashing, watched
from game.record.takes import MOST_FRAMES, OpeningTake, Take
from game.record.timing import timed
from game.record.versus_film import film_of
from game.record.video import find_ffmpeg, write_video

_FORMATS = {".gif": (write_gif, GIF_TICKS), ".mp4": (write_video, MOST_FRAMES)}
_STEPS_A_PULSE = 256
_SMALLEST_SCALE = 2  # before length is given up instead


class Report(NamedTuple):
    """What a finished recording came to."""

    size: tuple[int, int]
    seconds: float
    bytes: int
    notes: list[str]  # what had to be given up

    def __str__(self) -> str:
        return f"{self.size[0]} × {self.size[1]}, {self.seconds:.1f} s, {weight(self.bytes)}"


def weight(size: int) -> str:
    return f"{size / 1e6:.1f} MB" if size >= 1e6 else f"{size / 1e3:.0f} kB"


class _TooLarge(Exception):
    """A recording has passed its size limit."""

    def __init__(self, fitted: float) -> None:
        self.fitted = fitted  # the part of the film that was within the limit


def check_suffix(suffix: str) -> None:
    """For before any long work, or a live recording."""
    if suffix.lower() not in _FORMATS:
        raise BadInput(f"the name should end in {' or '.join(_FORMATS)}")
    if suffix.lower() == ".mp4":
        find_ffmpeg()


def record(
    take: Take, options: Options, path: Path, progress: Callable[[float], object] = lambda _: None
) -> Report:
    """`progress` hears the part done, from 0 again at each new attempt; it may raise to cancel."""
    slow_for, (take, stop) = "", _as_far_as_it_goes(take, lambda: progress(0))
    if isinstance(take, OpeningTake) and take.is_a_blur:
        take, slow_for = take.slowed(1), "the whole loop would pass within one frame"
    with draft_of(path, is_costly=True) as draft:
        check_suffix(path.suffix)
        film = film_of(take, options, lambda: progress(0))
        asked, scale, length = film, film.scale, 1.0
        while True:
            try:
                _attempt(film, path.suffix.lower(), draft, progress)
                notes = [f"Slowed to {take.pace}, as {slow_for}."] if slow_for else []
                notes += [*_given_up(asked, film, length), *stop]
                return Report(film.size, film.take.seconds, draft.stat().st_size, notes)
            except Flashing as flashing:
                take = take.slowed(flashing.seconds)
                slow_for = "it would flash more than three times a second"
            except _TooLarge as excess:
                if scale > _SMALLEST_SCALE:
                    scale = max(_SMALLEST_SCALE, min(scale - 1, int(scale * excess.fitted**0.75)))
                elif take.shortened(0).seconds < film.take.seconds:
                    length *= excess.fitted * 0.97
                elif scale > 1:
                    scale, length = 1, 1
                else:
                    raise BadInput(f"not even one frame fits in {options.max_bytes} bytes") from None
            cut = take if length == 1 else take.shortened(length)
            film = film_of(
                cut, replace(options, scale=scale) if scale < asked.scale else options, lambda: progress(0)
            )


def _as_far_as_it_goes(take: Take, pulse: Callable[[], object]) -> tuple[Take, list[str]]:
    """A take ends with a world that cannot go on, and a note says so."""
    if not isinstance(take, OpeningTake):
        return take, []
    notes = []
    for opening in take.openings:
        if stop := _stop_within(opening, take.generations, pulse):
            take, notes = take.cut_to(stop[0]), [f"The world {stop[1]}."]
    return take, notes


def _stop_within(opening: Opening, generations: int, pulse: Callable[[], object]) -> tuple[int, str] | None:
    """The generations that a run has, if they are fewer, and why."""
    last = opening.generation + generations - 1
    if opening.edges != "open" and last <= MAX_GENERATION:
        return None
    world = opening.world()
    while world.generation < last:
        pulse()
        if cause := world.step_as_far_as_possible(min(last - world.generation, _STEPS_A_PULSE)):
            return world.generation - opening.generation + 1, cause
    return None


def _given_up(asked: Film, film: Film, length: float) -> Iterator[str]:
    if film.scale < asked.scale:
        yield f"To fit the size limit, the scale is {film.scale} instead of {asked.scale}."
    if length < 1:
        lost = ", and no longer loops" * asked.take.is_loop
        yield f"To fit the size limit, it ends after {film.take.seconds:.1f} s{lost}."


def _attempt(film: Film, suffix: str, draft: Path, progress: Callable[[float], object]) -> None:
    done, limit, total = 0.0, film.options.max_bytes or float("inf"), film.take.seconds
    write, ticks = _FORMATS[suffix]

    def counted() -> Iterator[Picture]:
        nonlocal done
        for picture in film.pictures():
            progress(done)
            yield picture
            done = min(1, done + picture.seconds / total)

    pictures = timed(counted(), ticks)  # first, as rounding can bring a fourth flash into a second
    with closing(
        write(film, pictures if film.options.allow_flashing else watched(film, pictures), draft)
    ) as sizes:
        for size in sizes:
            if size > limit:
                raise _TooLarge(done * limit / size)
    if draft.stat().st_size > limit:
        raise _TooLarge(limit / draft.stat().st_size)
