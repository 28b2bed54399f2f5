"""The `[puzzle]` table of an opening file, read and checked."""

from dataclasses import replace
from typing import Annotated, Any

import msgspec

from engine import BadInput, Opening
from engine.errors import blaming, unknown
from engine.evidence import Square
from engine.pocket.rules import HEADINGS
from engine.rules import settings_of
from engine.tables import check_format, lowered, read_value
from game.modes.puzzles.goals import GOALS
from game.modes.puzzles.judge import judge, wins
from game.modes.puzzles.puzzle import Attempt, Choice, Dial, Place, Puzzle, Wording

FORMAT = 1
LARGEST_SIDE = 32
MOST_DIALS = 3

_LARGEST_NUMBER = 6  # on a dial, where each choice is a button

_Areas = Any  # checked by `_squares`, which can say what a list of squares looks like
_Sentence = Annotated[str, msgspec.Meta(max_length=160)]


class _Words(msgspec.Struct, frozen=True):
    """A translation, such as `[puzzle.words.es]`."""

    title: _Sentence = ""
    caption: _Sentence = ""
    goal: _Sentence = ""
    hint: _Sentence = ""


class _Solution(msgspec.Struct, frozen=True):
    """The `[puzzle.solution]` table."""

    cells: _Areas = ()
    turns: tuple[tuple[int, int, str], ...] = ()
    dials: dict[str, Any] = {}


class _Table(msgspec.Struct, frozen=True):
    """The `[puzzle]` table."""

    goal: _Sentence
    steps: Annotated[int, msgspec.Meta(ge=1, le=100)]
    budget: Annotated[int, msgspec.Meta(ge=1, le=12)]
    marks: dict[str, Any]
    format: Annotated[int, msgspec.Meta(ge=1, le=FORMAT)] = FORMAT
    hint: _Sentence = ""
    lesson: bool = False
    depth: Annotated[int, msgspec.Meta(ge=1, le=100)] = 1
    draw: _Areas = ()
    erase: _Areas = ()
    turn: _Areas = ()
    dials: Annotated[tuple[str, ...], msgspec.Meta(max_length=MOST_DIALS)] = ()
    facing: str = "N"
    solution: _Solution = _Solution()
    words: dict[str, Any] = {}


def read_puzzle(opening: Opening) -> Puzzle:
    """The puzzle that an opening carries. One that wins by itself, or whose solution fails, is refused."""
    if max(opening.width, opening.height) > LARGEST_SIDE or opening.edges == "open":
        raise BadInput(
            f"world: a puzzle's is toroidal or bounded, and at most {LARGEST_SIDE} squares a side,"
            f" not {opening.edges} and {opening.width} × {opening.height}"
        )
    with blaming("puzzle"):
        check_format(lowered(opening.puzzle or {}).get("format"), FORMAT)
        table = read_value(opening.puzzle, _Table)
        puzzle = _with_places(
            Puzzle(
                opening,
                _wordings(opening, table),
                _goals(opening, table.marks),
                table.steps,
                table.budget,
                table.depth,
                facing=_heading("facing", table.facing),
                is_lesson=table.lesson,
            ),
            table,
        )
        if wins(puzzle, {}):
            raise BadInput("it is won without any move")
        with blaming("solution"):
            return replace(puzzle, solution=_solution(puzzle, table.solution))


def _wordings(opening: Opening, table: _Table) -> dict[str, Wording]:
    own = Wording(opening.title, opening.caption, table.goal, table.hint)
    wordings = {"": own}
    for language, words in lowered(table.words).items():
        with blaming(f"words: {language}"):
            given = msgspec.structs.asdict(read_value(words, _Words))
        wordings[language] = own._replace(**{key: text for key, text in given.items() if text})
    return wordings


def _goals(opening: Opening, marks: dict[str, Any]) -> dict[str, tuple[Square, ...]]:
    goals = {}
    with blaming("marks"):
        for kind, areas in lowered(marks).items():
            if kind not in GOALS:
                raise unknown("goal", kind, GOALS)
            if GOALS[kind].automaton not in ("", opening.automaton):
                raise BadInput(f"{kind} is a goal for {GOALS[kind].automaton}, not for {opening.automaton}")
            goals[kind] = _squares(opening, kind, areas)
        if not any(goals.values()):
            raise BadInput("mark at least one square, as in reach = [[3, 4]]")
    return goals


def _squares(opening: Opening, key: str, areas: _Areas) -> tuple[Square, ...]:
    try:
        listed = msgspec.convert(areas, list[list[int]])
    except msgspec.ValidationError:
        raise BadInput(f"{key}: expected a list of squares in whole numbers, such as [[3, 4]]") from None
    squares: dict[Square, None] = {}
    for area in listed:
        if len(area) not in (2, 4) or min(area[2:], default=1) < 1:
            raise BadInput(f"{key}: {area[:8]} is neither [x, y] nor [x, y, width, height]")
        x, y, width, height = (*area, 1, 1)[:4]
        if min(x, y) < 0 or x + width > opening.width or y + height > opening.height:
            last = [opening.width - 1, opening.height - 1]
            raise BadInput(f"{key}: {area} is outside the world, which runs from [0, 0] to {last}")
        squares |= {(x + dx, y + dy): None for dy in range(height) for dx in range(width)}
    return tuple(squares)


def _with_places(puzzle: Puzzle, table: _Table) -> Puzzle:
    opening, field = puzzle.opening, puzzle.start.field

    def among(key: str, has_cell: bool) -> tuple[Square, ...]:
        listed = _squares(opening, key, getattr(table, key))
        found = tuple(square for square in listed if field[square] == has_cell)
        if listed and not found:
            raise BadInput(f"{key}: {'none' if has_cell else 'each'} of these squares has a cell")
        return found

    if table.turn and opening.automaton != "pocket":
        raise BadInput("turn: only the cells of pocket have a compass")
    zone, compasses = among("draw", False) + among("erase", True), among("turn", True)
    if both := set(zone) & set(compasses):
        raise BadInput(f"the cell at {list(min(both))} is under both erase and turn; choose one")
    if not (zone or compasses or table.dials):
        raise BadInput("the player has no move; give draw, erase, turn or dials")
    known = _dials_of(opening)
    with blaming("dials"):
        dials = {name: known[name] for name in (_dial_name(name, known) for name in table.dials)}
    return replace(puzzle, zone=zone, compasses=compasses, dials=dials)


def _dials_of(opening: Opening) -> dict[str, Dial]:
    dials: dict[str, Dial] = {}
    for name, setting in settings_of(opening.rules).items():
        if setting.kind == "choice per count":
            dials |= {f"{name} {count}": Dial(name, setting.choices, count) for count in range(9)}
        elif setting.kind == "switch":
            dials[name] = Dial(name, (False, True))
        elif setting.kind == "number":
            dials[name] = Dial(
                name, tuple(sorted({*range(_LARGEST_NUMBER + 1), getattr(opening.rules, name)}))
            )
    return dials


def _dial_name(typed: str, known: dict[str, Dial]) -> str:
    if (name := " ".join(typed.lower().split())) not in known:
        raise unknown("dial", typed, known)
    return name


def _heading(key: str, name: str) -> int:
    if name.strip().upper() not in HEADINGS:
        raise BadInput(f"{key}: a heading is one of {' '.join(HEADINGS)}, not {name[:20]!r}")
    return HEADINGS.index(name.strip().upper())


def _solution(puzzle: Puzzle, given: _Solution) -> Attempt:
    moves: dict[Place, Choice] = {}
    for square in _squares(puzzle.opening, "cells", given.cells):
        if square not in puzzle.zone:
            raise BadInput(f"cells: {list(square)} is under neither draw nor erase")
        moves[square] = not puzzle.at_first[square]
    for x, y, heading in given.turns:
        if (x, y) not in puzzle.compasses:
            raise BadInput(f"turns: {[x, y]} is not a cell under turn")
        moves[x, y] = _heading("turns", heading)
    for typed, value in given.dials.items():
        name = _dial_name(typed, dict(puzzle.dials))
        choices = {str(choice).lower(): choice for choice in puzzle.choices(name)}
        if (choice := choices.get(str(value).strip().lower())) is None:
            raise BadInput(f"dials: {name}: {unknown('setting', str(value), choices)}")
        moves[name] = choice
    moves = {place: choice for place, choice in moves.items() if choice != puzzle.at_first[place]}
    if len(moves) > puzzle.budget:
        raise BadInput(f"it takes {len(moves)} moves, and the budget is {puzzle.budget}")
    if given != _Solution() and (miss := (verdict := judge(puzzle, moves)).miss):
        cause = miss.text.format(count=miss.number)
        raise BadInput(f"it fails in step {verdict.steps} at {list(miss.squares[0])}: {cause}")
    return moves
