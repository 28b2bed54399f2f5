"""MP4 files, which ffmpeg encodes."""

import shutil
import subprocess
import tempfile
from collections.abc import Generator, Iterable
from contextlib import suppress
from pathlib import Path

import numpy as np

from engine import BadInput
from game.record.film import Film, Picture
from game.record.takes import MOST_FRAMES


def find_ffmpeg() -> str:
    if program := shutil.which("ffmpeg"):
        return program
    raise BadInput(
        "MP4 needs ffmpeg, which is not installed. Get it with 'sudo apt install ffmpeg' (Debian, Ubuntu),"
        " 'brew install ffmpeg' (macOS) or 'winget install ffmpeg' (Windows)"
    )


def write_video(film: Film, pictures: Iterable[Picture], path: Path) -> Generator[int, None, None]:
    """Yields the size so far, as it goes."""
    width, height = (side // film.blowup for side in film.size)
    source = f"-f rawvideo -pix_fmt rgb24 -s {width}x{height} -r {MOST_FRAMES} -i -"
    filters = f"scale=iw*{film.blowup}:ih*{film.blowup}:flags=neighbor,pad=ceil(iw/2)*2:ceil(ih/2)*2"
    colors = "-pix_fmt yuv420p -colorspace smpte170m"  # ffmpeg's own matrix; untagged, players guess another
    target = f"-vf {filters} {colors} -crf 18 -movflags +faststart -f mp4"
    command = [find_ffmpeg(), *f"-loglevel error -y {source} {target}".split(), str(path.absolute())]
    palette = np.array(film.palette, np.uint8)
    with tempfile.TemporaryFile() as log:
        with (
            suppress(BrokenPipeError),
            subprocess.Popen(command, stdin=subprocess.PIPE, stderr=log) as ffmpeg,
        ):
            assert ffmpeg.stdin
            for picture in pictures:
                pixels = palette.take(picture.colors, axis=0).tobytes()
                for _ in range(round(picture.seconds * MOST_FRAMES)):
                    ffmpeg.stdin.write(pixels)
                yield path.stat().st_size
        if ffmpeg.wait():
            log.seek(0)
            cause = log.readline(300).decode(errors="replace").strip() or f"status {ffmpeg.returncode}"
            raise BadInput(f"ffmpeg failed: {cause}")
