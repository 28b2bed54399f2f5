"""The opening that a recorded GIF carries in its comments."""

import warnings
from pathlib import Path

from engine.errors import BadInput
from engine.formats.files import check_file_size
from engine.formats.opening_file import read_opening, write_opening
from engine.opening import Opening

_SIGNATURE = b"# Pocket & Pivot opening\n"
_COMMENT_BYTES = 2**16  # Pillow reads one comment in quadratic time, and joins several with newlines


def comment_blocks(opening: Opening) -> bytes:
    text = _SIGNATURE + write_opening(opening).encode()
    check_file_size(len(text))
    blocks, start = bytearray(), 0
    while start < len(text):
        stop = text.find(b"\n", start + _COMMENT_BYTES) + 1 or len(text)
        comment, start = text[start : stop - 1], stop
        pieces = (comment[i : i + 255] for i in range(0, len(comment), 255))
        blocks += b"!\xfe" + b"".join(bytes([len(piece)]) + piece for piece in pieces) + b"\0"
    return bytes(blocks)


def read_gif(path: Path) -> Opening:
    from PIL import GifImagePlugin  # slow to import, and few runs need it

    try:
        with warnings.catch_warnings(action="ignore"), GifImagePlugin.GifImageFile(path) as gif:
            comment = gif.info.get("comment", b"")
    except Exception:  # Pillow has no one error for a damaged file
        raise BadInput("this GIF is damaged") from None
    if _SIGNATURE not in comment:
        raise BadInput(
            "this GIF carries no opening: Pocket & Pivot did not record it, or it was re-encoded since"
        )
    return read_opening(comment[comment.index(_SIGNATURE) :])
