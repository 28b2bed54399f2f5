import difflib
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager


class BadInput(ValueError):
    """A file, a setting or an argument that cannot be used. The message names the place and the cause."""


class TooLarge(BadInput):
    """A pattern beyond the largest world."""


class CannotGoOn(BadInput):
    """A world cannot take the steps asked of it. It is whole, at the generation that it reports."""


class Outgrown(CannotGoOn):
    """An open world has stopped, as its next step would spread its cells too far."""


@contextmanager
def blaming(place: object) -> Iterator[None]:
    """Put a file's name or a key in front of whatever goes wrong inside."""
    try:
        yield
    except BadInput as error:
        raise type(error)(f"{place}: {error}") from None
    except OSError as error:
        raise BadInput(f"{place}: {_cause(error)}") from None


def _cause(error: OSError) -> str:
    """The commonest faults read the same on every system; the others are in the system's own words."""
    is_common = isinstance(error, FileNotFoundError | FileExistsError)
    return (os.strerror(error.errno) if is_common and error.errno else error.strerror or str(error)).lower()


def unknown(what: str, name: str, known: Iterable[str]) -> BadInput:
    """The error for a name that is not known, with the nearest one that is."""
    choices = list(known)
    nearest = difflib.get_close_matches(name[:80], choices, n=1, cutoff=0.5)
    hint = f"did you mean {nearest[0]!r}?" if nearest else f"known: {', '.join(choices) or 'none'}"
    return BadInput(f"unknown {what} {name[:60]!r}; {hint}")
