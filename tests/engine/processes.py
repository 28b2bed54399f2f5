"""Running a script in a fresh interpreter."""

import os
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

ROOT = Path(__file__).parents[2]


def python(script, *arguments, root=ROOT, status=0, **environment):
    command = [sys.executable, "-c", dedent(script), *map(str, arguments)]
    done = subprocess.run(command, cwd=root, env=os.environ | environment, capture_output=True, text=True)
    assert done.returncode == status, done.stderr
    return done.stdout.strip()
