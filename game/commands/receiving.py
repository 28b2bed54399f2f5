"""Files and text that are dropped on the window or pasted."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from engine import BadInput, Opening, Piece, World, read_rule_line, write_rule_line
from engine.automata import kind_of
from engine.errors import blaming
from engine.formats.pattern import Pattern
from engine.formats.sources import read_data, read_source
from engine.rule_line import is_rule_line
from engine.rules import Rules
from engine.world import MAX_SIDE
from game.board.board import Board
from game.board.start import Start
from game.commands.openings import open_loaded
from game.commands.rules import rebuild, set_rules
from game.commands.table import commands_of
from game.services.notices import Notice
from game.services.services import Services
from game.ui.widgets import Call

command = commands_of("Painting")

_ROOM = 32  # squares around a stamp, in a world enlarged for it


@command(in_dialogs=True)
def receive_file(services: Services, /, path: Path) -> None:
    receive(services, lambda: read_source(path))


@command(in_dialogs=True)
def receive_text(services: Services, /, text: str) -> None:
    def read() -> Opening | Pattern:
        with blaming("the text"):
            return read_data(text.encode(errors="replace"))

    receive(services, read)


@command("Paste", "ctrl+v")
def paste(board: Board, services: Services, /) -> None:
    text = services.clipboard.get()
    if not text.strip():
        raise BadInput("The clipboard holds no text.")
    if is_rule_line(text) and "\n" not in text.strip() and board.playback.moment.population:
        use_rules(board, services, read_rule_line(text))
        services.notices.say(f"The rule is now {write_rule_line(read_rule_line(text))}.", seconds=4)
    else:
        receive_text(services, text)


def use_rules(board: Board, services: Services, rules: Rules) -> None:
    """Those of any automaton, for the cells that are on the board."""
    if (name := kind_of(rules).automaton) == board.world.automaton:
        set_rules(board, services, rules)
    else:
        board.last_settings[board.world.automaton] = board.world.rules.as_table()
        rebuild(board, services, automaton=name, settings=rules.as_table())


def receive(services: Services, read: Callable[[], Opening | Pattern]) -> None:
    """An opening opens, and a pattern becomes the stamp in hand if there is a board to take it.

    A run that was copied under other rules than the board's opens too, or it would be another run.
    """
    board = None if services.dialog else services.board

    def load() -> tuple[Pattern, Piece] | tuple[Start, World[Any]]:
        found = read()
        with blaming(found.title or "the text"):
            if isinstance(found, Pattern) and board and found.cells.any():
                return found, Piece.from_opening(found.opening()) if found.run else Piece(found.cells)
            start = Start(found.opening() if isinstance(found, Pattern) else found)
            return start, start.world()

    def loaded(found: tuple[Any, Any]) -> None:
        if not (board and isinstance(found[0], Pattern)):
            open_loaded(services, *found)
        elif found[0].run and (rules := found[0].opening().rules) != board.world.rules:
            _open_under_own_rules(services, found[0], found[1], rules)
        else:
            board.take_stamp(found[1])
            board.pattern_in_hand = found[0]
            offer_stamp(board, services)

    services.jobs.wait_for("Reading", load, loaded)


def _open_under_own_rules(services: Services, pattern: Pattern, piece: Piece, rules: Rules) -> None:
    start = Start(pattern.opening())

    def opened(world: World[Any]) -> None:
        before = services.board
        open_loaded(services, start, world)
        if (board := services.board) and board.playback.start is start:
            text, edits = f"Opened under its own rule, {write_rule_line(rules)}.", board.playback.edits
            offers = {"Use as a stamp instead": ("stamp_instead", piece)} if board is before else {}
            services.notices.show(Notice(text, 12, offers, holds=lambda: board.playback.edits == edits))

    services.jobs.wait_for("Opening", start.world, opened)


@command("Go back to the last world, with these cells in hand")
def stamp_instead(board: Board, services: Services, /, piece: Piece) -> None:
    board.playback.undo()
    board.take_stamp(piece)
    offer_stamp(board, services)


def offer_stamp(board: Board, services: Services) -> None:
    pattern, kit = board.pattern_in_hand, board.painter.kit
    name = f"{(pattern and pattern.title) or 'The pattern'} ({kit.stamp.width} × {kit.stamp.height})"
    offers: dict[str, Call] = {"Open as a world": ("open_pattern",)} if pattern else {}
    text = f"{name} is in your hand: press to place it."
    if not board.painter.stamp_fits:
        text = f"{name} does not fit this world."
        offers["Enlarge this world"] = ("enlarge_for_stamp",)
    if pattern and pattern.rule and not pattern.run and Rules(life=pattern.rule) != board.world.rules:
        text += f" It is made for plain {pattern.rule}, and may run otherwise here."
    if pattern and pattern.remark:
        text += f" {pattern.remark.capitalize()}."
    services.notices.show(
        Notice(text, 30, offers, holds=lambda: kit.tool == "stamp" and board.pattern_in_hand is pattern)
    )


@command("Open the pattern in hand under its own rule", when=lambda board, _: board.pattern_in_hand)
def open_pattern(board: Board, services: Services, /) -> None:
    pattern, board.painter.kit.tool = board.pattern_in_hand, "pen"
    assert pattern
    services.notices.dismiss()
    receive(services, pattern.opening)


@command("Make the world large enough for the stamp")
def enlarge_for_stamp(board: Board, services: Services, /) -> None:
    stamp, world = board.painter.kit.stamp, board.world
    width, height = (
        min(MAX_SIDE, max(side, needed + 2 * _ROOM))
        for side, needed in ((world.width, stamp.width), (world.height, stamp.height))
    )
    services.notices.dismiss()
    rebuild(board, services, width=width, height=height)
