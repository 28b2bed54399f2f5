"""What a mode is, and the stack of them."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import TypeVar

import pygame

from game.board.board import Board
from game.ui.page import Page

M = TypeVar("M", bound="Mode")


class Mode(ABC):
    """One thing to do. It owns its boards, its screen and the commands that it allows."""

    board: Board | None = None  # the one that commands and gestures act on

    @abstractmethod
    def add_screen(self, page: Page) -> None:
        """List this frame's widgets."""

    def allows(self, command: str) -> bool:
        return True

    def after(self, command: str) -> None:
        """A command has been run."""
        return

    def back(self) -> bool:
        """Escape, with nothing smaller to leave. Returns whether the mode had a use for it."""
        return False

    def update(self, seconds: float, is_held: bool) -> None:
        """`is_held` while a dialog or a wait covers the screen."""
        if self.board:
            self.board.update(seconds, is_held)

    @property
    def is_still(self) -> bool:
        """Whether nothing will change until the player does something."""
        return bool(self.board and self.board.is_still)

    def keep_work(self) -> None:
        """Another mode is about to cover this one, or the program to end."""
        return

    def close(self) -> None:
        """The mode is left for good."""
        self.keep_work()

    # These reach a mode wherever it is in the stack, so that it can watch over those above it.

    def intercepts(self, event: pygame.Event) -> bool:
        """Whether it takes an event before the devices see it."""
        return False

    def allows_above(self, command: str) -> bool:
        return True

    def update_beneath(self, seconds: float) -> None:
        return

    def add_over(self, page: Page) -> None:
        """List widgets that lie over another mode's screen."""
        return


class Modes:
    """The stack of modes. The player is in the top one, and comes back to those beneath."""

    def __init__(self) -> None:
        self._stack: list[Mode] = []

    def __iter__(self) -> Iterator[Mode]:
        return iter(self._stack.copy())

    @property
    def top(self) -> Mode:
        return self._stack[-1]

    @property
    def beneath(self) -> list[Mode]:
        return self._stack[:-1]

    def allow(self, command: str) -> bool:
        return self.top.allows(command) and all(mode.allows_above(command) for mode in self.beneath)

    def push(self, mode: Mode) -> None:
        if self._stack:
            self.top.keep_work()
        self._stack.append(mode)

    def pop(self) -> None:
        """Leave the top mode, unless it is the only one."""
        if self.beneath:
            self._stack.pop().close()

    def return_to(self, kind: type[M]) -> M | None:
        """Leave all above the mode of this kind, if there is one."""
        found = next((mode for mode in self._stack if isinstance(mode, kind)), None)
        while found and self.top is not found:
            self.pop()
        return found

    def start_over(self, mode: Mode) -> None:
        """Leave all modes for this one."""
        left, self._stack = self._stack, [mode]
        for each in reversed(left):
            each.close()
