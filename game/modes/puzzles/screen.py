"""The screen of one puzzle: its goal over its board, the controls below, and its notes beside."""

from engine.pivot.rules import ACTION_WORDS
from engine.rules import settings_of
from game.commands.table import COMMANDS
from game.modes.puzzles import marks
from game.modes.puzzles.board import add_puzzle_board
from game.modes.puzzles.confetti import CONFETTI_SECONDS, Confetti
from game.modes.puzzles.levels import number_of
from game.modes.puzzles.notes import add_notes
from game.modes.puzzles.state import STAR_SECONDS, PuzzleState
from game.render.automata import artist_of
from game.render.automata.pivot import ICONS as ACTION_ICONS
from game.render.fonts import wrapped
from game.render.lens import Box, Lens
from game.services.services import Services
from game.ui.page import Column, Page, centered, inset
from game.ui.widgets import Call, Fill, Ring

_NOTES_WIDTH, _NOTES_HEIGHT, _DIAL, _FOOT, _WIDEST = 380, 390, 68, 122, 760


class PuzzleScreen:
    """One frame of it."""

    def __init__(self, page: Page, state: PuzzleState, name: str, is_last: bool, services: Services) -> None:
        self.is_last = is_last
        self.page, self.state, self.name, self.services = page, state, name, services
        self.puzzle, self.say = state.puzzle, services.language.say
        self.wording = self.puzzle.wording(services.language.code.lower())

    def add(self) -> None:
        page, puzzle = self.page, self.puzzle
        page.accent = artist_of(puzzle.start).accent
        room = inset(page.screen, page.px(14), page.px(10))
        if room[2] > room[3]:
            side, main = page.split(room, -min(_NOTES_WIDTH, room[2] / page.scale * 0.36), 1, gap=18)
            header, notes = page.split(side, -46, 1, gap=10, down=True)
        else:
            notes_height = min(_NOTES_HEIGHT, room[3] / page.scale * 0.34)
            header, main, notes = page.split(room, -46, 1, -notes_height, gap=12, down=True)
        goal, board, *dials, foot = page.split(
            main, -46, 1, *[-_DIAL] * len(puzzle.dials), -_FOOT, gap=10, down=True
        )
        lens = add_puzzle_board(page, board, self.state, self.services)
        page.kept_clear += [goal, lens.area, self._narrowed(foot), *map(self._narrowed, dials)]
        self._add_header(header)
        add_notes(page, notes, self.state, self.wording, self.say)
        for name, box in zip(puzzle.dials, dials, strict=True):
            self._add_dial(self._narrowed(box), name)
        if self.state.has_won:
            self._add_win(goal, self._narrowed(foot), main, lens)
        else:
            self._add_lines(goal, self.wording.goal, 25, "text")
            message, buttons = page.split(self._narrowed(foot), 1, -58, gap=8, down=True)
            self._add_message(message)
            self._add_buttons(buttons)

    def _narrowed(self, box: Box) -> Box:
        return centered(box, min(box[2], self.page.px(_WIDEST)), box[3])

    def _button(self, box: Box, call: Call, label: str = "", icon: str = "", **style: object) -> None:
        command = COMMANDS[call[0]]
        hint = " · ".join(filter(None, (self.say(command.label), command.key_names, command.pad_name)))
        self.page.button(box, call, self.say(label), icon, 16, "pixel", hint=hint, **style)

    def _add_lines(self, box: Box, text: str, size: float, color: str) -> None:
        """In the middle of a box, as large as fits."""
        page = self.page
        while (height := len(wrapped(text, "body", page.px(size), box[2])) * page.px(size * 1.32)) > box[
            3
        ] and size > 10:
            size -= 1
        Column(page, centered(box, box[2], height)).paragraph(text, size, color, align=0.5)

    def _add_header(self, box: Box) -> None:
        page = self.page
        back, words, sound = page.split(box, -46, 1, -46, gap=10)
        self._button(back, ("leave_puzzle",), icon="previous")
        if self.services.modes.allow("mute"):
            page.button(sound, ("mute",), icon="sound" if self.services.settings.sound else "mute")
        above, title = page.split(words, 2, 3, gap=5, down=True)
        place = self.say("Lesson {count}" if self.puzzle.is_lesson else "Puzzle {count}", self._number)
        page.text(above, " · ".join([self.puzzle.start.title, *[place] * bool(self.name)]), 13, "dim")
        page.heading(title, self.wording.title.upper(), 18, "accent", glow=True)

    @property
    def _number(self) -> int:
        return number_of(self.name) if self.name else 0

    def _add_dial(self, box: Box, name: str) -> None:
        page, dial, chosen = self.page, self.puzzle.dials[name], self.state.choice_at(name)
        label, row = page.split(box, -22, 1, gap=3, down=True)
        words = dict[object, str](ACTION_WORDS.items())
        if dial.neighbors is None:
            text = self.say(settings_of(self.puzzle.start.rules)[dial.setting].label)
        else:
            phrase = "A pivot with 1 neighbor" if dial.neighbors == 1 else "A pivot with {count} neighbors"
            text = self.say(phrase, dial.neighbors)
            text += f": {self.say(words[chosen])}"
        page.text(label, text, 16, "accent", 0.5)
        for choice, place in page.share(row, dial.choices):
            plain = self.say(("Off", "On")[choice]) if isinstance(choice, bool) else str(choice)
            icon = next((drawing for action, drawing in ACTION_ICONS.items() if action == choice), "")
            hint = self.say(words.get(choice, plain))
            call = "set_dial", name, choice
            page.button(place, call, "" if icon else plain, icon, 18, is_on=choice == chosen, hint=hint)
            if (name, choice) in self.state.given_away.items():
                page.add(Ring, place, color="text", line=page.px(3), radius=page.px(7))

    def _add_message(self, box: Box) -> None:
        text, color = self._message()
        if color != "dim":
            self.page.add(Fill, box, color=f"{color} 16", radius=self.page.px(10))
        self._add_lines(inset(box, self.page.px(10), 0), text, 18, color)

    def _message(self) -> tuple[str, str]:
        state, puzzle, say = self.state, self.puzzle, self.say
        if state.was_refused:
            return say("No moves left. Take one back first."), "amber"
        if state.missed and (miss := state.missed.miss):
            return f"{say('Step {count}', state.missed.steps)} · {say(miss.text, miss.number)}", "coral"
        if state.showing:
            return f"{say('Step {count}', state.showing.step)} / {puzzle.steps}", "dim"
        if state.attempt and not puzzle.compasses:
            return say("Press Play when you are ready."), "dim"
        if state.aims:
            return say("Press a square beside it to aim there. Then press Play."), "dim"
        if puzzle.compasses:
            return say("Press a ringed cell to turn its arrow."), "dim"
        if not puzzle.zone:
            return say("Choose with the buttons above, then press Play."), "dim"
        if all(puzzle.at_first[square] for square in puzzle.zone):
            return say("Press a cell to erase it."), "dim"
        return say("Press a dotted square to draw a cell."), "dim"

    def _add_buttons(self, box: Box) -> None:
        page, state = self.page, self.state
        undo, clear, play, hint = page.split(box, -64, -64, 1, -150, gap=8)
        self._button(undo, ("undo_move",), icon="undo")
        self._button(clear, ("clear_moves",), icon="trash")
        label, icon = ("STOP", "stop") if state.showing and not state.missed else ("PLAY", "play")
        self._button(play, ("play_attempt",), label, icon, is_on=True, is_solid=bool(state.attempt))
        self._button(hint, ("take_hint",), "MORE" if state.hints else "HINT", marks.BULB)
        places = list(self.puzzle.solution if self.puzzle.is_lesson else self.puzzle.at_first)
        place = (places or list(self.puzzle.at_first))[len(places) // 2]
        is_dial = isinstance(place, str)
        page.first_focus = ("set_dial", place, state.choice_at(place)) if is_dial else ("press_square", place)

    def _add_win(self, banner: Box, foot: Box, main: Box, lens: Lens) -> None:
        page, state, say = self.page, self.state, self.say
        assert state.showing
        seconds, moves, is_perfect = state.showing.since_verdict, len(state.attempt), state.stars == 3
        page.heading(banner, say("PERFECT!" if is_perfect else "SOLVED!"), 38, "gold", align=0.5, glow=True)
        above, buttons = page.split(foot, 1, -58, gap=8, down=True)
        left, stars, right = page.split(above, 1, -190, 1)
        age = seconds - state.stars_shown * STAR_SECONDS
        marks.add_stars(page, stars, state.stars_shown, 1 + max(0, 0.8 - 4 * age))
        page.text(left, say("Your moves: {count}", moves), 18, "text", 1)
        page.text(
            right, say("Moves for three stars: {count}", self.puzzle.par), 18, "dim" if is_perfect else "gold"
        )
        again, onward = page.split(buttons, 1, 2, gap=8)
        self._button(again, ("clear_moves",), "AGAIN", "reset")
        label = "DONE" if self.is_last else "NEXT"
        self._button(onward, ("next_puzzle",), label, "next", is_on=True, is_solid=True, color="life")
        page.first_focus = ("next_puzzle",)
        if seconds < CONFETTI_SECONDS and self.services.settings.motion:
            squares = [square for each in self.puzzle.goals.values() for square in each]
            points = tuple(marks.square_box(lens, square, 0)[:2] for square in squares)
            page.add(Confetti, main, points=points, seconds=seconds)
