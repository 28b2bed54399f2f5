"""The window, the recorder and the command line. Start reading at `cli/play.py`, then `app/app.py`."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # standard output is for results
