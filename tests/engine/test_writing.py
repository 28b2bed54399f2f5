"""A save is all or nothing."""

import os
import signal
import threading
from contextlib import suppress

import pytest

import engine
from engine.formats.files import draft_of, publish
from tests.engine.processes import python

posix = pytest.mark.skipif(os.name != "posix", reason="needs signals, limits and links")


@pytest.fixture
def old(tmp_path):
    (tmp_path / "old.toml").write_text("old")
    return tmp_path / "old.toml"


@posix
@pytest.mark.parametrize("killed", [False, True])
def test_a_write_that_stops_half_way_leaves_the_old_file(old, killed):
    # Past the limit a write fails as on a full disk or, unless the signal is ignored, kills the process.
    script = f"""
        import resource, signal, sys, engine
        world = engine.load("life")
        engine.save(world, sys.argv[1] + ".rle")
        signal.signal(signal.SIGXFSZ, signal.{"SIG_DFL" if killed else "SIG_IGN"})
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
        try:
            engine.save(world, sys.argv[1])
        except engine.BadInput as error:
            print(error)
    """
    printed = python(script, old, status=-signal.SIGXFSZ if killed else 0)
    assert old.read_text() == "old"
    assert printed == ("" if killed else f"{old}: file too large")
    assert [draft.stat().st_size for draft in old.parent.glob(".*")] == [1000] * killed


@posix
def test_a_save_follows_a_link_and_keeps_the_permissions(old):
    old.chmod(0o640)
    link = old.with_name("link.toml")
    link.symlink_to(old)
    engine.save(engine.load("trio-v"), link)
    assert (link.is_symlink(), old.stat().st_mode & 0o777, engine.load(old).population) == (True, 0o640, 3)


@pytest.mark.parametrize(
    ("name", "cause"),
    [("a.txt", "should end in"), ("no/a.toml", "no such file"), ("folder.rle", "is a folder")],
)
def test_places_that_cannot_be_written(tmp_path, name, cause):
    (tmp_path / "folder.rle").mkdir()
    with pytest.raises(engine.BadInput, match=cause):
        engine.save(engine.load("trio-v"), tmp_path / name)
    assert [path.name for path in tmp_path.iterdir()] == ["folder.rle"]


def test_publishing_overwrites_nothing(old):
    old.with_name("draft").write_text("new")
    path = publish(old.with_name("draft"), old)
    assert (path.name, path.read_text(), old.read_text()) == ("old-2.toml", "new", "old")


def test_a_file_that_another_thread_keeps_reading_is_still_replaced(tmp_path):
    world, path, done = engine.load("ship"), tmp_path / "a.toml", threading.Event()
    engine.save(world, path)

    def read():
        while not done.wait(0.001):
            with suppress(OSError), path.open("rb"):
                done.wait(0.004)

    reader = threading.Thread(target=read)
    reader.start()
    try:
        for _ in range(40):
            world.step()
            engine.save(world, path)
    finally:
        done.set()
        reader.join()
    assert (engine.load(path).generation, list(tmp_path.iterdir())) == (40, [path])


def test_a_failed_publish_leaves_no_empty_file(tmp_path):
    with pytest.raises(FileNotFoundError):
        publish(tmp_path / "gone", tmp_path / "a.gif")
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(os.name != "nt", reason="only Windows refuses")
def test_a_costly_file_is_kept_beside_one_that_is_held_open(tmp_path):
    (path := tmp_path / "a.gif").write_text("old")
    with (
        path.open(),
        pytest.raises(engine.BadInput, match=r"a-2\.gif"),
        draft_of(path, is_costly=True) as draft,
    ):
        draft.write_text("new")
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {"a.gif": "old", "a-2.gif": "new"}
