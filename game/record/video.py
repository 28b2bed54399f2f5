"""MP4 files, which ffmpeg encodes."""

import errno
import math
import shutil
import subprocess
import tempfile
from collections.abc import Generator, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from engine import BadInput
from game.record.film import Film, Picture
from game.record.takes import MOST_FRAMES

_ENCODERS = {"libx264": "-crf 18", "libopenh264": "-b:v {bits}"}  # of H.264, the best first
_BITS_A_PIXEL = 0.4  # where an encoder must be told a rate
_HOW_TO_GET_IT = (
    "'sudo apt install ffmpeg' (Debian, Ubuntu), 'brew install ffmpeg' (macOS)"
    " or 'winget install ffmpeg' (Windows)"
)


def find_ffmpeg() -> tuple[str, str]:
    """The program and its encoder. Left to choose, it would fall back on one that browsers do not play."""
    if not (program := shutil.which("ffmpeg")):
        raise BadInput(f"MP4 needs ffmpeg, which is not installed. Get it with {_HOW_TO_GET_IT}")
    listing = subprocess.run(
        [program, "-hide_banner", "-encoders"], stdin=subprocess.DEVNULL, capture_output=True, check=False
    )
    if listing.returncode:
        raise _failure(listing.stderr, listing.returncode)
    for encoder in _ENCODERS:
        if encoder.encode() in listing.stdout.split():
            return program, encoder
    raise BadInput(
        f"this ffmpeg cannot write H.264, as it has neither {' nor '.join(_ENCODERS)}."
        f" Record a GIF, or get another with {_HOW_TO_GET_IT}"
    )


def write_video(film: Film, pictures: Iterable[Picture], path: Path) -> Generator[int, None, None]:
    """Yields the size so far, as it goes."""
    width, height = (side // film.blowup for side in film.size)
    source = f"-f rawvideo -pix_fmt rgb24 -s {width}x{height} -r {MOST_FRAMES} -i -"
    filters = f"scale=iw*{film.blowup}:ih*{film.blowup}:flags=neighbor,pad=ceil(iw/2)*2:ceil(ih/2)*2"
    colors = "-pix_fmt yuv420p -colorspace smpte170m"  # ffmpeg's own matrix; untagged, players guess another
    program, encoder = find_ffmpeg()
    quality = _ENCODERS[encoder].format(bits=round(_BITS_A_PIXEL * MOST_FRAMES * math.prod(film.size)))
    target = f"-vf {filters} {colors} -c:v {encoder} {quality} -movflags +faststart -f mp4"
    command = [program, *f"-loglevel error -y {source} {target}".split(), str(path.absolute())]
    palette = np.array(film.palette, np.uint8)
    with tempfile.TemporaryFile() as log:
        with _unless_unheard(), subprocess.Popen(command, stdin=subprocess.PIPE, stderr=log) as ffmpeg:
            assert ffmpeg.stdin
            for picture in pictures:
                pixels = palette.take(picture.colors, axis=0).tobytes()
                for _ in range(round(picture.seconds * MOST_FRAMES)):
                    ffmpeg.stdin.write(pixels)
                yield path.stat().st_size
        if ffmpeg.wait():
            log.seek(0)
            raise _failure(log.read(300), ffmpeg.returncode)


@contextmanager
def _unless_unheard() -> Iterator[None]:
    """Ends quietly if ffmpeg has gone, since its own message says why. Windows calls that `EINVAL`."""
    try:
        yield
    except OSError as error:
        if error.errno not in (errno.EPIPE, errno.EINVAL):
            raise


def _failure(said: bytes, status: int) -> BadInput:
    cause = said.decode(errors="replace").strip().partition("\n")[0].strip()[:300]
    return BadInput(f"ffmpeg failed: {cause or f'status {status}'}")
