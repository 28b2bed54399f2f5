"""What a playlist may allow its visitors, and the commands that each permit covers."""

from collections.abc import Iterable
from typing import Literal

Permit = Literal[
    "paint", "stamps", "play", "speed", "clear", "scenes", "rules", "why", "claims", "lessons", "invasion"
]

_ALWAYS = (
    *("up", "down", "left", "right", "press", "lift_cursor", "switch_focus", "back"),
    *("begin_stroke", "move_stroke", "let_go", "next_language", "show_more", "visit_game"),
)
_COVERS: dict[str | None, tuple[str, ...]] = {
    "paint": ("take_brush", "take_eraser", "symmetry"),
    "stamps": ("take_or_turn_stamp", "rotate_stamp", "flip_stamp"),
    "play": ("play", "step"),
    "speed": ("speed", "faster", "slower"),
    "clear": ("clear", "erase_selection", "soup"),
    "scenes": ("next_scene", "previous_scene"),
    "rules": ("preset", "roll_dice"),
    "why": ("ask_why", "inspect_at"),
    "claims": ("overlay",),
    "lessons": (
        *("press_square", "aim_compass", "set_dial", "play_attempt", "undo_move", "clear_moves"),
        *("take_hint", "next_puzzle", "leave_puzzle"),
    ),
    "invasion": (
        *("trace", "draw_at_sight", "stop_drawing", "new_round", "pause_round", "leave_round"),
        *(f"{verb}_{way}" for verb in ("aim", "stop") for way in ("up", "down", "left", "right")),
    ),
    "hunt": ("choose_find", "show_shelf", "turn_cards", "next_cards", "previous_cards", "leave_hunt"),
}
PERMIT_FOR = {command: permit for permit, commands in _COVERS.items() for command in commands}


def commands_under(permits: Iterable[str | None]) -> set[str]:
    """All others are refused, so a new command is no way out until it is entered here."""
    return {*_ALWAYS, *(command for permit in permits for command in _COVERS.get(permit, ()))}
