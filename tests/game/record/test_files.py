"""Size limits, videos, and recordings that do not finish."""

import os
import re
import signal
import sys
import threading
import tracemalloc

import numpy as np
import pytest

import engine
from engine.formats.sources import open_source
from game.record.options import Options
from game.record.recorder import record as record_take
from game.record.takes import OpeningTake
from game.record.warmup import warm_up_aside, warm_up_recorder
from tests.game.cli.commands import cli, finish, launch
from tests.game.record.films import NEON, by_ffmpeg, by_pillow, flat_picture, record, run_of
from tests.xvfb import until

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and resource limits")


@pytest.mark.parametrize(
    ("limit", "smaller", "shorter"),
    [(9_000_000, False, False), (500_000, True, False), (100_000, True, True), (7_000, True, True)],
)
def test_a_size_limit_is_met_and_what_was_given_up_is_said(tmp_path, limit, smaller, shorter):
    path, said = record(tmp_path, "life", f"--generations 60 --speed 10 --scale 6 --max-size {limit}")
    frames, _ = by_pillow(path)
    scale = frames.shape[1] // 160
    assert path.stat().st_size <= limit
    assert (scale < 6, len(frames) < 60) == (smaller, shorter)
    assert (f"scale is {scale} instead of 6" in said) == smaller
    assert (f"ends after {len(frames) / 10:.1f} s" in said) == shorter
    assert np.array_equal(frames[::5, ::scale, ::scale], run_of(engine.load("life"), len(frames))[::5])


def test_a_loop_cut_short_says_that_it_no_longer_loops(tmp_path):
    assert "no longer loops" in record(tmp_path, "fleet", "--loop --scale 2 --max-size 20kB")[1]


def test_a_video_has_the_right_pictures_and_length(tmp_path, need):
    need("ffmpeg")
    path, _ = record(
        tmp_path, "pivot", "--size 31x21 --scale 9 --generations 10 --speed 10 --allow-flashing", "a.mp4"
    )
    frames = by_ffmpeg(path, (190, 280, 3))  # its sides are made even
    assert len(frames) == 50
    wanted = run_of(engine.load("pivot", size=(31, 21)), 10, flat_picture)
    assert np.abs(frames[2::5, 4:189:9, 4:279:9] - wanted).mean() < 5


def test_a_video_meets_a_size_limit(tmp_path, need):
    need("ffmpeg")
    path, said = record(tmp_path, "life", "--size 64x64 --generations 30 --scale 3 --max-size 40kB", "a.mp4")
    assert path.stat().st_size <= 40_000
    assert "To fit the size limit" in said


def test_without_ffmpeg_it_says_how_to_get_it(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "apt install ffmpeg" in cli("record", "pivot", "-o", tmp_path / "a.mp4", status=2).err
    assert not os.listdir(tmp_path)


@pytest.mark.parametrize("options", [{}, {"framing": "follow"}, {"style": "arcade"}])
def test_a_cancel_is_heard_at_any_stage_and_spares_the_old_file(tmp_path, options):
    (tmp_path / "a.gif").write_text("old")
    calls = iter(range(20))

    def progress(_):
        if next(calls, None) is None:
            raise KeyboardInterrupt

    endless = OpeningTake(open_source("pivot"), 10**9, 12)
    with pytest.raises(KeyboardInterrupt):
        record_take(endless, Options(theme=NEON, scale=1, **options), tmp_path / "a.gif", progress)
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("a.gif", "old")]


def test_only_the_first_recording_has_a_process_compile_for_it(monkeypatch):
    warm_up_recorder()
    monkeypatch.setattr(threading, "Thread", lambda **_: pytest.fail("there is nothing left to compile"))
    warm_up_aside()


@posix
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGTERM", 143), ("SIGKILL", -9)])
def test_a_killed_recording_spares_the_old_file(tmp_path, name, status):
    (tmp_path / "a.gif").write_text("old")
    hears = (
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"  # even in the background
    )
    process = launch("record", "pocket", "-o", tmp_path / "a.gif", "--generations", 10**5, before=hears)
    try:
        until(lambda: any(file.stat().st_size for file in tmp_path.glob(".*.part")), "the first frames")
    finally:
        process.send_signal(getattr(signal, name))
    assert finish(process, status) == ("", "")
    assert (tmp_path / "a.gif").read_text() == "old"
    assert len(os.listdir(tmp_path)) == 1 + (name == "SIGKILL")


@posix
@pytest.mark.parametrize(("name", "room"), [("a.gif", 3000), ("a.gif", 200_000), ("a.mp4", 20_000)])
def test_a_full_disk_spares_the_old_file(tmp_path, need, name, room):
    import resource

    need("ffmpeg")
    record(tmp_path, "pocket", "--generations 2", name)  # so that nothing compiles under the limit
    old, limits = (tmp_path / name).read_bytes(), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
    try:
        said = cli("record", "pocket", "-o", tmp_path / name, "--generations", 30, status=2)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert re.fullmatch(rf".*{name}: (file too large|ffmpeg failed: .+)\n", said.err)
    assert [(file.name, file.read_bytes()) for file in tmp_path.iterdir()] == [(name, old)]


def test_memory_does_not_grow_with_length(tmp_path):
    def peak(generations):
        tracemalloc.start()
        try:
            record(tmp_path, "pocket", f"--size 64x64 --scale 1 --generations {generations}")
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(100) + 500_000 > peak(1000)  # whose frames are 4 MB


@posix
def test_a_terminal_gets_a_progress_bar_and_no_display_is_needed(tmp_path):
    import termios

    screen, terminal = os.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    with open(screen, "rb", 0) as shown, open(terminal, "wb") as errors:
        arguments = (
            "record",
            "ship",
            "-o",
            tmp_path / "a.gif",
            "--generations",
            4,
            "--style",
            "arcade",
            "--title",
        )
        assert "a.gif: 624 × 656, 1.0 s" in finish(launch(*arguments, stderr=errors)).out
        assert b"Recording" in shown.read(4096)
