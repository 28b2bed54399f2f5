"""Files and text that are dropped on the window or pasted."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from engine import Opening, World
from engine.errors import blaming
from engine.formats.pattern import Pattern
from engine.formats.sources import read_data
from game.play.start import Start
from game.ui.widgets import Call

if TYPE_CHECKING:
    from game.game import Game


def receive(game: Game, read: Callable[[], Opening | Pattern]) -> None:
    """Something dropped or pasted: an opening opens, and a pattern becomes the stamp in hand."""
    wants_a_world = bool(game.dialog)

    def load() -> Pattern | tuple[Start, World[Any]]:
        found = read()
        if isinstance(found, Pattern) and not wants_a_world and found.cells.any():
            return found
        with blaming(found.title or "the text"):
            start = Start(found.opening() if isinstance(found, Pattern) else found)
            return start, start.world()

    def loaded(found: Pattern | tuple[Start, World[Any]]) -> None:
        if isinstance(found, Pattern):
            game.take_stamp(found.cells, "")
            game.pattern_in_hand = found
            offer_stamp(game)
        else:
            game.show(None)
            game.open(*found)

    game.hands.lift()
    game.jobs.wait_for("Reading", load, loaded)


def receive_text(game: Game, text: str) -> None:
    def read() -> Opening | Pattern:
        with blaming("the text"):
            return read_data(text.encode(errors="replace"))

    receive(game, read)


def offer_stamp(game: Game) -> None:
    pattern, (rows, columns) = game.pattern_in_hand, game.hands.kit.stamp.shape
    name = f"{(pattern and pattern.title) or 'The pattern'} ({columns} × {rows})"
    offers: dict[str, Call] = {"Open as a world": ("open_pattern",)} if pattern else {}
    text = f"{name} is in your hand: press to place it."
    if not game.hands.stamp_fits:
        text = f"{name} does not fit this world."
        offers["Enlarge this world"] = ("enlarge_for_stamp",)
    if pattern and pattern.remark:
        text += f" {pattern.remark.capitalize()}."
    kit = game.hands.kit
    game.notify(
        text, seconds=30, offers=offers, holds=lambda: kit.tool == "stamp" and game.pattern_in_hand is pattern
    )
