"""A PNG opens as the cells that stand out from its background."""

import numpy as np
import pytest
from PIL import Image

import engine
from engine import BadInput

SHAPE = np.array([[1, 1, 1], [0, 0, 1], [0, 1, 0]], bool)


def cells_of(picture, folder):
    picture.save(folder / "a.png")
    world = engine.load(folder / "a.png")
    return world.cells_in(world.field.extent())


@pytest.mark.parametrize(
    ("ink", "paper", "mode"),
    [
        ((0, 0, 0, 255), (255, 255, 255, 255), "1"),
        ((255, 255, 255, 255), (0, 0, 40, 255), "RGB"),
        ((255, 220, 0, 255), (255, 255, 255, 255), "P"),
        ((0, 0, 0, 255), (0, 0, 0, 0), "RGBA"),
        ((255, 255, 255, 255), (255, 255, 255, 0), "LA"),
    ],
)
def test_any_ink_on_any_paper(tmp_path, ink, paper, mode):
    pixels = np.where(np.pad(SHAPE, 2)[..., None], ink, paper).astype(np.uint8)
    assert np.array_equal(cells_of(Image.fromarray(pixels).convert(mode), tmp_path), SHAPE)


def test_sixteen_bits_of_gray(tmp_path):
    pixels = np.where(np.pad(SHAPE, 2), 9000, 60000).astype(np.uint16)
    assert np.array_equal(cells_of(Image.fromarray(pixels), tmp_path), SHAPE)


def test_a_large_picture_is_shrunk(tmp_path):
    picture = Image.fromarray(np.pad(np.ones((512, 1024), bool), ((256, 256), (512, 512))))
    assert cells_of(picture, tmp_path).shape == (64, 128)


def test_a_picture_that_is_blank_vast_or_cut_off_is_refused(tmp_path):
    with pytest.raises(BadInput, match="nothing in this picture"):
        cells_of(Image.new("RGB", (9, 9)), tmp_path)
    with pytest.raises(BadInput, match="over the limit"):
        cells_of(Image.new("1", (6000, 6000)), tmp_path)
    Image.fromarray(SHAPE).save(path := tmp_path / "a.png")
    path.write_bytes(path.read_bytes()[:45])
    with pytest.raises(BadInput, match="damaged"):
        engine.load(path)
