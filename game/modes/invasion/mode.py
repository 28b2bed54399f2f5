import datetime
import math
from collections.abc import Hashable

import pygame

from engine.evidence import Square
from game.commands.table import commands_of
from game.modes.invasion.cards import add_ending, add_pause
from game.modes.invasion.effects import EFFECT_SECONDS
from game.modes.invasion.hud import Hud, margins
from game.modes.invasion.projector import ArenaView, Projector, lens_on
from game.modes.invasion.replay import Reel
from game.modes.invasion.round import Round, RoundEvent
from game.modes.invasion.scene import RoundSnapshot
from game.modes.invasion.scores import KeptScores, Score, Scores
from game.modes.invasion.sight import Sight
from game.render.lens import Box, Point
from game.services.mode import Mode
from game.services.services import Services
from game.ui.page import Page, inset
from game.ui.widgets import Ring

command = commands_of("Invasion")

_MENU_COMMANDS = {"up", "down", "left", "right", "press", "switch_focus"}  # their keys aim and draw
_INTERRUPTIONS = pygame.WINDOWFOCUSLOST, pygame.CONTROLLERDEVICEREMOVED
_BANNER_SECONDS, _SHAKE_SECONDS = 1.5, 0.4
_HINTED = 2  # ships that a player stops before the hint goes


@command("Invasion")
def invasion(services: Services, /) -> None:
    """Where nothing is to be kept, as at an exhibit, neither scores nor GIFs are."""
    services.modes.push(Invasion(services, KeptScores(services) if services.keeps_settings else Scores()))


class Invasion(Mode):
    """The action game, round after round."""

    # Each round sets these anew.
    sight: Sight
    is_paused: bool
    _scene: RoundSnapshot
    _reel: Reel
    _score: Score | None
    _shown_score: int  # it counts up to the true one

    def __init__(self, services: Services, scores: Scores) -> None:
        self.services, self.scores = services, scores
        self.lens = lens_on((0, 0, 1, 1))  # as the arena was last shown
        self.new_round()

    @property
    def round(self) -> Round:
        return self._projector.round

    @property
    def is_still(self) -> bool:
        return self.is_paused

    @property
    def _is_fighting(self) -> bool:
        return not (self.is_paused or self.round.is_over or self.services.is_modal)

    def allows(self, command: str) -> bool:
        if command in _MENU_COMMANDS or command.startswith("aim_") or command == "draw_at_sight":
            return (command in _MENU_COMMANDS) != self._is_fighting
        return self.services.keeps_settings or command != "film_round"

    def back(self) -> bool:
        if self.round.is_over:
            self.leave_round()
        else:
            self.pause_round()
        return True

    def intercepts(self, event: pygame.Event) -> bool:
        if event.type in _INTERRUPTIONS and self._is_fighting:
            self.pause_round()
        return False

    def update(self, seconds: float, is_held: bool) -> None:
        if is_held or self.is_paused:
            return
        played, sight, heard = self.round, self.sight, len(self.round.events)
        targets = [ship.target(self._projector.generation) for ship in played.ships]
        sight.update(seconds, targets)
        if sight.is_drawing:
            self.draw(sight, sight.square)
        self._projector.update(seconds)
        for event in played.events[heard:]:
            self._hear(event)
        self._shown_score = min(played.score, self._shown_score + 5 + (played.score - self._shown_score) // 8)
        self._scene = self._projector.scene(
            hint=targets[0] if targets and played.stopped < _HINTED and not len(played.ink.wet) else None,
            sight=sight.place if sight.is_shown and not played.is_over else None,
            is_locked=sight.is_locked,
        )
        if not self._shows_ending:
            self._reel.keep(self._scene)
            self.services.interface.forget_focus()
            self.services.interface.shows_focus = played.is_over and sight.is_shown

    def _hear(self, event: RoundEvent) -> None:
        self.services.sound(f"stopped {self.round.combo}" if event.name == "stopped" else event.name)
        if event.name in ("lost", "won"):
            self._score = Score(self.round.score, self.round.wave_number, datetime.date.today())
            self.scores.add(self._score)

    def _since(self, *names: str) -> float:
        """Seconds since the last such event."""
        seconds = (event.second for event in reversed(self.round.events) if event.name in names)
        return self._projector.second - next(seconds, -math.inf)

    @property
    def _shows_ending(self) -> bool:
        """Not at once, so that a hand that is still drawing presses no button."""
        return self.round.is_over and self._since("lost", "won") > EFFECT_SECONDS

    # The screen

    def add_screen(self, page: Page) -> None:
        services, played = self.services, self.round
        before, box, after = margins(page)
        jolt = max(0, 1 - self._since("hit") / _SHAKE_SECONDS) * services.settings.motion
        self.lens = lens = lens_on(box, offset=(jolt * math.sin(40 * jolt), jolt * math.cos(31 * jolt)))
        page.accent, page.shows_hints = "cyan", False
        page.board, page.message_area = lens.area, after if self._is_fighting else page.screen
        frame = inset(lens.area, -page.px(4))
        page.add(Ring, frame, color="coral" if jolt else "blue 50", line=page.px(2), radius=page.px(6))
        page.add(
            ArenaView,
            lens.area,
            lens=lens,
            scene=self._scene,
            look=services.look,
            **services.display.guarding,
        )
        hud = Hud(page, played, services.language)
        hud.add_before(before, self._shown_score, self._best)
        hud.add_after(after, services.modes.allow, not services.settings.sound)
        if self._score and self._shows_ending:
            add_ending(
                page,
                box,
                services.language,
                played,
                self.scores,
                self._score,
                services.modes.allow("film_round"),
            )
        elif played.is_over:
            page.cover()
        elif self.is_paused:
            add_pause(page, box, services.language)
        elif self._since("wave") < _BANNER_SECONDS:
            self._add_banner(page, lens.area)

    def _add_banner(self, page: Page, arena: Box) -> None:
        text = f"{self.services.language.say('Wave').upper()} {self.round.wave_number}"
        line = arena[0], arena[1] + arena[3] // 4, arena[2], arena[3] // 8
        page.heading(
            line, text[: int(24 * self._since("wave"))].ljust(len(text)), 48, "violet", align=0.5, glow=True
        )

    # Commands

    @command()
    def new_round(self, /) -> None:
        self._projector = Projector(Round(self.services.dice.randrange(2**32)))
        self._scene = self._projector.scene()
        self._score = None
        self._reel, self._shown_score, self._best = Reel(self._scene), 0, self.scores.best
        self.sight, self.is_paused = Sight(self.services.interface.shows_focus), False
        self.services.sound("wave")

    @command()
    def leave_round(self, /) -> None:
        self.services.modes.pop()

    @command("Pause", "p", "start", when=lambda mode: not mode.round.is_over)
    def pause_round(self, /) -> None:
        self.is_paused = not self.is_paused
        self.services.interface.forget_focus()
        self.services.interface.shows_focus = self.sight.is_shown

    @command("A GIF of the last seconds", "g", "y", when=lambda mode: not mode.services.recordings.is_busy)
    def film_round(self, /) -> None:
        title = f"{self.services.language.say('Invasion')} {self.round.score}"
        plan = self._reel.plan(self.services.look.theme, title)
        self.services.recordings.make(lambda: plan)

    @command(is_gesture=True, in_dialogs=True)
    def trace(self, /, hand: Hashable, point: Point | None) -> None:
        self.sight.is_shown &= point is None
        self.draw(hand, self.lens.pick(point) if point and self._is_fighting else None)

    def draw(self, hand: Hashable, square: Square | None) -> None:
        ink = self.round.ink
        left = ink.left
        self.round.draw(hand, square)
        if ink.left < left:
            self.services.sound("no ink" if ink.is_out else "ink")
