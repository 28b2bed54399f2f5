import threading
from collections.abc import Collection

from engine import World


class Tuning:
    """How far a first launch has come with compiling what its first screen did not need."""

    def __init__(self, ready: Collection[str] | None = None) -> None:
        """`ready` names the automata that can be played meanwhile. Without it, all is done."""
        self._ready, self.done = ready or (), threading.Event()
        if ready is None:
            self.done.set()

    def is_ready_for(self, *things: object) -> bool:
        """For the worlds among these things; if there is none, for anything."""
        automata = {thing.automaton for thing in things if isinstance(thing, World)}
        return self.done.is_set() or bool(automata and automata.issubset(self._ready))
