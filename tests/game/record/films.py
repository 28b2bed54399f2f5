"""Reading recordings back, with two decoders that are not ours."""

import subprocess

import numpy as np
from PIL import Image, ImageSequence

from game.render.inks import ALIVE, MARK_COLORS, MARKED_ALIVE, MARKED_EMPTY, palette, spotlight_over
from game.render.theme import built_in_themes
from tests.game.cli.commands import cli

NEON = built_in_themes()["neon"]


def record(folder, source, options="", name="out.gif"):
    said = cli("record", source, "-o", folder / name, *options.split())
    return folder / name, said.err


def by_pillow(path):
    """The frames, [frame, y, x, channel], and their milliseconds."""
    with Image.open(path) as gif:
        frames = [(np.asarray(f.convert("RGB")), f.info["duration"]) for f in ImageSequence.Iterator(gif)]
    return np.array([pixels for pixels, _ in frames]), [delay for _, delay in frames]


def by_ffmpeg(path, shape):
    command = ["ffmpeg", "-v", "error", "-i", path, "-fps_mode", "passthrough"]
    done = subprocess.run([*command, "-f", "rawvideo", "-pix_fmt", "rgb24", "-"], capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    return np.frombuffer(done.stdout, np.uint8).reshape(-1, *shape[-3:])


def lit(frames, scale=1):
    """The live cells of plain frames."""
    return (frames[..., ::scale, ::scale, :] == NEON["life"]).all(axis=-1)


def flat_picture(world, scale=1, colors=True, theme=NEON, across=None):
    """What a flat style should show, worked out from the engine alone."""
    alive = world.alive
    shades = palette(
        theme, spotlight_over(across or min(alive.shape)) * (colors and world.automaton == "pivot")
    )
    picture = np.where(alive[..., None], shades[ALIVE], theme["field"])
    for mark in reversed(world.legend) if colors else ():
        marked = world.marks()[mark.name].to_array()
        picture[marked & alive] = shades[MARKED_ALIVE + MARK_COLORS.index(mark.color)]
        picture[marked & ~alive] = shades[MARKED_EMPTY + MARK_COLORS.index(mark.color)]
    return picture.repeat(scale, 0).repeat(scale, 1)


def run_of(world, generations, look=flat_picture):
    pictures = []
    for _ in range(generations):
        pictures.append(look(world))
        world.step()
    return np.array(pictures)


def without_repeats(pictures):
    return np.array([p for n, p in enumerate(pictures) if not n or not np.array_equal(p, pictures[n - 1])])
