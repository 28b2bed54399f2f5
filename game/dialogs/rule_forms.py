"""Asking for a rule, a size or a seed."""

from engine import BadInput, read_rule_line, write_rule_line
from engine.rule_line import is_rule_line
from engine.world import MAX_SEED, MAX_SIDE, MIN_SIDE, check_size
from game.board.board import Board
from game.commands.receiving import use_rules
from game.commands.rules import change_setting, rebuild
from game.commands.table import commands_of
from game.dialogs.form import DIGITS, RULE_KEYS, RULE_LINE_KEYS, Form
from game.services.services import Services

command = commands_of("Rules")


def _ask_for_rule(
    board: Board, services: Services, title: str, text: str, keys: tuple[str, ...], note: str
) -> None:
    """Either form takes a Life rule or a whole rule's line."""

    def use(text: str) -> None:
        if is_rule_line(text):
            use_rules(board, services, read_rule_line(text))
        else:
            change_setting(board, services, "life", text)

    services.open_dialog(Form(title, {"Rule": text}, {"Use it": use}, keys, note))


@command("Type a Life rule")
def ask_rule(board: Board, services: Services, /) -> None:
    note = "Birth counts after B, survival counts after S."
    _ask_for_rule(board, services, "Life rule", str(board.world.rules.life), RULE_KEYS, note)


@command("Type a whole rule")
def ask_rule_line(board: Board, services: Services, /) -> None:
    note = "The automaton, its Life rule and any other settings, as in pivot/B3/S23/live=03."
    _ask_for_rule(board, services, "Whole rule", write_rule_line(board.world.rules), RULE_LINE_KEYS, note)


def _whole_number(text: str, what: str, most: int) -> int:
    if not (text.isascii() and text.isdigit() and int(text) <= most):
        raise BadInput(f"{what} is a whole number up to {most}.")
    return int(text)


@command("Resize the world")
def ask_size(board: Board, services: Services, /) -> None:
    def resize(*texts: str) -> None:
        width, height = (_whole_number(text, "A side", MAX_SIDE) for text in texts)
        check_size(width, height)
        rebuild(board, services, width=width, height=height)

    fields = {"Width": str(board.world.width), "Height": str(board.world.height)}
    note = f"{MIN_SIDE} to {MAX_SIDE} squares. The middle stays put; undo brings back what is cut off."
    if board.world.edges == "open":
        note = f"{MIN_SIDE} to {MAX_SIDE} squares. On the endless plane, this is only the size of a new soup."
    services.open_dialog(Form("World size", fields, {"Resize": resize}, DIGITS, note))


@command("The seed of soups and headings")
def ask_seed(board: Board, services: Services, /) -> None:
    def reseed(text: str) -> None:
        rebuild(board, services, seed=_whole_number(text, "A seed", MAX_SEED))

    services.open_dialog(
        Form(
            "Seed",
            {"Seed": str(board.world.seed)},
            {"Use it": reseed},
            DIGITS,
            "The same seed always gives the same run.",
        )
    )
