"""A PNG as a pattern: whatever stands out from its background becomes cells."""

import warnings
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from engine.errors import BadInput
from engine.formats.pattern import Pattern
from engine.opening import trimmed

if TYPE_CHECKING:
    from PIL.Image import Image

SIGNATURE = b"\x89PNG"

_MOST_PIXELS = 2**25
_LONGEST_SIDE = 256  # squares; a larger picture is shrunk to this
_FAINTEST = 16  # out of 255; a smaller difference from the background is noise


def open_picture(path: Path, longest_side: int) -> "Image":
    """In RGBA, shrunk if need be."""
    from PIL import Image  # slow to import, and seldom needed

    too_large = BadInput(f"the picture is over the limit of {_MOST_PIXELS // 2**20} million pixels")
    with path.open("rb") as file, warnings.catch_warnings(action="ignore"):
        if file.read(len(SIGNATURE)) != SIGNATURE:
            raise BadInput("this is no PNG; save the picture as one")
        try:
            with Image.open(file, formats=["PNG"]) as opened:
                if opened.width * opened.height > _MOST_PIXELS:
                    raise too_large
                is_deep = opened.mode.startswith("I")  # 16 bits of gray, which converting would clip
                shallow = Image.fromarray((np.asarray(opened) >> 8).astype(np.uint8)) if is_deep else opened
                picture = shallow.convert("RGBA")
        except BadInput:
            raise
        except Image.DecompressionBombError:
            raise too_large from None
        except (OSError, SyntaxError, ValueError):
            raise BadInput("this picture is damaged or cut off") from None
    picture.thumbnail((longest_side, longest_side), Image.Resampling.BOX)
    return picture


def read_picture(path: Path) -> Pattern:
    """A pixel is a square. The background is what is clear, or else the commonest color of the border."""
    pixels = np.asarray(open_picture(path, _LONGEST_SIDE), np.int16)
    border = np.vstack([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])
    colors, counts = np.unique(border, axis=0, return_counts=True)
    if np.median(border[:, 3]) < 128:
        ink = pixels[..., 3]
    else:
        ink = abs(pixels - colors[counts.argmax()])[..., :3].max(axis=2) * (pixels[..., 3] >= 128)
    if ink.max() < _FAINTEST:
        raise BadInput("nothing in this picture stands out from its background")
    return Pattern(trimmed(ink > ink.max() // 3)[0])
