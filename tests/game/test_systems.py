"""What differs on Windows and macOS. `.ci/windows` runs those that need Windows."""

import os
import sys
from pathlib import Path
from unittest.mock import MagicMock

import pytest

from game.app.mac import Kiosk
from game.storage.home import short_path
from game.storage.reproduce import quoted_for_windows
from tests.driver import play
from tests.game.cli.commands import finish, launch

windows = pytest.mark.skipif(os.name != "nt", reason="needs Windows")


@pytest.mark.parametrize(
    ("word", "quoted"),
    [
        (r"C:\ships\a-1.toml", r"C:\ships\a-1.toml"),
        (r"C:\R&D\a.toml", r'"C:\R&D\a.toml"'),
        (r"C:\Ann's (old); new\a.toml", '"C:\\Ann\'s (old); new\\a.toml"'),
        (r"C:\$Ann's\a.toml", r"'C:\$Ann''s\a.toml'"),
    ],
)
def test_a_path_stays_one_word_in_cmd_and_powershell(word, quoted):
    assert quoted_for_windows(word) == quoted


@windows
def test_paths_are_shown_as_explorer_takes_them():
    assert short_path(Path.home() / "Pictures") == str(Path.home() / "Pictures")


@windows
def test_the_file_browser_reaches_every_drive():
    driver = play()
    driver.services.gallery.last_folder = root = Path(Path.home().anchor)
    driver.keys("ctrl+o")
    driver.click("Up")
    assert {root.drive, Path.cwd().drive} <= set(driver.texts)
    driver.click(root)
    assert driver.services.gallery.last_folder == root


@windows
def test_a_missing_runtime_is_a_sentence():
    fail = """import sys
class Failing:
    def find_spec(self, name, *_):
        if name == "numba":
            raise ImportError("DLL load failed while importing _typeconv")
sys.meta_path.insert(0, Failing())"""
    (line,) = finish(launch("run", "ship", before=fail), status=2).err.splitlines()
    assert "Visual C++ runtime" in line


def test_a_macs_kiosk_comes_back_from_hiding_and_gives_way_to_a_shutdown(monkeypatch):
    """Against a stand-in for AppKit, with the flags of Apple's `NSApplicationPresentationOptions`."""
    flags = {"HideDock": 2, "HideMenuBar": 8, "DisableAppleMenu": 16}
    flags |= {"DisableProcessSwitching": 32, "DisableHideApplication": 256}
    appkit, shutdowns = MagicMock(**{f"NSApplicationPresentation{k}": v for k, v in flags.items()}), []
    monkeypatch.setitem(sys.modules, "AppKit", appkit)
    Kiosk(lambda: shutdowns.append(True)).hold_on()
    application = appkit.NSApplication.sharedApplication()
    application.unhide_.assert_called_once()
    application.setPresentationOptions_.assert_called_once_with(sum(flags.values()))
    center = appkit.NSWorkspace.sharedWorkspace().notificationCenter()
    name, *_, block = center.addObserverForName_object_queue_usingBlock_.call_args.args
    assert (name, block(None), shutdowns) == (appkit.NSWorkspaceWillPowerOffNotification, None, [True])
