"""The compressor, against decoders that are not ours, and what files come to."""

import io
import struct
import sys

import numpy as np
import pytest
from PIL import Image

from engine.formats.sources import open_source
from game.record.film import Film
from game.record.gif import expected_bytes
from game.record.lzw import compress
from game.record.options import Options
from game.record.recorder import record as record_take
from game.record.takes import OpeningTake
from tests.game.cli.commands import cli
from tests.game.record.films import NEON, by_ffmpeg, record

scripts = pytest.mark.skipif(sys.platform == "win32", reason="its ffmpeg is a shell script")


def still(colors, blowup, bits):
    size = [side * blowup for side in colors.shape[::-1]]
    grays = bytes(np.arange(1 << bits, dtype=np.uint8).repeat(3))
    head = b"GIF89a" + struct.pack("<2H3B", *size, 0xF0 | bits - 1, 0, 0) + grays
    return head + b"," + struct.pack("<4HB", 0, 0, *size, 0) + compress(colors, blowup, bits) + b";"


def test_any_picture_comes_back():
    random = np.random.default_rng(5)
    for number in range(400):
        bits, blowup = int(random.integers(2, 8)), int(random.choice([1, 1, 2, 5]))
        shape = random.integers(1, 50 if number % 10 else 400, 2)
        colors = random.integers(0, 1 << bits, shape, np.uint8)
        colors *= random.random(shape) < random.choice([0, 0.01, 0.3, 1])
        read = np.asarray(Image.open(io.BytesIO(still(colors, blowup, bits))))
        assert np.array_equal(read, colors.repeat(blowup, 0).repeat(blowup, 1))


def test_a_table_that_has_stopped_fitting_is_given_up(tmp_path, need):
    need("ffmpeg")
    colors = np.zeros((2000, 1000), np.uint8)
    colors[:100] = np.random.default_rng(1).integers(1, 16, (100, 1000))
    (tmp_path / "a.gif").write_bytes(still(colors, 1, 4))
    assert (tmp_path / "a.gif").stat().st_size < 80_000
    assert np.array_equal(by_ffmpeg(tmp_path / "a.gif", (2000, 1000, 3))[0, ..., 0], colors)


def test_the_default_arcade_soup_is_fit_to_post(tmp_path):
    path, said = record(tmp_path, "pivot", "--style arcade")
    with Image.open(path) as gif:
        assert (gif.size, gif.n_frames, said) == ((640, 640), 120, "")
    assert path.stat().st_size <= 9_000_000


@pytest.mark.parametrize(("source", "style"), [("pocket", "clean"), ("ship", "arcade"), ("relay", "clean")])
def test_the_expected_size_is_near_the_real_one(tmp_path, source, style):
    take, options = OpeningTake(open_source(source), 40, 12), Options(theme=NEON, style=style)
    size = record_take(take, options, tmp_path / "a.gif").bytes
    assert expected_bytes(Film(take, options)) == pytest.approx(size, rel=0.25)


def with_ffmpeg(folder, monkeypatch, encoders):
    """One that lists these encoders, and refuses to do anything else."""
    script = f'case "$*" in *-encoders*) echo " V..... {encoders}";; *) echo "no: $*" >&2; exit 1;; esac'
    (folder / "ffmpeg").write_text(f"#!/bin/sh\n{script}\n")
    (folder / "ffmpeg").chmod(0o755)
    monkeypatch.setenv("PATH", str(folder))
    return cli("record", "life", "-o", folder / "a.mp4", status=2).err


@scripts
def test_an_ffmpeg_without_h264_is_refused(tmp_path, monkeypatch):
    assert "cannot write H.264" in with_ffmpeg(tmp_path, monkeypatch, "mpeg4 libx264rgb")


@scripts
@pytest.mark.parametrize("encoder", ["libx264", "libopenh264"])
def test_ffmpeg_is_told_its_encoder_and_is_heard_when_it_quits(tmp_path, monkeypatch, encoder):
    said = with_ffmpeg(tmp_path, monkeypatch, f"mpeg4 {encoder}")
    assert "ffmpeg failed: no:" in said and f"-c:v {encoder}" in said
