"""The one table of commands: what a command is, how one is declared, and how one is run.

A command's parameters before `/` say what it acts on, by their types: the `Services`, a `Board`, a mode or a
dialog. It exists only where the player has all of those, so a new mode adds commands and edits none.
"""

import inspect
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar, get_type_hints

from engine import BadInput
from game.services.services import Services
from game.ui.dialog import Dialog
from game.ui.widgets import Call

F = TypeVar("F", bound=Callable[..., None])

GROUPS = ("Time", "Painting", "Looking", "Getting around", "Openings and pictures", "Rules")

_KEY_NAMES = {"pageup": "Page Up", "pagedown": "Page Down", ",": "Comma", ".": "Full stop"}
_PAD_NAMES = {"leftshoulder": "LB", "rightshoulder": "RB", "lefttrigger": "LT", "righttrigger": "RT"}
_PAD_NAMES |= {"leftstick": "L3", "rightstick": "R3"}


@dataclass(frozen=True)
class Command:
    """One thing that a player can do, with its key, its pad button and its words."""

    function: Callable[..., None]
    group: str  # its heading on the help screen
    label: str
    keys: str = ""  # separated by spaces, as in "ctrl+z"
    pad: str = ""
    when: Callable[..., object] | None = None  # takes what the command acts on
    release: str = ""  # the command for when its key is let go
    repeats: bool = False  # while its key is held
    in_dialogs: bool = False  # a dialog's own commands always are
    ends_strokes: bool = True
    steers: bool = False  # its key shows that the hand has left the mouse
    is_gesture: bool = False  # it comes in a stream, and changes no panel
    brings_a_world: bool = False  # whose kernels may still be compiling

    @cached_property
    def acts_on(self) -> tuple[type, ...]:
        """The types of its parameters before `/`. That of `self` is the class that declares it."""
        parameters = inspect.signature(self.function).parameters.values()
        owner = self.function.__globals__[self.function.__qualname__.partition(".")[0]]
        types = get_type_hints(self.function)
        return tuple(types.get(each.name, owner) for each in parameters if each.kind == each.POSITIONAL_ONLY)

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
BY_KEY: dict[str, list[str]] = defaultdict(list)  # modes may each give a key a meaning of their own
BY_PAD: dict[str, list[str]] = defaultdict(list)


def commands_of(group: str = "", **shared: Any) -> Callable[..., Callable[[F], F]]:
    """A decorator that enters functions and methods in the table, under one heading of the help screen."""

    def command(label: str = "", keys: str = "", pad: str = "", **traits: Any) -> Callable[[F], F]:
        def enter(function: F) -> F:
            name = function.__name__
            assert name not in COMMANDS, f"{name} is declared twice"
            COMMANDS[name] = Command(function, group, label, keys, pad, **shared | traits)
            for table, bindings in ((BY_KEY, keys), (BY_PAD, pad)):
                for binding in bindings.split():
                    table[binding].insert(0, name)  # modes are imported last, and come first
            return function

        return enter

    return command


def targets_of(services: Services, name: str) -> list[object] | None:
    """What a command would act on; none if it does not exist here, or a mode forbids it."""
    here = services.dialog, services.mode, services.board, services
    targets: list[object] = []
    for kind in COMMANDS[name].acts_on:
        for target in here:
            if isinstance(target, kind):
                targets.append(target)
                break
        else:
            return None
    return targets if services.modes.allow(name) else None


def offers(services: Services, name: str) -> bool:
    """Whether a button for it is lit."""
    when, targets = COMMANDS[name].when, targets_of(services, name)
    return targets is not None and (not when or bool(when(*targets)))


def run(services: Services, call: Call) -> bool:
    """Run a command, if it is on offer. All that a player does comes through here."""
    name, *arguments = call
    command, board, mode = COMMANDS[name], services.board, services.mode
    is_reachable = command.in_dialogs or issubclass(command.acts_on[0], Dialog)
    if (services.is_modal and not is_reachable) or not offers(services, name):
        return False
    if command.brings_a_world and not services.tuning.is_ready_for(*arguments):
        services.jobs.wait_for(
            "Tuning the engine, only this once", services.tuning.done.wait, lambda _: run(services, call)
        )
        return True
    services.commands_run += not command.is_gesture
    if board:
        board.notice_handling()
    if board and command.ends_strokes:
        board.painter.lift()
        if not offers(services, name):  # a finished stroke leaves nothing to redo, for one
            return False
    try:
        command.function(*targets_of(services, name) or (), *arguments)
    except BadInput as error:
        services.notices.complain(str(error))
    if board:
        board.follow_world()
    if not command.is_gesture:
        mode.after(name)
    return True


def press(services: Services, call: Call) -> None:
    """Run a button's command, with its sound."""
    if run(services, call):
        services.sound("button")


def following(choices: Any, current: Any, way: int = 1) -> Any:
    """The choice after or before one, going round; the first if it is not among them."""
    listed = list(choices)
    return listed[(listed.index(current) + way) % len(listed)] if current in listed else listed[0]
