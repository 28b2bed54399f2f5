"""What a command is, and how one is declared."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, TypeVar

if TYPE_CHECKING:
    from game.game import Game

F = TypeVar("F", bound=Callable[..., None])
Permit = Literal["paint", "stamps", "play", "speed", "clear", "scenes", "rules", "why", "claims"]

GROUPS = ("Time", "Painting", "Looking", "Getting around", "Openings and pictures", "Rules")

_KEY_NAMES = {"pageup": "Page Up", "pagedown": "Page Down", ",": "Comma", ".": "Full stop"}
_PAD_NAMES = {"leftshoulder": "LB", "rightshoulder": "RB", "lefttrigger": "LT", "righttrigger": "RT"}
_PAD_NAMES |= {"leftstick": "L3", "rightstick": "R3"}


@dataclass(frozen=True)
class Command:
    run: Callable[..., None]  # takes the game, then any arguments
    group: str
    label: str
    keys: str = ""  # separated by spaces, as in "ctrl+z"
    pad: str = ""
    when: Callable[[Game], Any] = bool
    permit: Permit | Literal["always"] | None = None  # what an exhibit must allow for a visitor to use it
    release: Callable[[Game], None] | None = None  # for when its key is let go
    repeats: bool = False  # while its key is held
    in_dialogs: bool = False
    ends_strokes: bool = True

    @cached_property
    def key_names(self) -> str:
        return " or ".join(_KEY_NAMES.get(key, key.title()) for key in self.keys.split()[:2])

    @property
    def pad_name(self) -> str:
        return self.pad and f"pad {_PAD_NAMES.get(self.pad, self.pad.title())}"

    @cached_property
    def hint(self) -> str:
        return f"{self.label} · {self.key_names}" if self.keys else self.label


COMMANDS: dict[str, Command] = {}  # by the name of the function
BY_KEY: dict[str, str] = {}
BY_PAD: dict[str, str] = {}


def commands_of(group: str, **shared: Any) -> Callable[..., Callable[[F], F]]:
    """A decorator that enters functions in the table, under one heading of the help screen."""

    def command(label: str, keys: str = "", pad: str = "", **traits: Any) -> Callable[[F], F]:
        def enter(function: F) -> F:
            name = function.__name__
            for table, bindings in ((BY_KEY, keys), (BY_PAD, pad)):
                for binding in bindings.split():
                    assert binding not in table, f"{binding} is bound twice"
                    table[binding] = name
            assert name not in COMMANDS, f"{name} is declared twice"
            COMMANDS[name] = Command(function, group, label, keys, pad, **shared | traits)
            return function

        return enter

    return command


def following(choices: Any, current: Any, way: int = 1) -> Any:
    """The choice after or before one, going round; the first if it is not among them."""
    listed = list(choices)
    return listed[(listed.index(current) + way) % len(listed)] if current in listed else listed[0]
