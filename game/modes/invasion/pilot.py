"""A player that aims, for showing the game and for tuning it."""

import math
import random

from game.modes.invasion.round import Round
from game.modes.invasion.ships import Ship


class Pilot:
    """One hand that dabs ink before the most urgent ship, as slowly and as shakily as it is told."""

    def __init__(self, played: Round, pause: float = 0.5, shake: float = 1.0, patience: float = 4) -> None:
        """It rests `pause` seconds, errs by `shake` squares, and lets a ship in by `patience` squares."""
        self._round, self._pause, self._shake, self._patience = played, pause, shake, patience
        self._dice, self._ready = random.Random(played.seed), 0.0
        self._served: dict[Ship, float] = {}  # the second until which each is left to its ink

    def play(self) -> None:
        """Call before each step."""
        played, generation = self._round, self._round.world.generation
        waiting = [
            ship
            for ship in played.flying
            if self._served.get(ship, 0) <= played.seconds
            and ship.short_of_view(generation) < -self._patience
        ]
        if played.seconds < self._ready or played.ink.is_out or not waiting:
            return
        ship = min(waiting, key=lambda ship: ship.arrival or 0)
        x, y = (self._dice.gauss(part, self._shake) for part in ship.target(generation))
        played.draw(self, (math.floor(x), math.floor(y)))
        played.draw(self, None)
        self._ready, self._served[ship] = played.seconds + self._pause, played.seconds + 2
