"""The opening that a recorded GIF carries in its comments."""

import io
from pathlib import Path
from typing import BinaryIO

from engine.errors import BadInput
from engine.formats.files import check_file_size
from engine.formats.opening_file import read_opening, write_opening
from engine.opening import Opening

_SIGNATURE = b"# Pocket & Pivot opening\n"
_COMMENT_BYTES = 2**16  # some viewers read one long comment in quadratic time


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
    with path.open("rb") as file:
        comments = _leading_comments(file)
    if _SIGNATURE not in comments:
        raise BadInput(
            "this GIF carries no opening: Pocket & Pivot did not record it, or it was re-encoded since"
        )
    return read_opening(comments[comments.index(_SIGNATURE) :])


def _leading_comments(file: BinaryIO) -> bytes:
    """The comments before the first picture, a line end after each. Pillow reads them in quadratic time."""

    def take(size: int) -> bytes:
        if len(data := file.read(size)) < size:
            raise BadInput("this GIF is damaged: it ends before its first picture")
        return data

    flags = take(13)[10]
    if flags & 0x80:
        take(3 * 2 ** (1 + flags % 8))  # the palette
    comments = io.BytesIO()
    while (block := take(1)) == b"!":
        label, size = take(2)
        while size:
            piece = take(size + 1)  # with the size of the next
            size = piece[-1]
            if label == 0xFE:
                comments.write(piece[:-1] if size else piece[:-1] + b"\n")
                check_file_size(comments.tell())
    if block != b",":
        raise BadInput("this GIF is damaged: it has no first picture")
    return comments.getvalue()
