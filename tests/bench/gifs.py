"""Recording 500 generations of 160² at scale 4."""

from functools import partial

import numpy as np
from PIL import Image

from game.record.options import Options
from game.record.recorder import record
from game.record.takes import OpeningTake
from game.render.inks import PREVIEW, palette, snapshot_inks
from game.render.snapshot import Moment, Snapshot
from game.render.stills import whole_world
from game.render.theme import built_in_themes
from tests.bench.measure import (
    SIZES,
    Row,
    faster,
    in_turns,
    peak_memory,
    run,
    seconds,
    settled,
    soup,
    verdict,
)

GENERATIONS, SCALE, SPEED = 500, 4, 20


def usual_script(opening, options, path, **settings):
    """The same pictures, from our engine, into `save_all`."""
    world, frames = opening.world(), []
    colors = np.array(palette(options.theme, 1)[:PREVIEW], np.uint8).tobytes()
    for _ in range(GENERATIONS):
        inks = snapshot_inks(Snapshot(Moment(world)), options.look, whole_world(world, 1))
        frames.append(Image.fromarray(inks.repeat(SCALE, 1).repeat(SCALE, 0)))
        frames[-1].putpalette(colors)
        world.step()
    frames[0].save(path, save_all=True, append_images=frames[1:], duration=1000 // SPEED, loop=0, **settings)


def rows(folder):
    options, ours = Options(theme=built_in_themes()["neon"], scale=SCALE), folder / "ours.gif"
    for name, opening in (("fresh", soup("pivot", SIZES[0])), ("settled", settled("pivot", SIZES[0]))):
        usual = partial(usual_script, opening, options, folder / "usual.gif")
        works = (
            partial(record, OpeningTake(opening, GENERATIONS, SPEED), options, ours),
            usual,
            partial(usual, optimize=False),
        )
        time, default, tuned = in_turns(5, *(partial(seconds, work) for work in works))
        yield faster(f"a {name} Pivot soup", time, default, "`save_all`", 3)
        yield faster("the same", time, tuned, "`save_all` with `optimize=False`")
        run("gifsicle", "-O3", ours, "-o", folder / "least.gif")
        size, least = ours.stat().st_size, (folder / "least.gif").stat().st_size
        yield Row(
            "its size",
            f"{size / 1e3:,.0f} kB",
            f"`gifsicle -O3` {least / 1e3:,.0f} kB",
            f"{size / least - 1:+.1%}",
            verdict("no larger", size <= least),
        )
    code = "from game.cli import main; main(['record', 'pocket', '-o', {!r}, '--generations', '{}'])"
    short, long = (peak_memory(code.format(str(ours), frames)) for frames in (100, 10_000))
    yield Row(
        "memory for 10,000 frames",
        f"{long:.0f} MB",
        f"100 frames: {short:.0f} MB",
        f"{long - short:+.0f} MB",
        verdict("≤ +20 MB", long - short <= 20),
    )
