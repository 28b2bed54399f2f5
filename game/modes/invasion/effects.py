"""Sparks, rings and points. They are thin, so that however many there are, nothing flashes."""

import math

from game.modes.invasion.arena import MIDDLE, Place
from game.modes.invasion.brush import Brush
from game.modes.invasion.round import BLAST, RoundEvent

EFFECT_SECONDS = 1.6

_GOLDEN = 0.618034  # steps of it spread evenly, and look like chance


def draw_effect(brush: Brush, event: RoundEvent, age: float) -> None:
    place, middle = event.place, (MIDDLE, MIDDLE)
    if event.name == "stopped":
        _ring(brush, place, age / 0.4, 7, "text")
        _sparks(brush, place, age / 0.8, 9, 22, ("gold", "coral", "cyan"))
        _rising(brush, place, age / 1.2, str(event.points), "gold", 2.6 if event.points >= 1000 else 2)
    elif event.name == "crashed":
        _sparks(brush, place, age / 0.6, 5, 9, ("coral", "life"))
    elif event.name == "missed":
        _rising(brush, place, age / 1.0, "×1", "dim", 2)
    elif event.name == "hit":
        _ring(brush, middle, age / 0.6, BLAST.width * 0.7, "coral")
        _sparks(brush, place, age / 1.1, 16, 44, ("coral", "amber", "text"))
    elif event.name in ("lost", "won"):
        colors = ("coral", "amber", "cyan") if event.name == "lost" else ("gold", "life", "cyan", "violet")
        _ring(brush, middle, age / EFFECT_SECONDS, 50, colors[0])
        _sparks(brush, middle, age / EFFECT_SECONDS, 42, 150, colors)


def _ring(brush: Brush, place: Place, part: float, reach: float, color: str) -> None:
    """`part` runs from 0 to 1 over the life of an effect."""
    if part < 1:
        brush.circle(place, 1 + reach * (1 - (1 - part) ** 2), 0.5 * (1 - part), color, 1.2 - part)


def _sparks(
    brush: Brush, place: Place, part: float, reach: float, count: int, colors: tuple[str, ...]
) -> None:
    for n in range(count * (part < 1)):
        angle = math.tau * (n * _GOLDEN + place[0])
        far = reach * (1 - (1 - part) ** 3) * (0.3 + 0.7 * (n * 7 % count) / count)
        spark = place[0] + far * math.cos(angle), place[1] + far * math.sin(angle)
        brush.dot(spark, 0.75 * (1 - part), colors[n % len(colors)])


def _rising(brush: Brush, place: Place, part: float, text: str, color: str, height: float) -> None:
    if part < 1:
        strength = min(100, 20 * math.ceil(15 * (1 - part)))
        brush.text(text, (place[0], place[1] - 4 - 4 * part), height, f"{color} {strength}")
