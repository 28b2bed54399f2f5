"""Keys, on any layout."""

from collections.abc import Iterator

import pygame

from game.input.controls import Controls
from game.input.held import HeldButtons

_NAMED = {
    pygame.K_SPACE: "space",
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_KP_PLUS: "+",
    pygame.K_KP_MINUS: "-",
    **{getattr(pygame, f"K_{name.upper()}"): name for name in (
        "up", "down", "left", "right", "tab", "escape", "delete", "backspace",
        "home", "pageup", "pagedown", "f1", "f2", "f11", "f12",
    )},
}  # fmt: skip
# What a US keyboard has at each place.
_PLACES = {getattr(pygame, f"KSCAN_{letter.upper()}"): letter for letter in "abcdefghijklmnopqrstuvwxyz0"}
_PLACES |= {
    pygame.KSCAN_COMMA: ",",
    pygame.KSCAN_PERIOD: ".",
    pygame.KSCAN_LEFTBRACKET: "[",
    pygame.KSCAN_RIGHTBRACKET: "]",
}
# With text input off, SDL does not say what Shift types. These give "?" in English, Russian and German.
_UNDER_QUESTION_MARK = pygame.K_SLASH, pygame.K_7, ord("ß")
_FRENCH_COMMA = pygame.K_COMMA, pygame.KSCAN_M
_EDITING = {pygame.K_BACKSPACE: "\b", pygame.K_TAB: "\t"}


def key_names(event: pygame.Event) -> Iterator[str]:
    """What a key press may mean, the likeliest first: its letter, the sign that it typed, then its place."""
    mod, letter = getattr(event, "mod", 0), chr(event.key) if 32 < event.key < 127 else ""
    control = "ctrl+" * bool(mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI))
    prefix = control + "alt+" * bool(mod & pygame.KMOD_LALT) + "shift+" * bool(mod & pygame.KMOD_SHIFT)
    if event.key in _NAMED or letter.isalpha():
        yield prefix + _NAMED.get(event.key, letter)
        return
    place = getattr(event, "scancode", 0)
    if prefix == "shift+" and (event.key in _UNDER_QUESTION_MARK or (event.key, place) == _FRENCH_COMMA):
        yield "?"
    if (typed := getattr(event, "unicode", "")) and not typed.isalpha():
        yield control + typed
    yield prefix + letter
    yield prefix + _PLACES.get(place, "")


def handle_key(controls: Controls, held: HeldButtons, event: pygame.Event) -> None:
    if event.type == pygame.TEXTINPUT:
        controls.run(("type_text", event.text))
    elif event.type == pygame.KEYUP:
        held.up(event.key)
    else:
        for name in key_names(event):
            if binding := controls.binding("keyboard", name):
                is_typing = controls.offers("type_text")
                if is_typing and event.key in _EDITING:
                    controls.run(("type_text", _EDITING[event.key]))
                elif not (is_typing and len(name.removeprefix("shift+")) == 1):
                    held.down(event.key, binding)
                return
