"""Threads take turns on a world. Kernels run outside Python's lock, and trust that nothing moves."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])


class Turn:
    """A lock that its holder may take again, and that a thread in a tight loop cannot keep to itself."""

    __slots__ = ("_depth", "_queue", "is_wanted", "lock")

    def __init__(self) -> None:
        self.lock = threading.RLock()
        self.is_wanted = False
        self._queue = threading.Lock()  # held by the thread that is next
        self._depth = 0

    def __enter__(self) -> None:
        if not self.lock.acquire(False):
            with self._queue:
                self.is_wanted = True
                self.lock.acquire()
                self.is_wanted = False
        self._depth += 1

    def __exit__(self, *_: object) -> None:
        self._depth -= 1
        self.lock.release()

    def give_way(self) -> None:
        """Let the next thread in, which wakes too slowly to get between two steps by itself."""
        if not self._depth:  # or the caller may be the very thread that it waits for
            with self._queue:
                pass


def in_turn(method: F) -> F:
    """The method has its world to itself."""

    @wraps(method)
    def alone(world: Any, /, *arguments: Any, **keywords: Any) -> Any:
        with world.turn:
            return method(world, *arguments, **keywords)

    return cast(F, alone)


@contextmanager
def both(one: Turn, other: Turn) -> Iterator[None]:
    """Every thread takes two turns in the same order, so that no two wait for each other."""
    first, second = sorted((one, other), key=id)
    with first, second:
        yield
