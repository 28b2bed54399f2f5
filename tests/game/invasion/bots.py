"""Ways to play a round. Each is made of the round, and its `play` is called before every step."""

import math
import random

from game.modes.invasion.arena import MIDDLE, VIEW
from game.modes.invasion.round import Round


class Idler:
    def __init__(self, played):
        self.round, self.dice = played, random.Random(played.seed)

    def play(self):
        pass


class Scribbler(Idler):
    """Short strokes anywhere, as fast as the ink comes."""

    def play(self):
        if self.round.ink.left > 25:
            x, y = (VIEW.x + self.dice.randrange(VIEW.width) for _ in "xy")
            for square in ((x, y), (x + self.dice.randint(-5, 5), y + self.dice.randint(-5, 5)), None):
                self.round.draw(0, square)


class Waller(Idler):
    """Goes round and round the base."""

    def __init__(self, played, radius=14):
        super().__init__(played)
        self.radius, self.angle = radius, 0

    def play(self):
        while self.round.ink.left > 15:
            self.angle += 1 / self.radius
            way = math.cos(self.angle), math.sin(self.angle)
            self.round.draw(0, tuple(round(MIDDLE + self.radius * part / max(map(abs, way))) for part in way))


def played_by(bot, seed, **traits):
    played = Round(seed)
    player = bot(played, **traits)
    while not played.is_over:
        player.play()
        played.step()
    return played
