"""The mode in which one puzzle is played."""

from collections.abc import Sequence

from engine import Opening
from engine.errors import blaming
from engine.evidence import Square
from game.commands.table import commands_of, following, run
from game.modes.puzzles.board import pointed_at
from game.modes.puzzles.confetti import CONFETTI_SECONDS
from game.modes.puzzles.levels import levels
from game.modes.puzzles.puzzle import Choice, Puzzle
from game.modes.puzzles.puzzle_file import read_puzzle
from game.modes.puzzles.screen import PuzzleScreen
from game.modes.puzzles.state import PuzzleState
from game.services.mode import Mode
from game.services.services import Services
from game.ui.page import Page

command = commands_of("Puzzles")


class Solving(Mode):
    """One puzzle on screen. `name` is that of a built-in level, whose stars are kept."""

    def __init__(self, services: Services, puzzle: Puzzle, name: str = "", route: Sequence[str] = ()) -> None:
        """`route` is the levels that are played in turn; by default, all."""
        services.progress.last_played = name
        route = route or list(levels())
        self._ahead = route[route.index(name) + 1 :] if name else ()
        self.services, self.name, self.state = services, name, PuzzleState(puzzle, services.sound)

    def add_screen(self, page: Page) -> None:
        PuzzleScreen(page, self.state, self.name, not self._ahead, self.services).add()

    def update(self, seconds: float, is_held: bool) -> None:
        had_won = self.state.has_won
        self.state.update(seconds * (not is_held))
        if self.state.has_won and not had_won:
            self.services.interface.forget_focus()
            if self.name:
                self.services.progress.record(self.name, self.state.stars)

    @property
    def is_still(self) -> bool:
        showing = self.state.showing
        return showing.since_verdict > CONFETTI_SECONDS + 0.1 if showing else not pointed_at(self.state)

    def back(self) -> bool:
        if self.state.showing and not self.state.has_won:
            self.state.showing = None
        else:
            self.leave_puzzle()
        return True

    @command()
    def press_square(self, /, square: Square) -> None:
        """Draws or erases a cell, or turns a compass clockwise."""
        state = self.state
        state.move(square, following(state.puzzle.choices(square), state.choice_at(square)))

    @command()
    def aim_compass(self, /, square: Square, heading: int) -> None:
        self.state.move(square, heading)

    @command()
    def set_dial(self, /, name: str, choice: Choice) -> None:
        self.state.move(name, choice)

    @command("Play the attempt, or stop it", "space p", "start")
    def play_attempt(self, /) -> None:
        if self.state.has_won:
            self.next_puzzle()
        else:
            self.state.play_or_stop()

    @command("Take back a move", "ctrl+z backspace", "x", when=lambda mode: mode.state.earlier)
    def undo_move(self, /) -> None:
        self.state.undo()

    @command("Take back all moves", "r", "leftshoulder", when=lambda mode: mode.state.attempt)
    def clear_moves(self, /) -> None:
        self.state.change_to({})

    @command("Hint", "h", "y", when=lambda mode: mode.state.has_more_hints and not mode.state.has_won)
    def take_hint(self, /) -> None:
        self.state.showing = None
        self.state.hints += 1

    @command("Next puzzle", "pagedown", "rightshoulder")
    def next_puzzle(self, /) -> None:
        self.leave_puzzle()
        if self._ahead:
            open_level(self.services, self._ahead[0], self._ahead)
        elif self.name:
            run(self.services, ("challenges",))

    @command("Leave the puzzle")
    def leave_puzzle(self, /) -> None:
        self.services.modes.pop()


@command()
def open_level(services: Services, /, name: str, route: Sequence[str] = ()) -> None:
    services.modes.push(Solving(services, levels()[name], name, route))


@command(in_dialogs=True, brings_a_world=True)
def open_puzzle(services: Services, /, opening: Opening) -> None:
    """A puzzle from a file."""
    with blaming(opening.title or "the text"):
        puzzle = read_puzzle(opening)
    services.close_dialogs()
    if isinstance(services.mode, Solving):
        services.modes.pop()
    services.modes.push(Solving(services, puzzle))
