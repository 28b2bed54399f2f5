import json
import subprocess
import sys

from tests.game.cli.commands import ROOT


def test_a_short_soak():
    """In a process of its own, whose memory and kernels are the exhibit's alone."""
    command = [sys.executable, "-m", "tests.game.exhibit.soak", "--hours", "0.4", "--inputs", "20000"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    figures = json.loads(done.stdout)
    assert figures["inputs"] >= 20_000
    assert figures["scenes"] > 50
    games = "Solving", "Invasion", "Hunt"
    assert set(figures["modes"]) == {
        *("Exhibit on show", "Visit visited"),
        *(f"{game} {state}" for game in games for state in ("on show", "visited")),
    }
