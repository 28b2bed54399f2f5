"""One player's go at one puzzle: the moves so far, the hints taken, and the attempt on show."""

from collections.abc import Callable

from msgspec.structs import replace

from engine.bits.squares import OFFSETS
from engine.evidence import Square
from game.modes.puzzles.judge import Verdict
from game.modes.puzzles.puzzle import Attempt, Choice, Place, Puzzle
from game.modes.puzzles.showing import Showing
from game.render.snapshot import Moment, Snapshot

STAR_SECONDS = 0.35  # from one star of a win to the next


class PuzzleState:
    """The state of a puzzle being played. It knows no screen."""

    def __init__(self, puzzle: Puzzle, sound: Callable[[str], object]) -> None:
        self.puzzle, self._sound = puzzle, sound
        self.showing: Showing | None = None
        self.missed: Verdict | None = None  # the last miss, until the next move
        self.hints = 0  # the first is the hint's text, and each after it gives a move away
        self.was_refused = False  # the last move, for want of budget
        self.in_hand: Square | None = None  # the compass that was pressed last
        self.earlier: list[Attempt] = []
        self._take({})

    @property
    def has_won(self) -> bool:
        return bool(self.showing and self.showing.has_won)

    @property
    def stars(self) -> int:
        return self.puzzle.stars_for(len(self.attempt)) * self.has_won

    @property
    def stars_shown(self) -> int:
        return (
            min(self.stars, int(self.showing.since_verdict / STAR_SECONDS))
            if self.showing and self.stars
            else 0
        )

    @property
    def snapshot(self) -> Snapshot:
        """Overlays foretell the next step, so they are left out once the steps are taken."""
        if self.showing:
            return self.showing.snapshot
        return replace(self._start, overlays=frozenset(self.puzzle.opening.view.overlays))

    @property
    def has_more_hints(self) -> bool:
        return self.hints < bool(self.puzzle.wording().hint) + len(self.puzzle.solution)

    @property
    def given_away(self) -> Attempt:
        """The moves that hints have shown, and that are still to be made."""
        shown = list(self.puzzle.solution.items())[: max(0, self.hints - bool(self.puzzle.wording().hint))]
        return {place: choice for place, choice in shown if self.choice_at(place) != choice}

    @property
    def aims(self) -> dict[Square, int]:
        """The squares that turn the compass in hand towards them when pressed, each with its heading."""
        if not self.in_hand or self.showing:
            return {}
        (x, y), world = self.in_hand, self.puzzle.start
        around = {(x + dx, y + dy): heading for heading, (dx, dy) in enumerate(OFFSETS)}
        free = set(world.neighbors(x, y)) - set(self.puzzle.at_first)
        return {square: heading for square, heading in around.items() if square in free}

    def choice_at(self, place: Place) -> Choice:
        return self.attempt.get(place, self.puzzle.at_first[place])

    def move(self, place: Place, choice: Choice) -> None:
        attempt = self.puzzle.with_move(self.attempt, place, choice)
        if len(attempt) <= self.puzzle.budget:
            self.change_to(attempt)
        elif self.puzzle.budget == 1:  # the one move is simply made elsewhere
            self.change_to({place: choice})
        else:
            self.showing, self.was_refused = None, True
            self._sound("miss")
            return
        self.in_hand = next((square for square in self.puzzle.compasses if square == place), None)

    def change_to(self, attempt: Attempt) -> None:
        if attempt != self.attempt:
            self.earlier.append(self.attempt)
        self._take(attempt)

    def undo(self) -> None:
        self._take(self.earlier.pop())

    def _take(self, attempt: Attempt) -> None:
        self.attempt, self._start = attempt, Snapshot(Moment(self.puzzle.world(attempt)))
        self.showing, self.missed, self.was_refused, self.in_hand = None, None, False, None

    def play_or_stop(self) -> None:
        if self.showing and not self.missed:
            self.showing = None
        else:
            self._take(self.attempt)
            self.showing = Showing(self.puzzle, self.attempt)

    def update(self, seconds: float) -> None:
        if not (showing := self.showing):
            return
        was_playing, stars = showing.since_verdict < 0, self.stars_shown
        for name in showing.advance(seconds):
            self._sound(name)
        if was_playing and showing.since_verdict >= 0:
            self._sound("solved" if showing.has_won else "miss")
            if not showing.has_won:
                self.missed, self.hints = showing.verdict, max(self.hints, self.puzzle.is_lesson)
        if self.stars_shown > stars:
            self._sound(f"star {self.stars_shown}")
        if showing.has_rewound:
            self.showing = None
