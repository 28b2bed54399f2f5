"""Squares, neighbors and the seeded generator."""

from dataclasses import dataclass

COMPASS = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]
HEADINGS = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"]


@dataclass(frozen=True)
class Board:
    width: int
    height: int
    edges: str = "toroidal"

    def squares(self):
        return [(x, y) for y in range(self.height) for x in range(self.width)]

    def offset(self, square, dx, dy):
        """The square that far away, or None beyond a bounded edge."""
        x, y = square[0] + dx, square[1] + dy
        if self.edges == "toroidal":
            return x % self.width, y % self.height
        return (x, y) if 0 <= x < self.width and 0 <= y < self.height else None

    def around(self, square, radius=1):
        span = range(-radius, radius + 1)
        return {self.offset(square, dx, dy) for dx in span for dy in span} - {square, None}


def counts_of(rule):
    birth, survival = rule.split("/")
    return {int(digit) for digit in birth[1:]}, {int(digit) for digit in survival[1:]}


def lives(rule, alive, count):
    birth, survival = counts_of(rule)
    return count in (survival if alive else birth)


def life_step(board, cells, rule):
    return {
        square
        for square in board.squares()
        if lives(rule, square in cells, len(board.around(square) & cells))
    }


def draw(state, n):
    z = (state + 0x9E3779B97F4A7C15 * (n + 1)) % 2**64
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 % 2**64
    z = (z ^ z >> 27) * 0x94D049BB133111EB % 2**64
    return z ^ z >> 31


def drawn_heading(seed, generation, square):
    x, y = square
    key = draw(draw(seed, 0), generation)
    return sum((draw(key, (y << 32) + 3 * (x // 64) + k) >> x % 64 & 1) << k for k in range(3))


def soup(board, density, seed):
    return {
        (x, y) for x, y in board.squares() if draw(draw(draw(seed, 1), y), x) >> 40 < int(density * 2**24)
    }
