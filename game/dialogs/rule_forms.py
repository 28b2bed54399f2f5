"""Asking for a rule, a size or a seed."""

from engine import BadInput
from engine.world import MAX_SEED, MAX_SIDE, MIN_SIDE, check_size
from game.board.board import Board
from game.commands.rules import change_setting, rebuild
from game.commands.table import commands_of
from game.dialogs.form import DIGITS, RULE_KEYS, Form
from game.services.services import Services

command = commands_of("Rules")


@command("Type a Life rule")
def ask_rule(board: Board, services: Services, /) -> None:
    fields, note = {"Rule": str(board.world.rules.life)}, "Birth counts after B, survival counts after S."
    services.open_dialog(
        Form(
            "Life rule",
            fields,
            {"Use it": lambda text: change_setting(board, services, "life", text)},
            RULE_KEYS,
            note,
        )
    )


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
