import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from engine import BadInput, World
from engine.bits.region import Region
from engine.errors import blaming, unknown
from engine.objects import THOROUGH, Sighting, object_at
from engine.opening import View
from engine.wording import counted
from game.board.clock import DEFAULT_SPEED
from game.board.playback import PHASE_SECONDS
from game.cli.source import load, load_rival
from game.record.options import Framing, Options
from game.record.recorder import check_suffix, record
from game.record.ships import best_loop
from game.record.takes import FASTEST, LOOP_SEARCH, MOST_FRAMES, OpeningTake
from game.record.versus_takes import against
from game.record.warmup import warm_up_aside
from game.render.automata import artist_of
from game.render.difference import moved
from game.render.lens import Box, Lens
from game.render.stage import Stage
from game.storage.settings import load_themes

_USUAL_SECONDS = 10


def main(options: Namespace) -> None:
    path = Path(options.output)
    with blaming(path):
        check_suffix(path.suffix)
    opening, world = load(options)
    themes, overlays = load_themes([]), [overlay.name for overlay in artist_of(world).overlays]
    if options.theme not in themes:
        raise unknown("theme", options.theme, themes)
    for name in options.overlay:
        if name not in overlays:
            raise unknown(f"{world.title} overlay", name, overlays)
    warm_up_aside()
    if options.slow_motion:
        speed = min(MOST_FRAMES, options.speed or 1 / PHASE_SECONDS)
        take = OpeningTake(opening, options.generations or 3, speed, slow_motion=True)
    else:
        speed = options.speed or min(opening.view.speed or DEFAULT_SPEED, FASTEST)
        take = OpeningTake(opening, options.generations or round(_USUAL_SECONDS * speed), speed)
    options.crop = "follow" if options.follow else options.crop
    framing = _box_of(opening.view, world) if options.crop == "view" else options.crop
    if options.versus is not None:
        rival, other = load_rival(options, opening)
        take = against(take, rival)
        if options.crop == "view" and not isinstance(framing, str):
            framing = moved(Region(*framing), Stage.of(world, other).shift_from(world))
    look = Options(
        theme=themes[options.theme],
        style=options.style,
        overlays=frozenset(options.overlay),
        framing=framing,
        held=_object_on(world, *options.follow) if options.follow else None,
        scale=options.scale,
        title=opening.title if options.title is True else options.title or "",
        counter=options.counter,
        legend=options.legend,
        rule=options.show_rule,
        lights_differences=not options.own_colors,
        max_bytes=options.max_size,
        allow_flashing=options.allow_flashing,
    )
    if options.loop:
        take = _looped(take, look, options.generations or LOOP_SEARCH, options.source)
    with _progress_bar() as progress:
        report = record(take, look, path, progress)
    for note in report.notes:
        print(note, file=sys.stderr)
    if opening.view.span and options.crop == "world" and not any(take.drift) and sys.stderr.isatty():
        print("That is the whole world; --crop view records the opening's close-up.", file=sys.stderr)
    print(f"{options.output}: {report}")


def _object_on(world: World[Any], x: int, y: int) -> Sighting:
    if not (world.square(x, y) and (sighting := object_at(world, x, y, THOROUGH))):
        raise BadInput(f"--follow: there is no ship, oscillator or still life at ({x}, {y})")
    return sighting


def _looped(take: OpeningTake, look: Options, limit: int, source: str) -> OpeningTake:
    if not (loop := best_loop(take, look, limit)):
        ships = ". --crop follow would loop a ship that it sends out" * (
            take.opening.edges == "open" and look.framing != "follow"
        )
        raise BadInput(
            f"{source}: no cycle within {counted(limit, 'generation')};"
            f" raise --generations, or leave out --loop{ships}"
        )
    if any(loop.drift):
        print(f"Found a ship of period {loop.generations}, which moves by {loop.drift}.", file=sys.stderr)
        return loop
    print(
        f"Found a cycle of period {loop.generations} from generation {loop.opening.generation}.",
        file=sys.stderr,
    )
    if loop.generations == 1:
        print("Nothing moves from then on, so the loop is one still picture.", file=sys.stderr)
    return loop


def _box_of(view: View, world: World[Any]) -> Box | Framing:
    if world.edges == "open":
        if not (view.span and view.center):
            return "world"
        side = round(view.span)
        return Lens.endless((0, 0, side, side), 1, view.center).region
    width, height = (min(side, round(view.span or side)) for side in (world.width, world.height))
    x, y = view.center or (world.width / 2, world.height / 2)
    lens = Lens.on((0, 0, width, height), (world.width, world.height), world.edges == "toroidal", 1, (x, y))
    return *lens.origin, width, height


@contextmanager
def _progress_bar() -> Iterator[Callable[[float], object]]:
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    from tqdm import tqdm

    with tqdm(
        total=1, leave=False, bar_format="Recording {percentage:3.0f}% |{bar}| {remaining} left"
    ) as bar:
        yield lambda done: bar.update(done - bar.n)
