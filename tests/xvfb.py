"""A real window on an X server of its own, with no window manager.

with Desktop(need) as desktop:
    game = desktop.launch("play", "life")
    desktop.xdotool("key", "s")
"""

import os
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
from PIL import ImageGrab

PATIENCE = 240  # seconds; a first launch compiles

_ROOT = Path(__file__).parents[1]
_CLASS = "pocket-pivot"  # xdotool cannot find the window by its title


def until(condition, what, seconds=None):
    """Returns the first true value of `condition`."""
    deadline = time.monotonic() + (seconds or PATIENCE)
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return result


class Desktop:
    def __init__(self, need, size=(1280, 800), depth=24):
        need("Xvfb", "xdotool")
        self.size, self._depth, self._processes = size, depth, []

    def __enter__(self):
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp"]
        command += ["-screen", "0", "{}x{}x{}".format(*self.size, self._depth)]
        self._processes.append(subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL))
        self.display = f":{int(self._processes[0].stdout.readline())}"
        return self

    def __exit__(self, *_):
        for process in reversed(self._processes):
            with process:
                process.terminate()
                try:
                    process.wait(20)
                except subprocess.TimeoutExpired:
                    process.kill()

    @property
    def environment(self):
        drivers = {"SDL_VIDEODRIVER": "x11", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        return os.environ | drivers | {"DISPLAY": self.display, "SDL_VIDEO_X11_WMCLASS": _CLASS}

    def start(self, *command, **environment):
        """Any program. It is ended with the desktop."""
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        self._processes.append(
            subprocess.Popen(command, cwd=_ROOT, env=self.environment | environment, **pipes)
        )
        return self._processes[-1]

    def launch(self, *arguments, prefix=(), **environment):
        """`pocket-pivot` with these arguments. Its window has the keyboard, but may still show the splash."""
        process = self.start(*prefix, sys.executable, "-m", "game", *map(str, arguments), **environment)
        until(lambda: self.window or process.poll() is not None, "a window")
        assert process.poll() is None, process.stderr.read()
        self.focus()
        return process

    @property
    def window(self):
        """The game's, if there is one."""
        return self.xdotool("search", "--onlyvisible", "--class", _CLASS).partition("\n")[0]

    @property
    def geometry(self):
        """Of the game's window: left, top, width and height."""
        lines = self.xdotool("getwindowgeometry", "--shell", self.window).split()
        values = dict(line.split("=") for line in lines)
        return tuple(int(values.get(name, 0)) for name in ("X", "Y", "WIDTH", "HEIGHT"))

    def focus(self):
        self.xdotool("windowfocus", self.window)

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(
            command, env=self.environment, capture_output=True, text=True, timeout=60
        ).stdout

    def film(self, frames, rate=60):
        """The whole screen at any depth, [frame, y, x, channel]. It needs ffmpeg."""
        command = ["ffmpeg", "-v", "error", "-f", "x11grab", "-draw_mouse", 0, "-framerate", rate]
        command += ["-i", self.display, "-frames:v", frames, "-f", "rawvideo", "-pix_fmt", "rgb24", "-"]
        done = subprocess.run(list(map(str, command)), capture_output=True, check=True, timeout=60)
        return np.frombuffer(done.stdout, np.uint8).reshape(frames, *self.size[::-1], 3)

    def pixels(self):
        """The whole screen, [y, x, channel]."""
        return np.asarray(ImageGrab.grab(xdisplay=self.display).convert("RGB"))
