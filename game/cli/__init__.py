"""The command line: its arguments, and a module for each command, imported only when it is run.

This, the program's entry, imports nothing heavy, so that help and mistakes are answered at once.
"""

import errno
import importlib
import os
import re
import sys
from collections.abc import Sequence

from game.cli.arguments import BAD_INPUT, make_parser
from game.signals import on_stop

_LOAD_FAILURE = re.compile(r"DLL load failed|llvmlite\.dll")
_NO_RUNTIME = (
    "a library could not be loaded, most likely for want of Microsoft's Visual C++ runtime;"
    " get it with 'winget install Microsoft.VCRedist.2015+.x64'"
)


def main(arguments: Sequence[str] | None = None) -> int:
    options = make_parser().parse_args(arguments)
    # Started at boot, as by pythonw, a program may have no streams at all.
    sys.stdout, sys.stderr = (stream or open(os.devnull, "w") for stream in (sys.stdout, sys.stderr))  # noqa: SIM115
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    signals: list[int] = []

    def stop(number: int, _: object) -> None:
        signals.append(number)
        raise SystemExit  # and not a sudden death, so that half-written files are cleared away

    on_stop(stop)
    try:
        importlib.import_module(f"game.cli.{options.command or 'play'}").main(options)
        sys.stdout.flush()
    except (SystemExit, SystemError):  # Numba turns whatever a signal raises inside it into the second
        if not signals:
            raise
        return 128 + signals[0]
    except (ImportError, OSError) as error:
        if sys.platform == "win32" and _LOAD_FAILURE.search(str(error)):
            return _refuse(_NO_RUNTIME)
        if not isinstance(error, OSError):
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or leaving would flush it again
        is_broken_on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
        if isinstance(error, BrokenPipeError) or is_broken_on_windows:  # as in `| head`
            return 1
        return _refuse(f"{error.filename or 'cannot go on'}: {(error.strerror or str(error)).lower()}")
    except MemoryError:
        return _refuse("there is not enough memory for this")
    except ValueError as error:
        from engine import BadInput

        if not isinstance(error, BadInput):
            raise
        return _refuse(str(error))
    return 0


def _refuse(message: str) -> int:
    print(f"pocket-pivot: {message}", file=sys.stderr)
    return BAD_INPUT
