"""What a playlist may allow its visitors, and the commands that each permit covers."""

from typing import Literal

Permit = Literal["paint", "stamps", "play", "speed", "clear", "scenes", "rules", "why", "claims"]

ALWAYS_ALLOWED = {
    *("up", "down", "left", "right", "press", "lift_cursor", "switch_focus", "back"),
    *("move_stroke", "let_go", "next_language"),
}
_COVERS: dict[Permit, tuple[str, ...]] = {
    "paint": ("tool", "symmetry"),
    "stamps": ("take_or_turn_stamp", "rotate_stamp", "flip_stamp"),
    "play": ("play", "step"),
    "speed": ("speed", "faster", "slower"),
    "clear": ("clear", "erase_selection", "soup"),
    "scenes": ("next_scene", "previous_scene"),
    "rules": ("preset", "roll_dice"),
    "why": ("inspect", "inspect_at"),
    "claims": ("overlay",),
}
PERMIT_FOR = {command: permit for permit, commands in _COVERS.items() for command in commands}
