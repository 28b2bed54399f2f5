"""The supervisor, with real processes; the first tests with a real window too."""

import os
import re
import signal
import sys
from pathlib import Path

import pytest

from game.app.monitors import count_monitors, wait_for_monitor
from game.app.supervisor import Retry, Supervisor
from tests.engine.processes import python
from tests.xvfb import Desktop, until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs X, signals and /proc")


def is_running(process):
    try:
        return Path(f"/proc/{process}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


def on_screen(home, times):
    """The exhibit's process, once one has come on screen so many times."""
    log = home / "exhibit.log"
    until(lambda: log.exists() and log.read_text().count("On screen") == times, "the exhibit")
    return int(re.findall(r"Started process (\d+)", log.read_text())[-1])


def wait_for_motion(desktop):
    still = desktop.pixels()
    until(lambda: (desktop.pixels() != still).mean() > 0.05, "the picture to move", 60)


def test_it_comes_back_after_a_kill_and_a_freeze_and_sigterm_stops_it_for_good(need, home):
    with Desktop(need, (800, 600)) as desktop:
        exhibit = desktop.launch("exhibit")
        processes = [on_screen(home, 1)]
        for blow in (signal.SIGKILL, signal.SIGSTOP):
            os.kill(processes[-1], blow)
            processes.append(on_screen(home, len(processes) + 1))
            wait_for_motion(desktop)
        exhibit.terminate()
        assert exhibit.wait(60) == 0
        assert not any(map(is_running, processes))
        assert re.findall("crashed|hung|Stopped", (home / "exhibit.log").read_text()) == [
            "crashed",
            "hung",
            "Stopped",
        ]


def test_it_runs_with_nowhere_to_write_and_only_the_staff_chord_ends_it(need, tmp_path):
    (tmp_path / "file").touch()
    (tmp_path / "a.toml").write_text('[[scene]]\nopening = "none.rle"\n[[scene]]\nopening = "pivot"')
    with Desktop(need, (800, 600)) as desktop:
        exhibit = desktop.launch(
            "exhibit", tmp_path / "a.toml", POCKET_PIVOT_HOME=str(tmp_path / "file/home")
        )
        said = [exhibit.stderr.readline() for _ in range(3)]
        assert "Skipping a scene" in said[1]
        assert "On screen" in said[2]
        desktop.focus()
        desktop.xdotool("key", "x", "ctrl+q", "Escape", "alt+F4", "f")
        wait_for_motion(desktop)
        assert exhibit.poll() is None
        desktop.xdotool("key", "ctrl+alt+shift+q")
        assert exhibit.wait(60) == 0
        assert "starting again" not in exhibit.stderr.read()


def test_a_window_managers_keys_do_not_reach_the_desktop(need, home, tmp_path):
    need("openbox")
    with Desktop(need, (800, 600)) as desktop:
        desktop.start("openbox", "--startup", f"touch {tmp_path / 'ready'}", XDG_CACHE_HOME=str(tmp_path))
        until((tmp_path / "ready").exists, "the window manager")
        desktop.launch("exhibit")
        process = on_screen(home, 1)
        wait_for_motion(desktop)
        for chord in ("alt+Tab", "super+d", "alt+F4", "F11"):
            desktop.xdotool("key", chord, "sleep", 0.3)
            assert desktop.geometry == (0, 0, 800, 600), chord
        assert is_running(process)


def test_the_window_does_not_outlive_its_supervisor(need, home):
    with Desktop(need, (800, 600)) as desktop:
        exhibit = desktop.launch("exhibit")
        process = on_screen(home, 1)
        exhibit.kill()
        assert until(lambda: not is_running(process), "the window to close", 60)


def test_the_log_is_capped_and_a_full_disk_does_not_stop_it(home):
    script = """
        import resource, sys
        from game.app.supervisor import log, start_log
        resource.setrlimit(resource.RLIMIT_FSIZE, (int(sys.argv[1]),) * 2)
        start_log()
        for _ in range(3000):
            log.error("x" * 1000)
        print("still here")
    """
    assert python(script, 0) == python(script, 10**7) == "still here"
    assert 2**19 < sum(file.stat().st_size for file in home.iterdir()) <= 2**20


def supervise(outcomes):
    """Each outcome is how long a process lasts and how it ends. Returns the pauses and the first scenes."""
    now, begins, ends, scenes, outcomes = [0], [], [], [], iter(outcomes)

    def sleep(seconds):
        now[0] += seconds

    def watch(supervisor):
        seconds, outcome = next(outcomes, (0, None))
        begins.append(now[0])
        sleep(seconds)
        ends.append(now[0])
        scenes.append(supervisor.scene)
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    assert Supervisor(watch, lambda: now[0], sleep).run() is None
    return [round(begin - end) for end, begin in zip(ends, begins[1:], strict=False)], scenes


def test_it_backs_off_until_a_process_lasts_and_never_starts_twice_with_one_scene():
    crash = Retry("crashed")
    pauses, scenes = supervise([(1, crash)] * 8 + [(60, crash), (0, OSError("no memory"))])
    assert pauses == [0, 1, 2, 4, 8, 16, 30, 30, 0, 1]
    assert scenes == list(range(11))


def test_a_refusal_ends_it_only_if_it_was_never_on_screen(tmp_path):
    (tmp_path / "child.py").write_text(
        "from game.app.supervisor import Beat, Refusal\n"
        "def child(messages, scene, line):\n"
        "    for message in messages[scene]:\n"
        "        line.send(message)\n"
    )
    script = """
        import sys
        sys.path.append(sys.argv[1])
        from child import Beat, Refusal, child
        from functools import partial
        from game.app.supervisor import Supervisor, watch_process
        print(Supervisor(partial(watch_process, child, {0: [Refusal("bad")]})).run())
        later = {0: [Beat(6)], 7: [Refusal("no display")], 8: [None]}
        print(Supervisor(partial(watch_process, child, later)).run())
    """
    assert python(script, tmp_path) == "bad\nNone"


def test_the_first_monitor_stands_in_for_one_that_is_missing(need, home):
    with Desktop(need, (800, 600)) as desktop:
        desktop.launch("exhibit", "--display", "1")
        on_screen(home, 1)
        wait_for_motion(desktop)
        assert "Display 1 is missing" in (home / "exhibit.log").read_text()


def test_monitors_are_counted_afresh(need, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
    with Desktop(need, (800, 600)) as desktop:
        monkeypatch.setenv("DISPLAY", desktop.display)
        assert count_monitors() == 1
    monkeypatch.delenv("DISPLAY")
    assert count_monitors() == 0


def test_a_missing_monitor_is_looked_for_until_it_comes():
    counts = [1, 0, 1, 2, 3]
    wait_for_monitor(1, lambda: counts.pop(0), lambda seconds: None)
    assert counts == [3]
